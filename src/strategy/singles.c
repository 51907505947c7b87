#include "strategy/singles.h"

NfStep *
nf_single_to_step (NfSingle single)
{
  NfStep *step = nf_step_new_single (nf_fact_is_cell (single.fact) ? NF_TECHNIQUE_NAKED_SINGLE
                                                                   : NF_TECHNIQUE_HIDDEN_SINGLE,
                                     single.placed, single.fact);

  step->in_search = TRUE;
  return step;
}

/* Tallies nine cells: three runs of three, @outer apart, whose cells are @inner apart. */
static inline void
tally_unit (NfPlaceTally *tally, int unit, const NfDigits *first, int outer, int inner)
{
  guint some = 0;
  guint several = 0;

#pragma GCC unroll 9
  for (int i = 0; i < NF_SIDE; i++)
    {
      const guint digits = first[i / 3 * outer + i % 3 * inner];

      several |= some & digits;
      some |= digits;
    }
  tally->some[unit] = some;
  tally->several[unit] = several;
}

void
nf_place_tally_init (NfPlaceTally *tally, const NfCandidateSet *candidates)
{
  for (int i = 0; i < NF_SIDE; i++)
    {
      const int box = nf_unit_at (NF_UNIT_BOX, i);

      tally_unit (tally, nf_unit_at (NF_UNIT_ROW, i), &candidates->in[i * NF_SIDE], 3, 1);
      tally_unit (tally, nf_unit_at (NF_UNIT_COLUMN, i), &candidates->in[i], 3 * NF_SIDE, NF_SIDE);
      tally_unit (tally, box, &candidates->in[nf_unit_cells[box][0]], NF_SIDE, 1);
    }
}

gboolean
nf_first_naked_single (const NfCandidateSet *candidates, NfSingle *single)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const guint digits = candidates->in[cell];

      /* True of a lone bit only, and with a single branch. */
      if ((digits ^ (digits - 1)) > digits - 1)
        {
          *single = (NfSingle){ { cell, nf_digits_first (digits) }, nf_fact_for_cell (cell) };
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
nf_first_hidden_single (const NfCandidateSet *candidates, const NfPlaceTally *tally,
                        NfSingle *single)
{
  for (int unit = 0; unit < NF_UNITS; unit++)
    {
      const int digit = nf_digits_first (tally->some[unit] & ~tally->several[unit]);

      if (digit == 0)
        continue;

      const guint8 *cell = nf_unit_cells[unit];

      while (!nf_digits_has (candidates->in[*cell], digit))
        cell++;
      *single = (NfSingle){ { *cell, digit }, nf_fact_for_unit (unit, digit) };
      return TRUE;
    }
  return FALSE;
}
