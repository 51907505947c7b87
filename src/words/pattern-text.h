/* The reason of a deduction, by its kind of pattern. Private to explain/. */
#pragma once

#include "core/step.h"

/* It ends in its conclusion. */
void nf_say_pattern (GString *text, const NfStep *step, const NfPosition *before);
