#include "logic/patterns/pattern-step.h"

NfCellSet
nf_finder_places_of_any (const NfFinder *finder, NfDigits digits)
{
  NfCellSet cells = NF_NO_CELLS;

  NF_FOR_EACH_DIGIT (digit, digits)
    cells = nf_cells_or (cells, finder->places[digit]);
  return cells;
}

void
nf_step_eliminate (NfStep *step, const NfFinder *finder, NfCellSet cells, NfDigits digits)
{
  NF_FOR_EACH_CELL (cell, cells)
    step->eliminate.in[cell] |= nf_finder_candidates (finder, cell) & digits;
}

void
nf_step_use_cells (NfStep *step, NfCellSet cells)
{
  NF_FOR_EACH_CELL (cell, cells)
    nf_facts_add (&step->uses, nf_fact_for_cell (cell));
}

void
nf_step_use_places (NfStep *step, NfUnitSet units, NfDigits digits)
{
  for (; units != 0; units &= units - 1)
    NF_FOR_EACH_DIGIT (digit, digits)
      nf_facts_add (&step->uses, nf_fact_for_unit (__builtin_ctz (units), digit));
}
