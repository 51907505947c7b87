/* The reasons of the patterns that rest on there being one solution. Private to explain/. */
#pragma once

#include "core/step.h"

void nf_say_rectangle (GString *text, const NfStep *step);
void nf_say_bug (GString *text, const NfStep *step);
