/* What the pattern finders share in making a step. */
#pragma once

#include "logic/finder.h"

static inline NfDigits
nf_finder_candidates (const NfFinder *finder, int cell)
{
  return finder->position->candidates.in[cell];
}

static inline NfCellSet
nf_finder_places_in (const NfFinder *finder, int unit, int digit)
{
  return nf_cells_and (finder->places[digit], nf_unit_sets[unit]);
}

/* The cells that have any of @digits as a candidate. */
NfCellSet nf_finder_places_of_any (const NfFinder *finder, NfDigits digits);

/* Eliminates those of @digits that @cells have. */
void nf_step_eliminate (NfStep *step, const NfFinder *finder, NfCellSet cells, NfDigits digits);
void nf_step_use_cells (NfStep *step, NfCellSet cells);
void nf_step_use_places (NfStep *step, NfUnitSet units, NfDigits digits);
