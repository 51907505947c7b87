/* A step as solvers post it. */
#pragma once

#include "core/step.h"

/* (transfer full): the pencil marks of @before with the step marked in them, then its title, its
 * notation and its reason. The reader reads it back as @before.
 *
 * Letters follow a chain, or tell sets apart, and a star marks any other cell of the pattern. The
 * digits after a cell's minus are ruled out, and the one after a plus is placed. */
char *nf_step_forum_post (const NfStep *step, const NfPosition *before);
