/* Steps as forums write them. Their Eureka notation is the same in every language. */
#pragma once

#include "core/step.h"

/* (transfer full) (nullable): "(4)r8c7 = (4-9)r8c9 = (9)r1c9 => r1c7<>4", for a chain, a loop or a
 * forcing chain, whose cases are set apart by "||". NULL for any other step. */
char *nf_step_eureka (const NfStep *step, const NfPosition *before);

/* (transfer full): the same, also for the fixed patterns that can be read as chains. For the other
 * deductions, only the conclusion: "=> r1c7<>4". */
char *nf_step_notation (const NfStep *step, const NfPosition *before);

/* (transfer full): the pencil marks of @before with the step marked in them, then its title, its
 * notation and its reason. The reader reads it back as @before.
 *
 * Letters follow a chain, or tell sets apart, and a star marks any other cell of the pattern. The
 * digits after a cell's minus are ruled out, and the one after a plus is placed. */
char *nf_step_forum_post (const NfStep *step, const NfPosition *before);
