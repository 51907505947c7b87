/* A step on standard output, for `steps` and `hints`. */
#pragma once

#include "core/step.h"

/* Prints step @number of puzzle @puzzle, taken in @before: as one line of JSON, or as text. */
void nf_print_step (const NfStep *step, const NfPosition *before, guint64 puzzle, guint64 number,
                    gboolean as_json);

/* In text, sets the output of puzzle @number off from the one before, under a heading. */
void nf_print_puzzle_heading (guint64 number, gboolean is_first);
