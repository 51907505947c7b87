#include "logic/patterns/pattern-filter.h"

#include "logic/patterns/pattern-step.h"

void
nf_pattern_filter_offer (NfPatternFilter *filter, const NfPattern *pattern, NfCellSet cells,
                         const NfTargets *targets, int difficulty)
{
  const NfCellSet wanted = filter->finder->made_of;
  NfStep *step;

  if (difficulty > filter->finder->max_difficulty
      || (!nf_cells_is_empty (wanted) && !nf_cells_equal (cells, wanted))
      || nf_targets_within (targets, &filter->eliminated))
    return;
  step = nf_step_new (NF_STEP_DEDUCTION, filter->technique);
  step->difficulty = difficulty;
  step->pattern = *pattern;
  NF_FOR_EACH_DIGIT (digit, targets->digits)
    {
      nf_targets_add (&filter->eliminated, digit, targets->of[digit]);
      nf_step_eliminate (step, filter->finder, targets->of[digit], nf_digit_bit (digit));
    }
  nf_step_use_cells (step,
                     nf_find_needed_cells (filter->finder->position, cells, &step->eliminate));
  nf_finder_report (filter->finder, step);
}
