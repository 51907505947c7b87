/* Naked subsets, n cells with only n digits, and hidden subsets, n digits with only n cells. */
#include "logic/bitboard.h"
#include "logic/patterns/confined.h"
#include "logic/patterns/pattern-step.h"

static NfCellSet
cells_at (int unit, guint indexes)
{
  NfCellSet cells = NF_NO_CELLS;

  for (; indexes != 0; indexes &= indexes - 1)
    nf_cells_add (&cells, nf_unit_cells[unit][__builtin_ctz (indexes)]);
  return cells;
}

static void
report_naked (NfFinder *finder, NfTechnique technique, int unit, NfConfined found)
{
  const NfCellSet cells = cells_at (unit, found.items);
  const NfDigits digits = found.options;
  const NfUnitSet shared = nf_cells_shared_units (cells);
  const NfCellSet others = nf_cells_without (nf_finder_places_of_any (finder, digits), cells);
  const NfCellSet targets = nf_cells_and (others, nf_units_cells (shared));
  NfUnitSet units = shared;
  NfStep *step;

  /* A subset in both a line and a box is met twice, and clears both at once. */
  if (unit != __builtin_ctz (shared)
      || !nf_cells_overlap (targets, nf_finder_places_of_any (finder, found.fresh)))
    return;
  if (nf_cells_within (targets, nf_unit_sets[unit]))
    units = 1U << unit;
  else if (nf_cells_within (targets, nf_units_cells (shared & (shared - 1))))
    units = shared & (shared - 1);

  step = nf_step_new (NF_STEP_DEDUCTION, technique);
  step->pattern.subset = (NfSubsetPattern){ units, cells, digits, .hidden = FALSE };
  nf_step_use_cells (step, cells);
  nf_step_eliminate (step, finder, targets, digits);
  nf_finder_report (finder, step);
}

/* The difficulty of the subset as seen in @unit, or G_MAXINT where it is not hidden there. */
static int
rate_hidden (const NfFinder *finder, NfTechnique technique, int unit, NfCellSet cells,
             NfDigits digits)
{
  NfDigits inside = 0;
  NfDigits once = 0;
  NfDigits twice = 0;

  NF_FOR_EACH_CELL (cell, cells)
    inside |= nf_finder_candidates (finder, cell);
  NF_FOR_EACH_CELL (cell, nf_cells_without (nf_unit_sets[unit], cells))
    {
      twice |= once & nf_finder_candidates (finder, cell);
      once |= nf_finder_candidates (finder, cell);
    }
  if ((once & digits) != 0)
    return G_MAXINT;

  const NfTechniqueInfo *info = nf_technique_info (technique);

  /* It is easier where a hidden single follows in the same unit. */
  return (inside & once & ~twice) != 0 ? info->lowest_difficulty : info->highest_difficulty;
}

static void
report_hidden (NfFinder *finder, NfTechnique technique, int unit, NfConfined found)
{
  const NfCellSet cells = cells_at (unit, found.options);
  const NfDigits digits = found.items;
  const NfUnitSet other_unit = nf_cells_shared_units (cells) & ~(1U << unit);
  int difficulty;
  NfStep *step;

  if (!nf_cells_overlap (cells_at (unit, found.fresh),
                         nf_finder_places_of_any (finder, NF_ALL_DIGITS & ~digits)))
    return;
  difficulty = rate_hidden (finder, technique, unit, cells, digits);
  if (difficulty > finder->max_difficulty)
    return;
  if (other_unit != 0)
    {
      /* Hidden in both a line and a box, it is shown where it is easier, else in the box. */
      const int other = rate_hidden (finder, technique, __builtin_ctz (other_unit), cells, digits);

      if (other < difficulty || (other == difficulty && nf_unit_kind (unit) != NF_UNIT_BOX))
        return;
    }

  step = nf_step_new (NF_STEP_DEDUCTION, technique);
  step->difficulty = difficulty;
  step->pattern.subset = (NfSubsetPattern){ 1U << unit, cells, digits, .hidden = TRUE };
  nf_step_use_places (step, 1U << unit, digits);
  nf_step_eliminate (step, finder, cells, NF_ALL_DIGITS & ~digits);
  nf_finder_report (finder, step);
}

/* A hidden subset is a naked one of the unit's table turned over. */
static void
find_subsets (NfFinder *finder, NfTechnique technique, int size, gboolean is_hidden)
{
  for (int unit = 0; unit < NF_UNITS; unit++)
    {
      NfConfined found[NF_MAX_CONFINED];
      NfDigits table[NF_SIDE];

      if (is_hidden && finder->required.digit != 0
          && !nf_cells_has (nf_unit_sets[unit], finder->required.cell))
        continue;
      for (int i = 0; i < NF_SIDE; i++)
        table[i] = nf_finder_candidates (finder, nf_unit_cells[unit][i]);
      if (is_hidden)
        nf_digits_transpose (table, table);

      const int count = nf_confined_find (table, size, found);

      for (int i = 0; i < count; i++)
        (is_hidden ? report_hidden : report_naked) (finder, technique, unit, found[i]);
    }
}

void
nf_find_naked_pair (NfFinder *finder)
{
  find_subsets (finder, NF_TECHNIQUE_NAKED_PAIR, 2, FALSE);
}

void
nf_find_naked_triple (NfFinder *finder)
{
  find_subsets (finder, NF_TECHNIQUE_NAKED_TRIPLE, 3, FALSE);
}

void
nf_find_naked_quad (NfFinder *finder)
{
  find_subsets (finder, NF_TECHNIQUE_NAKED_QUAD, 4, FALSE);
}

void
nf_find_hidden_pair (NfFinder *finder)
{
  find_subsets (finder, NF_TECHNIQUE_HIDDEN_PAIR, 2, TRUE);
}

void
nf_find_hidden_triple (NfFinder *finder)
{
  find_subsets (finder, NF_TECHNIQUE_HIDDEN_TRIPLE, 3, TRUE);
}

void
nf_find_hidden_quad (NfFinder *finder)
{
  find_subsets (finder, NF_TECHNIQUE_HIDDEN_QUAD, 4, TRUE);
}
