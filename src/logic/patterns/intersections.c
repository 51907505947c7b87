/* Pointing and claiming: a unit has a digit only where it crosses another. */
#include "logic/patterns/pattern-step.h"

/* Whether a unit of the base's kind is left with one place, which a solver sees at a glance. */
static gboolean
uncovers_single (const NfFinder *finder, int digit, int base, NfCellSet targets)
{
  const NfCellSet left = nf_cells_without (finder->places[digit], targets);

  NF_FOR_EACH_CELL (cell, targets)
    {
      const int unit = nf_cell_units[cell][nf_unit_kind (base)];

      if (nf_cells_count (nf_cells_and (left, nf_unit_sets[unit])) == 1)
        return TRUE;
    }
  return FALSE;
}

static void
try_cover (NfFinder *finder, NfTechnique technique, int digit, int base, int cover)
{
  const NfCellSet places = nf_finder_places_in (finder, base, digit);
  const NfCellSet targets = nf_cells_without (nf_finder_places_in (finder, cover, digit), places);
  const NfTechniqueInfo *info = nf_technique_info (technique);
  int difficulty;
  NfStep *step;

  if (!nf_cells_within (places, nf_unit_sets[cover]) || nf_cells_is_empty (targets)
      || nf_cells_count (places) < 2)
    return;
  difficulty = uncovers_single (finder, digit, base, targets) ? info->lowest_difficulty
                                                              : info->highest_difficulty;
  if (difficulty > finder->max_difficulty)
    return;

  step = nf_step_new (NF_STEP_DEDUCTION, technique);
  step->difficulty = difficulty;
  step->pattern.intersection =
      (NfFishPattern){ .digit = digit, .base = 1U << base, .cover = 1U << cover };
  nf_step_use_places (step, 1U << base, nf_digit_bit (digit));
  nf_step_eliminate (step, finder, targets, nf_digit_bit (digit));
  nf_finder_report (finder, step);
}

void
nf_find_pointing (NfFinder *finder)
{
  for (int box = nf_unit_at (NF_UNIT_BOX, 0); box < NF_UNITS; box++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      {
        const int first = nf_cells_first (nf_finder_places_in (finder, box, digit));

        if (first == NF_NO_CELL)
          continue;
        try_cover (finder, NF_TECHNIQUE_POINTING, digit, box, nf_cell_units[first][NF_UNIT_ROW]);
        try_cover (finder, NF_TECHNIQUE_POINTING, digit, box, nf_cell_units[first][NF_UNIT_COLUMN]);
      }
}

void
nf_find_claiming (NfFinder *finder)
{
  for (int line = 0; line < nf_unit_at (NF_UNIT_BOX, 0); line++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      {
        const int first = nf_cells_first (nf_finder_places_in (finder, line, digit));

        if (first != NF_NO_CELL)
          try_cover (finder, NF_TECHNIQUE_CLAIMING, digit, line, nf_cell_units[first][NF_UNIT_BOX]);
      }
}
