/* The easiest proof of a move: eliminations, and no digit placed on the way. Private to review/. */
#pragma once

#include "core/advice.h"

#include <gio/gio.h>

/* With neither a digit nor anything struck, any digit will do. */
typedef struct
{
  NfCandidate digit;
  NfCandidateSet struck;
} NfGoal;

/* The hardest step of the proof that needs the easiest techniques, all below the forcing ones and
 * within @max_difficulty. Its @step (transfer full) is NULL where there is none. @placed (nullable)
 * gets the digit that the proof ends in. */
NfAdviceStep nf_prove (const NfPosition *position, const NfGoal *goal, int max_difficulty,
                       NfCandidate *placed, GCancellable *cancellable);
