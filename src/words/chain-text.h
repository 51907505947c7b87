/* The argument of a chain or net as a whole. Private to explain/. */
#pragma once

#include "core/step.h"

/* It ends in its conclusion. */
void nf_say_argument (GString *text, const NfStep *step, const NfPosition *before);
