/* The reasons of the fixed patterns, each ending in its conclusion. Private to explain/. */
#pragma once

#include "core/step.h"

void nf_say_intersection (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_subset (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_fish (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_turbot (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_wing (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_uniqueness (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_locked_sets (GString *text, const NfStep *step, const NfPosition *before);
