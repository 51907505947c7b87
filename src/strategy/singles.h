/* Singles and dead ends, each found in the fixed order on which the strategies' counts depend:
 * cells in reading order; rows, then columns, then boxes, with digits rising. */
#pragma once

#include "core/step.h"

typedef struct
{
  NfCandidate placed;
  NfFact fact;
} NfSingle;

/* For each unit, the digits that have a place in it, and those that have more than one. */
typedef struct
{
  NfDigits some[NF_UNITS];
  NfDigits several[NF_UNITS];
} NfPlaceTally;

/* (transfer full) */
NfStep *nf_single_to_step (NfSingle single);

void nf_place_tally_init (NfPlaceTally *tally, const NfCandidateSet *candidates);

gboolean nf_first_naked_single (const NfCandidateSet *candidates, NfSingle *single);
gboolean nf_first_hidden_single (const NfCandidateSet *candidates, const NfPlaceTally *tally,
                                 NfSingle *single);
