#include "core/nudge.h"

#include "core/proof.h"

int
nf_step_nudges (const NfStep *step, const NfPosition *before, NfNudge nudges[NF_MAX_NUDGES])
{
  const NfFocus focus = nf_step_focus (step);
  const NfCandidateSet pattern = nf_step_pattern (step, before);
  const NfDigits digits = nf_candidates_digits (&pattern, NF_ALL_CELLS);
  const int move = nf_cells_first (nf_candidates_cells (
      nf_candidates_count (&step->place) > 0 ? &step->place : &step->eliminate));
  const int start = nf_cells_is_empty (focus.cells) ? move : nf_cells_first (focus.cells);
  int count = 0;

  g_assert (move != NF_NO_CELL);
  if (nf_digits_count (digits) == 1)
    nudges[count++] = (NfNudge){ NF_NUDGE_DIGIT, .digit = nf_digits_first (digits) };
  nudges[count++] =
      (NfNudge){ NF_NUDGE_UNIT, .unit = focus.units != 0 ? g_bit_nth_lsf (focus.units, -1)
                                                         : nf_cell_units[start][NF_UNIT_BOX] };
  if (nf_step_has_pattern_to_show (step))
    nudges[count++] = (NfNudge){ NF_NUDGE_PATTERN, .cells = nf_step_pattern_cells (step, before) };
  nudges[count++] = (NfNudge){ NF_NUDGE_MOVE, .cells = nf_cells_of (move) };
  return count;
}
