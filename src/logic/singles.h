/* Facts with one option left, or with none. Both functions give (transfer full) (nullable). */
#pragma once

#include "core/step.h"

NfStep *nf_find_easiest_single (const NfPosition *position, int difficulty);
NfStep *nf_find_contradiction (const NfPosition *position);
