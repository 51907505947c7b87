/* Sue de Coq: n cells of a line and a box that have n digits, none of which can stand in them
 * twice. So each digit stands in them once. */
#include "logic/patterns/pattern-filter.h"
#include "logic/patterns/pattern-step.h"

enum
{
  LINE,
  BOX,
  MAX_PARTS = 1 << (NF_SIDE - 2)
};

typedef struct
{
  NfCellSet cells;
  NfDigits digits;
  int size;
} Part;

typedef struct
{
  NfSueDeCoqPattern pattern;
  int size;
} SueDeCoqMatch;

/* Writes every subset of @cells, the empty one first, and returns how many there are. */
static int
list_parts (const NfFinder *finder, NfCellSet cells, Part *parts)
{
  int count = 1;

  parts[0] = (Part){ 0 };
  NF_FOR_EACH_CELL (cell, cells)
    {
      for (int i = 0; i < count; i++)
        parts[count + i] =
            (Part){ nf_cells_or (parts[i].cells, nf_cells_of (cell)),
                    parts[i].digits | nf_finder_candidates (finder, cell), parts[i].size + 1 };
      count *= 2;
    }
  return count;
}

/* How many of the core's digits a wing takes up, after its own. */
static int
takes_up (const Part *wing, const Part *core)
{
  return wing->size - nf_digits_count (wing->digits & ~core->digits);
}

/* Writes the wings in @unit that take up some of the core's digits, and leave two for it. */
static int
list_wings (const NfFinder *finder, NfCellSet among, int unit, const Part *core,
            Part wings[MAX_PARTS])
{
  const NfCellSet cells = nf_cells_and (nf_unit_sets[unit], among);
  const int count = list_parts (finder, nf_cells_without (cells, core->cells), wings);
  int kept = 0;

  for (int i = 1; i < count; i++)
    if (takes_up (&wings[i], core) > 0 && nf_digits_count (wings[i].digits) > wings[i].size
        && nf_digits_count (core->digits & ~wings[i].digits) >= 2)
      wings[kept++] = wings[i];
  return kept;
}

static void
match_core (const NfFinder *finder, NfCellSet among, int line, int box, const Part *core,
            GArray *matches)
{
  const int surplus = nf_digits_count (core->digits) - core->size;
  Part wings[2][MAX_PARTS];
  int counts[2];

  if (core->size < 2 || surplus < 2)
    return;
  counts[LINE] = list_wings (finder, among, line, core, wings[LINE]);
  counts[BOX] = counts[LINE] > 0 ? list_wings (finder, among, box, core, wings[BOX]) : 0;
  for (const Part *a = wings[LINE]; a < wings[LINE] + counts[LINE]; a++)
    for (const Part *b = wings[BOX]; b < wings[BOX] + counts[BOX]; b++)
      {
        SueDeCoqMatch match;

        if ((a->digits & b->digits & core->digits) != 0 || nf_cells_overlap (a->cells, b->cells)
            || takes_up (a, core) + takes_up (b, core) != surplus)
          continue;
        match.pattern = (NfSueDeCoqPattern){
          .units = { line, box },
          .core = core->cells,
          .wings = { a->cells, b->cells },
          .digits = { a->digits | (core->digits & ~b->digits),
                      b->digits | (core->digits & ~a->digits) },
        };
        match.size = core->size + a->size + b->size;
        g_array_append_val (matches, match);
      }
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return ((const SueDeCoqMatch *) a)->size - ((const SueDeCoqMatch *) b)->size;
}

static NfCellSet
targets_on (const NfFinder *finder, const NfSueDeCoqPattern *pattern, int side, int digit)
{
  return nf_cells_without (nf_finder_places_in (finder, pattern->units[side], digit),
                           nf_cells_or (pattern->core, pattern->wings[side]));
}

static NfTargets
find_targets (const NfFinder *finder, const NfSueDeCoqPattern *pattern)
{
  NfTargets targets = { 0 };

  for (int side = LINE; side <= BOX; side++)
    NF_FOR_EACH_DIGIT (digit, pattern->digits[side])
      nf_targets_add (&targets, digit, targets_on (finder, pattern, side, digit));
  return targets;
}

/* A digit that only the core has belongs to both sides. It is worth naming on one where it
 * eliminates nothing on the other. */
static NfPattern
make_pattern (const NfFinder *finder, NfSueDeCoqPattern pattern)
{
  NF_FOR_EACH_DIGIT (digit, pattern.digits[LINE] & pattern.digits[BOX])
    {
      if (nf_cells_overlap (finder->places[digit], pattern.wings[LINE]))
        continue;
      if (nf_cells_within (targets_on (finder, &pattern, BOX, digit),
                           nf_unit_sets[pattern.units[LINE]]))
        pattern.digits[BOX] &= ~nf_digit_bit (digit);
      else if (nf_cells_within (targets_on (finder, &pattern, LINE, digit),
                                nf_unit_sets[pattern.units[BOX]]))
        pattern.digits[LINE] &= ~nf_digit_bit (digit);
    }
  return (NfPattern){ .kind = NF_PATTERN_SUE_DE_COQ, .sue_de_coq = pattern };
}

static void
offer (NfPatternFilter *filter, const NfSueDeCoqPattern *match)
{
  const NfTargets targets = find_targets (filter->finder, match);
  const NfPattern pattern = make_pattern (filter->finder, *match);

  nf_pattern_filter_offer (
      filter, &pattern,
      nf_cells_or (match->core, nf_cells_or (match->wings[LINE], match->wings[BOX])), &targets,
      nf_technique_info (filter->technique)->lowest_difficulty);
}

/* (transfer full): those within @among, smallest first. With @whole, only where one could be all
 * of it. */
static GArray *
find_matches (const NfFinder *finder, NfCellSet among, gboolean whole)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (SueDeCoqMatch));

  for (int line = 0; line < nf_unit_at (NF_UNIT_BOX, 0); line++)
    for (int i = 0; i < NF_SIDE; i += 3)
      {
        const int box = nf_cell_units[nf_unit_cells[line][i]][NF_UNIT_BOX];
        const NfCellSet crossing = nf_cells_and (nf_unit_sets[line], nf_unit_sets[box]);
        const NfCellSet both = nf_cells_or (nf_unit_sets[line], nf_unit_sets[box]);
        Part cores[1 << 3];

        if ((finder->required.digit != 0 && !nf_cells_has (both, finder->required.cell))
            || (whole && !nf_cells_within (among, both)))
          continue;

        const int count = list_parts (finder, nf_cells_and (crossing, among), cores);

        for (int core = 0; core < count; core++)
          match_core (finder, among, line, box, &cores[core], matches);
      }
  g_array_sort (matches, compare_sizes);
  return matches;
}

void
nf_restate_as_sue_de_coq (const NfFinder *finder, NfCellSet cells, const NfTargets *targets,
                          NfPattern *pattern)
{
  g_autoptr (GArray) matches = find_matches (finder, cells, TRUE);

  for (guint i = 0; i < matches->len; i++)
    {
      const SueDeCoqMatch *match = &g_array_index (matches, SueDeCoqMatch, i);
      const NfTargets own = find_targets (finder, &match->pattern);

      if (match->size == nf_cells_count (cells) && nf_targets_within (targets, &own))
        {
          *pattern = make_pattern (finder, match->pattern);
          return;
        }
    }
}

void
nf_find_sue_de_coq (NfFinder *finder)
{
  NfPatternFilter filter = { .finder = finder, .technique = NF_TECHNIQUE_SUE_DE_COQ };
  g_autoptr (GArray) matches = find_matches (finder, finder->empty, FALSE);

  for (guint i = 0; i < matches->len; i++)
    offer (&filter, &g_array_index (matches, SueDeCoqMatch, i).pattern);
}
