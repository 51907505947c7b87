/* A document's side of the disk: it writes the game and the draft of unsaved clues as it is told,
 * and looks for kept games. What is worth keeping is for the document to say.
 *
 * Signals:
 *   written  a write has ended, well or not
 *   looked   (NfKeptGame, nullable, transfer none) a search has ended */
#pragma once

#include "storage/draft.h"
#include "storage/kept-game.h"

#define NF_TYPE_KEEPER (nf_keeper_get_type ())
G_DECLARE_FINAL_TYPE (NfKeeper, nf_keeper, NF, KEEPER, GObject)

/* Leaves the game before on disk, and ends any search. @resumed is NULL for a new game. */
void nf_keeper_change_game (NfKeeper *self, const NfKeptGame *resumed);
void nf_keeper_write_game (NfKeeper *self, const NfKeptGame *game);
gboolean nf_keeper_is_writing_game (NfKeeper *self);
/* Whether the last write of this game went wrong. */
gboolean nf_keeper_has_failed (NfKeeper *self);

/* Looks for the unfinished game of @puzzle, which is as nf_game_start() leaves it. */
void nf_keeper_look_for (NfKeeper *self, const NfPuzzle *puzzle);
gboolean nf_keeper_is_looking (NfKeeper *self);

/* Without @puzzle, removes the draft. @file (nullable) is where the clues were opened from. */
void nf_keeper_set_draft (NfKeeper *self, const NfPuzzle *puzzle, GFile *file);
/* Takes @draft, which was recovered, in place of its own. */
void nf_keeper_adopt_draft (NfKeeper *self, NfDraft *draft);

/* (transfer full) (nullable): why the game, or else the draft, could not be written. */
char *nf_keeper_describe_problem (NfKeeper *self);
