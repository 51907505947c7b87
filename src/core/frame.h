/* One moment of a solve: the board and the counts at a step. */
#pragma once

#include "core/step.h"

typedef struct
{
  guint64 deductions;
  guint64 guesses;
  guint64 backtracks;
} NfCounts;

/* A guess that has not been taken back. */
typedef struct
{
  NfCandidate placed;
  guint64 step; /* where it was made */
} NfOpenGuess;

typedef struct
{
  guint64 index; /* steps count from 1; 0 is the puzzle before any */
  NfStep *step;  /* (owned) NULL at index 0 */
  NfPosition before;
  NfPosition after;
  /* The rest is as of after the step. */
  NfCounts counts;
  int depth;
  NfOpenGuess guesses[NF_CELLS];
  NfCellSet provisional; /* the digits that a search has placed since the first of those */
  guint64 backtracks_at[NF_CELLS];
} NfFrame;

static inline void
nf_frame_clear (NfFrame *frame)
{
  g_clear_pointer (&frame->step, nf_step_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfFrame, nf_frame_clear)
