/* What the player asks for, and which aid answers. Each leads to Play, from any mode. */
#pragma once

#include "app/model/workspace/workspace.h"

/* Each tells a little more than the last time. A hint tells of mistakes first. */
void nf_workspace_hint (NfWorkspace *self);
void nf_workspace_check (NfWorkspace *self);
/* Answers yes to the question whether a digit was read right, and goes on with the check. */
void nf_workspace_confirm_reading (NfWorkspace *self);
/* Of the game so far. Asked again, it goes on to its next moment. */
void nf_workspace_review (NfWorkspace *self);
/* FALSE where there was none. An exercise is not ended this way. */
gboolean nf_workspace_end_help (NfWorkspace *self);

/* Whether an exercise is having its cells picked, so that each click adds to the selection. */
gboolean nf_workspace_is_picking (const NfWorkspace *self);

/* Makes @move, unless the aid takes it as an answer. */
void nf_workspace_move (NfWorkspace *self, const NfMove *move);
/* Makes @move in all the selected cells, as one undo. */
void nf_workspace_move_selection (NfWorkspace *self, const NfMove *move);
/* Makes entries of the clues that spoilt the puzzle, in the order in which they were typed. */
void nf_workspace_make_entries (NfWorkspace *self);

/* Whether a game is under way, and its player has not yet asked to see @spoiler. */
gboolean nf_workspace_keeps_back (const NfWorkspace *self, NfSpoilers spoiler);
void nf_workspace_give_away (NfWorkspace *self, NfSpoilers spoilers);
