/* The arguments of chains and nets, and their links. Private to explain/. */
#pragma once

#include "core/step.h"

/* The argument as a whole, ending in its conclusion. */
void nf_say_argument (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_link (GString *text, const NfStep *step, const NfPosition *before, guint index);
