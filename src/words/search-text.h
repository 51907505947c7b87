/* The reasons of singles, guesses, backtracks and dead ends. Private to explain/. */
#pragma once

#include "core/step.h"

void nf_say_single (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_guess (GString *text, const NfStep *step, const NfPosition *before);
void nf_claim_backtrack (GString *text, const NfStep *step);
void nf_say_backtrack (GString *text, const NfStep *step);
void nf_say_dead_end (GString *text, const NfStep *step);
