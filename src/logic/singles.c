/* Facts with one option left, and those with none. */
#include "logic/bitboard.h"
#include "logic/finder.h"

static void
report_single (NfFinder *finder, NfTechnique technique, int cell, int digit, NfFact fact)
{
  nf_finder_report (finder, nf_step_new_single (technique, (NfCandidate){ cell, digit }, fact));
}

/* The one cell of @cells, or NF_NO_CELL. */
static int
only_cell (NfCellSet cells)
{
  const int cell = nf_cells_take_first (&cells);

  return nf_cells_is_empty (cells) ? cell : NF_NO_CELL;
}

/* Boxes come first, since people see them most easily. */
static int
unit_by_ease (int rank)
{
  return (rank + nf_unit_at (NF_UNIT_BOX, 0)) % NF_UNITS;
}

void
nf_find_full_house (NfFinder *finder)
{
  NfCellSet reported = NF_NO_CELLS;

  for (int rank = 0; rank < NF_UNITS; rank++)
    {
      const int unit = unit_by_ease (rank);
      const int cell = only_cell (nf_cells_and (finder->empty, nf_unit_sets[unit]));

      if (cell == NF_NO_CELL || nf_cells_has (reported, cell))
        continue;

      nf_cells_add (&reported, cell);
      NF_FOR_EACH_DIGIT (digit, finder->position->candidates.in[cell])
        report_single (finder, NF_TECHNIQUE_FULL_HOUSE, cell, digit,
                       nf_fact_for_unit (unit, digit));
    }
}

void
nf_find_hidden_single (NfFinder *finder)
{
  NfCandidateSet reported = { 0 };

  for (int rank = 0; rank < NF_UNITS; rank++)
    {
      const int unit = unit_by_ease (rank);

      for (int digit = 1; digit <= NF_SIDE; digit++)
        {
          const int cell = only_cell (nf_cells_and (finder->places[digit], nf_unit_sets[unit]));

          if (cell == NF_NO_CELL || nf_digits_has (reported.in[cell], digit))
            continue;

          reported.in[cell] |= nf_digit_bit (digit);
          report_single (finder, NF_TECHNIQUE_HIDDEN_SINGLE, cell, digit,
                         nf_fact_for_unit (unit, digit));
        }
    }
}

void
nf_find_naked_single (NfFinder *finder)
{
  NF_FOR_EACH_CELL (cell, finder->empty)
    {
      const NfDigits digits = finder->position->candidates.in[cell];

      if (digits != 0 && (digits & (digits - 1)) == 0)
        report_single (finder, NF_TECHNIQUE_NAKED_SINGLE, cell, nf_digits_first (digits),
                       nf_fact_for_cell (cell));
    }
}

static gboolean
is_open (const NfBitboard *board, NfFact fact)
{
  return nf_fact_is_cell (fact)
             ? nf_cells_has (board->empty, fact)
             : (board->lacking[nf_fact_digit (fact)] >> nf_fact_unit (fact) & 1) != 0;
}

NfStep *
nf_find_contradiction (const NfPosition *position)
{
  NfCandidate options[NF_SIDE];
  NfBitboard board;

  nf_bitboard_init (&board, position);
  for (int fact = 0; fact < NF_FACTS; fact++)
    if (is_open (&board, fact) && nf_fact_options (fact, position, options) == 0)
      {
        NfStep *step = nf_step_new (NF_STEP_CONTRADICTION, NF_TECHNIQUE_NONE);

        step->pivot = fact;
        nf_facts_add (&step->uses, fact);
        return step;
      }
  return NULL;
}
