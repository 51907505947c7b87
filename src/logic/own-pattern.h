/* A pattern that a learner points out by its cells. */
#pragma once

#include "core/step.h"

/* (transfer full): the NfSteps of @technique that are made of @cells, mostly none or one. They may
 * be larger than any that logic would list. @position has one solution. */
GPtrArray *nf_own_pattern_find (NfTechnique technique, NfCellSet cells, const NfPosition *position);
