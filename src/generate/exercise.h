/* An exercise is a position in which a technique applies and nothing basic is easier. Its answer is
 * a move on the board. */
#pragma once

#include "core/step.h"

#include <gio/gio.h>

/* Takes basic steps from @position until it is an exercise for @technique. FALSE where none comes;
 * @position is then where the basic steps end. */
gboolean nf_exercise_seek (NfTechnique technique, NfPosition *position, GCancellable *cancellable);

/* (transfer full): every NfStep of @technique in @position, easiest first, and then those of
 * its special cases; NULL when cancelled. */
GPtrArray *nf_exercise_find_steps (NfTechnique technique, const NfPosition *position,
                                   GCancellable *cancellable);

typedef struct
{
  NfCandidate candidate;
  /* Whether the digit is entered, or else its note is removed. */
  gboolean is_entered;
} NfAttempt;

typedef enum
{
  NF_ATTEMPT_RIGHT,
  /* It agrees with the solution, but the technique does not show that. */
  NF_ATTEMPT_TRUE_OTHERWISE,
  NF_ATTEMPT_WRONG,
} NfAttemptOutcome;

/* @steps are the learner's own, or nf_exercise_find_steps()'s. For a right answer, @step (transfer
 * none) gets the first of them that bears it out, and otherwise NULL. */
NfAttemptOutcome nf_exercise_judge (NfAttempt attempt, const NfPosition *position,
                                    const NfGrid *solution, const GPtrArray *steps, NfStep **step);
