/* A puzzle, the work on it, and the history of both. It is a plain value: no signals, no disk.
 *
 * There are two ways to change it, and Undo in each takes back only its own. An edit is made in
 * Clues, and leaves the player's digits where they are. A move is made in Play, where all the edits
 * since the last move count as one. */
#pragma once

#include "core/history.h"

typedef struct
{
  NfPuzzle puzzle; /* the clues, with any marks that came with them. In the game those are notes */
  NfGameState state; /* of the same clues */
} NfSheet;

/* Only these functions change it. */
typedef struct
{
  NfSheet now;
  NfGame opened;      /* as it came, before any correction */
  NfHistory *history; /* the moves. It lacks the edits since nf_work_settle() */

  /*< private >*/
  GArray *edits;
  guint edits_done; /* the others can be redone */
  gboolean entries_in_sight;
} NfWork;

/* Beside a picture, Clues shows the entries too, and they can be edited: @entries_in_sight. */
NfWork *nf_work_new (const NfGame *opened, gboolean entries_in_sight);
void nf_work_free (NfWork *self);

/* Edits. Each is one undo, unless it changes nothing. */

void nf_work_edit (NfWork *self, const NfPuzzle *puzzle);
/* 0 erases. Where entries are in sight, a cell that has or last had one gets an entry. */
void nf_work_type (NfWork *self, int cell, int digit);
/* Makes the clue in @cell an entry, or the entry a clue. */
void nf_work_switch (NfWork *self, int cell);

/* Whether there has been an edit, even one that was undone. */
gboolean nf_work_was_edited (const NfWork *self);
gboolean nf_work_can_undo_edit (const NfWork *self);
gboolean nf_work_can_redo_edit (const NfWork *self);
void nf_work_undo_edit (NfWork *self);
void nf_work_redo_edit (NfWork *self);
/* (transfer full): of NfPuzzle, each from the opened one to the present one. */
GArray *nf_work_list_puzzles (const NfWork *self);

/* From edits to moves */

/* Whether no edit stands between the history and the present state. */
gboolean nf_work_is_settled (const NfWork *self);
/* Whether the edits have changed most of the clues that were played, and so are no correction. */
gboolean nf_work_is_another_puzzle (const NfWork *self);
/* Takes the edits into the history: as one move, or as its start where there are no moves yet. */
void nf_work_settle (NfWork *self);
/* Drops the history, for a new game of the puzzle as it stands. */
void nf_work_start_anew (NfWork *self);
/* (transfer full): the history as nf_work_settle() would leave it. */
NfHistory *nf_work_copy_settled_history (const NfWork *self);

/* Moves, for work that is settled. */

/* @seconds have been spent on the game so far. */
void nf_work_move_to (NfWork *self, const NfGameState *state, int seconds);
void nf_work_undo_move (NfWork *self, int seconds);
void nf_work_redo_move (NfWork *self);
/* FALSE where that much had been taken in this state already. */
gboolean nf_work_add_help (NfWork *self, NfHelp help);

/* Goes on with another @history, of a game that came as @opened. */
void nf_work_resume (NfWork *self, const NfHistory *history, const NfGame *opened);
/* The same for a history of this very game, which was found late: what has been done since the
 * start is done again on top of it. FALSE where that adds nothing. */
gboolean nf_work_catch_up (NfWork *self, const NfHistory *history, const NfGame *opened);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfWork, nf_work_free)
