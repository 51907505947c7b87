/* The search strategies once more, written from their definitions as plainly as can be and sharing
 * no code with the real ones, to hold those against. */
#pragma once

#include "run/run.h"

/* A step, and everything as it stands after it. */
typedef struct
{
  NfStepKind kind;
  NfCandidate subject; /* what is placed, or the guess that is taken back */
  NfFact reason;       /* NF_NO_FACT for a guess */
  gboolean exhausted;
  int tried; /* how many options came before a guess, and are left after it */
  int untried;
  NfGrid grid;
  NfCounts counts;
  int depth;
  NfOpenGuess guesses[NF_CELLS];
  guint64 backtracks_at[NF_CELLS];
} PlainStep;

typedef void (*PlainStepFunc) (const PlainStep *step, guint64 index, gpointer user_data);

/* Stops where a step beyond @max_steps would be needed. */
NfResult plain_solve (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps,
                      PlainStepFunc visit, gpointer user_data);

/* The digits that the empty @cell of @grid can hold. */
NfDigits plain_candidates (const NfPuzzle *puzzle, const NfGrid *grid, int cell);
