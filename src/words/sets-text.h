/* The reasons of the patterns that are made of almost locked sets. Private to explain/. */
#pragma once

#include "core/step.h"

void nf_say_sets (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_sue_de_coq (GString *text, const NfStep *step, const NfPosition *before);
