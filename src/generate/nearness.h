/* How near a position comes to holding a large fish or subset. Those are too rare to meet by
 * chance, and this gives the hill climb a slope towards them. */
#pragma once

#include "core/position.h"
#include "core/technique.h"

enum
{
  NF_NEAR_ENOUGH = 900, /* there is room for the pattern */
  NF_MAX_NEARNESS = 1000
};

/* From 0 to NF_MAX_NEARNESS; always 0 for a technique that needs no such help. */
int nf_nearness (NfTechnique technique, const NfPosition *position, const NfGrid *solution);
