/* The big patterns in words. Private to explain/. */
#pragma once

#include "core/step.h"

void nf_say_locked_set (GString *text, const NfStep *step);
void nf_say_tridagon (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_exocet (GString *text, const NfStep *step, const NfPosition *before);
