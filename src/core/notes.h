/* What a player's notes claim. People list all of a cell's candidates, or only those of cells with
 * two, or follow Snyder and note a digit only where it has two places in a box. They mix these, and
 * never say which. Complete notes rule out what they lack. Others are partial, and rule out
 * nothing. The solution plays no part in telling them apart. */
#pragma once

#include "core/game.h"

/* The cells of @cell's box that have the note @digit. */
NfCellSet nf_notes_places (const NfGame *game, int cell, int digit);
/* The blank cells whose notes show just the candidates that nf_game_position() gives them. */
NfCellSet nf_notes_complete_cells (const NfGame *game);
/* Whether any cell has notes that are not complete. */
gboolean nf_notes_are_partial (const NfGame *game);

/* For a game without a history, once its clues, entries and notes are in place. */

/* Works out which notes are complete from how they look. */
void nf_notes_interpret (NfGame *game);
/* The notes in @cells are known to list all candidates. */
void nf_notes_mark_complete (NfGame *game, NfCellSet cells);
/* Gives every blank cell complete notes: all its candidates but those @deleted. */
void nf_notes_fill_except (NfGame *game, const NfCandidateSet *deleted);

/* For a game in play. */

/* Completes the notes in @cells. Those that are complete keep their eliminations. */
void nf_notes_fill (NfGame *game, NfCellSet cells);
void nf_notes_erase (NfGame *game, int cell);
/* Learns from the change that made @game out of @before, whose memory @game still has. */
void nf_notes_observe (NfGame *game, const NfGame *before);
/* Gives back the notes that were cleared by a digit of @before which has gone. */
void nf_notes_give_back (NfGame *game, const NfGame *before);
/* Where every blank cell has notes, clears those that a peer holds. Notes in only some cells were
 * kept by hand, and stay as they are. */
void nf_notes_tidy (NfGame *game);
