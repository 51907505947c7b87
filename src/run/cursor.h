/* Turns a presolve and a search into frames, one step after another. A presolve that guesses leaves
 * nothing to search. */
#pragma once

#include "strategy/search.h"

typedef struct
{
  NfFrame frame;
  const GPtrArray *presolve; /* (unowned) of NfStep */
  /* The caller sets it before the cursor steps beyond the presolve. */
  NfSearch search;
  guint64 presolve_deductions;
  NfCandidateSet first_candidates;
  guint64 filled_at[NF_CELLS]; /* by which step; 0 for a clue, and stale for an empty cell */
} NfCursor;

/* Starts before the first step. */
void nf_cursor_init (NfCursor *cursor, const NfPuzzle *puzzle, const GPtrArray *presolve);
void nf_cursor_clear (NfCursor *cursor);

/* Skips forward to @index, within the presolve. The frame is whole again after the next step. */
void nf_cursor_skip_presolve (NfCursor *cursor, guint64 index);
/* Skips to wherever the cursor's search now stands, likewise. */
void nf_cursor_skip_to_search (NfCursor *cursor);

/* There must be a next step. */
void nf_cursor_step (NfCursor *cursor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfCursor, nf_cursor_clear)
