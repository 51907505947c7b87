/* Tridagons. Four boxes at the corners of a rectangle each have three cells on a diagonal. If one
 * diagonal slants against the other three, the twelve cells cannot be filled with three digits. */
#include "logic/big/big.h"
#include "logic/big/pattern-net.h"

enum
{
  BOXES = 4,
  DIAGONALS = 6, /* in a box: three that fall and three that rise */
  MOST_GUARDIANS = 8,
  /* Nets are only tried on those with the fewest guardians. */
  MOST_TRIDAGONS_WITH_NETS = 4
};

typedef struct
{
  NfTridagonPattern pattern;
  int n_guardians;
} Tridagon;

typedef struct
{
  NfCellSet cells;
  int n_guardians;
  gboolean falls;
} Diagonal;

/* The diagonals that suit some three digits. */
typedef struct
{
  NfDigits digits;
  int counts[NF_SIDE];
  Diagonal in_box[NF_SIDE][DIAGONALS];
} Diagonals;

/* A cell may have lost one of the three digits, but not two. */
static void
list_diagonals (const NfFinder *finder, int box, Diagonals *diagonals)
{
  const guint8 *cells = nf_unit_cells[nf_unit_at (NF_UNIT_BOX, box)];

  for (int i = 0; i < DIAGONALS; i++)
    {
      Diagonal diagonal = { .falls = i < 3 };
      int row = 0;

      for (; row < 3; row++)
        {
          const int cell = cells[3 * row + (i + row * (diagonal.falls ? 1 : 2)) % 3];
          const NfDigits candidates = nf_finder_candidates (finder, cell);

          if (nf_digits_count (candidates & diagonals->digits) < 2)
            break;
          nf_cells_add (&diagonal.cells, cell);
          diagonal.n_guardians += nf_digits_count (candidates & ~diagonals->digits);
        }
      if (row == 3 && diagonal.n_guardians <= MOST_GUARDIANS)
        diagonals->in_box[box][diagonals->counts[box]++] = diagonal;
    }
}

static void
choose_diagonals (const Diagonals *diagonals, const int *boxes, int n_chosen, Tridagon so_far,
                  int n_falling, GArray *found)
{
  if (so_far.n_guardians > MOST_GUARDIANS)
    return;
  if (n_chosen == BOXES)
    {
      if (n_falling % 2 == 1 && so_far.n_guardians > 0)
        g_array_append_val (found, so_far);
      return;
    }

  for (int i = 0; i < diagonals->counts[boxes[n_chosen]]; i++)
    {
      const Diagonal *diagonal = &diagonals->in_box[boxes[n_chosen]][i];
      const Tridagon more = {
        { nf_cells_or (so_far.pattern.cells, diagonal->cells), diagonals->digits },
        so_far.n_guardians + diagonal->n_guardians,
      };

      choose_diagonals (diagonals, boxes, n_chosen + 1, more, n_falling + diagonal->falls, found);
    }
}

static void
try_digits (const NfFinder *finder, NfDigits digits, GArray *found)
{
  Diagonals diagonals;

  diagonals.digits = digits;
  for (int box = 0; box < NF_SIDE; box++)
    {
      diagonals.counts[box] = 0;
      list_diagonals (finder, box, &diagonals);
    }
  for (int first = 0; first < NF_SIDE; first++)
    for (int last = first / 3 * 3 + 3; last < NF_SIDE && diagonals.counts[first] > 0; last++)
      if (first % 3 < last % 3)
        {
          const int across = last % 3 - first % 3;

          choose_diagonals (&diagonals, (int[]){ first, first + across, last - across, last }, 0,
                            (Tridagon){ 0 }, 0, found);
        }
}

static int
compare_tridagons (gconstpointer a, gconstpointer b)
{
  return ((const Tridagon *) a)->n_guardians - ((const Tridagon *) b)->n_guardians;
}

/* (transfer full): those with the fewest guardians first. */
static GArray *
list_tridagons (const NfFinder *finder)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (Tridagon));

  for (int digits = 0; digits <= NF_ALL_DIGITS; digits++)
    if (nf_digits_count (digits) == 3)
      try_digits (finder, digits, found);
  g_array_sort (found, compare_tridagons);
  return found;
}

static int
list_guardians (const NfFinder *finder, const NfTridagonPattern *tridagon,
                NfNode guardians[MOST_GUARDIANS])
{
  int count = 0;

  NF_FOR_EACH_CELL (cell, tridagon->cells)
    NF_FOR_EACH_DIGIT (digit, nf_finder_candidates (finder, cell) & ~tridagon->digits)
      guardians[count++] = (NfNode){ nf_cells_of (cell), digit };
  return count;
}

static NfStep *
step_new (const NfTridagonPattern *tridagon)
{
  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_TRIDAGON);

  step->pattern.tridagon = *tridagon;
  nf_step_use_cells (step, tridagon->cells);
  return step;
}

/* Guardians in one cell leave it none of the three digits; else, what conflicts with each is false.
 */
static void
report_eliminations (NfFinder *finder, const NfTridagonPattern *tridagon)
{
  const NfCellSet guarded = nf_cells_and (
      tridagon->cells, nf_finder_places_of_any (finder, NF_ALL_DIGITS & ~tridagon->digits));
  NfNode guardians[MOST_GUARDIANS];
  const int count = list_guardians (finder, tridagon, guardians);
  NfStep *step = step_new (tridagon);

  if (nf_cells_count (guarded) == 1)
    nf_step_eliminate (step, finder, guarded, tridagon->digits);
  else
    for (int digit = 1; digit <= NF_SIDE; digit++)
      {
        NfCellSet cells = NF_ALL_CELLS;

        for (int i = 0; i < count; i++)
          cells = nf_cells_and (cells, guardians[i].digit == digit
                                           ? nf_cells_common_peers (guardians[i].cells)
                                           : guardians[i].cells);
        nf_step_eliminate (step, finder, cells, nf_digit_bit (digit));
      }
  nf_big_step_report (finder, step);
}

static void
add_links (NfPatternNet *net, const NfPattern *pattern)
{
  NfNode guardians[MOST_GUARDIANS];
  const int count = list_guardians (nf_pattern_net_get_finder (net), &pattern->tridagon, guardians);

  for (int last = 0; last < count; last++)
    {
      NfPremises premises = { 0 };
      gboolean is_last = TRUE;

      for (int i = 0; i < count && is_last; i++)
        is_last = i == last || nf_pattern_net_knows_false (net, guardians[i], &premises);
      if (is_last)
        nf_pattern_net_state (net, guardians[last], TRUE, NF_RULE_LAST_GUARDIAN, &premises,
                              NF_NO_FACT);
    }
}

void
nf_find_tridagon_nets (NfFinder *finder)
{
  g_autoptr (GArray) found = list_tridagons (finder);

  for (guint i = 0; i < MIN (found->len, MOST_TRIDAGONS_WITH_NETS); i++)
    {
      g_autoptr (NfStep) model = step_new (&g_array_index (found, Tridagon, i).pattern);

      nf_find_nets_with_pattern (finder, model, add_links);
    }
}

void
nf_find_tridagon (NfFinder *finder)
{
  g_autoptr (GArray) found = list_tridagons (finder);
  const guint n_earlier = finder->found->len;

  for (guint i = 0; i < found->len; i++)
    report_eliminations (finder, &g_array_index (found, Tridagon, i).pattern);
  if (finder->exhaustive && finder->found->len == n_earlier)
    nf_find_tridagon_nets (finder);
}
