/* The reasons of singles, guesses, backtracks and dead ends. Private to explain/. Every string is
 * (transfer full). */
#pragma once

#include "core/step.h"

/* What a single or a guess places. */
NfCandidate nf_step_placed (const NfStep *step);

char *nf_single_reason (const NfStep *step);
char *nf_guess_reason (const NfStep *step);
char *nf_backtrack_reason (const NfStep *step);
/* For a contradiction without links. */
char *nf_dead_end_reason (const NfStep *step);
