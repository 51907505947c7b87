/* The one owner of a window's puzzle: the work on it (work.h), where it came from (origin.h), its
 * clock, and its keeping on disk (keeper.h).
 *
 * Whatever takes its place comes in by nf_document_open(), which first sees the game safely on
 * disk, and asks about anything that would be lost.
 *
 * Properties:
 *   empty, finished, has-marks, saving
 *   can-undo, can-redo      a move while it is being played, and otherwise an edit
 *   has-picture             it was read from one that is still at hand, as a PDF's page is not
 *   has-doubts              some cell of that reading has yet to be confirmed
 *   in-collection           the puzzle is one of a collection
 *   has-previous, has-next  that collection has a record before it, or after it
 *
 * Signals:
 *   changed     (NfChanges) once for each change, when all of it has been made
 *   ask         (NfLoss) opening or closing waits for nf_document_go_on() or nf_document_stay()
 *   closed      nf_document_close() has waited, and would now succeed
 *   found-game  (id, nullable) a kept game of this puzzle: with an id, it was left on disk because
 *               other work is on the board; without, it is there in Play */
#pragma once

#include "app/model/document/origin.h"
#include "app/model/document/stopwatch.h"
#include "core/mistakes.h"

#define NF_TYPE_DOCUMENT (nf_document_get_type ())
G_DECLARE_FINAL_TYPE (NfDocument, nf_document, NF, DOCUMENT, GObject)

/* None is set where only the name, the saving or the loading of a collection differs. */
typedef enum
{
  NF_CHANGED_ORIGIN = 1 << 0,  /* something was opened; the others are set too */
  NF_CHANGED_PUZZLE = 1 << 1,  /* the clues or their marks */
  NF_CHANGED_HISTORY = 1 << 2, /* there is another game, with a history of its own */
  NF_CHANGED_GAME = 1 << 3,    /* anything on the board */
} NfChanges;

typedef enum
{
  NF_LOSS_NONE = 0,
  NF_LOSS_CLUES = 1 << 0, /* they have not been saved */
  NF_LOSS_GAME = 1 << 1,  /* it could not be written */
} NfLoss;

NfDocument *nf_document_new (void);

/* Opening and closing */

/* Takes @origin, in place of any that is waiting. */
void nf_document_open (NfDocument *self, NfOrigin *origin);
/* TRUE where the window may go at once. */
gboolean nf_document_close (NfDocument *self);
/* Makes opening and closing wait, while the user is being asked something else. */
void nf_document_hold (NfDocument *self);
/* Each ends the wait: by giving up @loss, or by dropping what was to be opened. */
void nf_document_go_on (NfDocument *self, NfLoss loss);
void nf_document_stay (NfDocument *self);

/* What it holds. All are (transfer none), and last until the next change. */

const NfOrigin *nf_document_get_origin (NfDocument *self);
/* The origin that is waiting to be opened, or else the present one. */
const NfOrigin *nf_document_get_latest_origin (NfDocument *self);
const NfPuzzle *nf_document_get_puzzle (NfDocument *self);
const NfGameState *nf_document_get_state (NfDocument *self);
const NfGame *nf_document_get_game (NfDocument *self);
/* These two only while it is being played. */
const NfHistory *nf_document_get_history (NfDocument *self);
const NfMistakes *nf_document_get_mistakes (NfDocument *self);
/* NULL unless it is one. Whoever edits its clues has a puzzle of their own. */
const NfExercise *nf_document_get_exercise (NfDocument *self);
/* The doubtful cells of a picture that have been neither changed nor confirmed. */
NfCellSet nf_document_get_doubts (NfDocument *self);
/* Those of them that are asked about before a mistake is named. They are kept with the game. */
NfCellSet nf_document_get_unsure (NfDocument *self);
/* Says that @cell was read right. */
void nf_document_confirm (NfDocument *self, int cell);
/* (transfer full): of NfPuzzle, each from the opened one to the present one. */
GArray *nf_document_list_puzzles (NfDocument *self);

gboolean nf_document_is_empty (NfDocument *self);
gboolean nf_document_is_finished (NfDocument *self);
/* Whether nothing has been opened or typed. */
gboolean nf_document_is_pristine (NfDocument *self);
/* Clues without a file of their own count as saved once their game is kept. */
gboolean nf_document_is_modified (NfDocument *self);
/* (transfer full) (nullable): why the game, or else the draft, could not be written. */
char *nf_document_describe_problem (NfDocument *self);

/* Edits, which end play. See work.h. */

void nf_document_edit (NfDocument *self, const NfPuzzle *puzzle);
void nf_document_type (NfDocument *self, int cell, int digit);
void nf_document_switch (NfDocument *self, int cell);

/* Play */

gboolean nf_document_is_playing (NfDocument *self);
void nf_document_set_playing (NfDocument *self, gboolean playing);
/* The clock runs while an unfinished game is being played in a window that is in use. */
void nf_document_set_attended (NfDocument *self, gboolean attended);
NfStopwatch *nf_document_get_stopwatch (NfDocument *self);
/* What the clock shows: the seconds since the game was last started again. */
gint64 nf_document_get_seconds (NfDocument *self);

/* Each is one undo, and only while it is being played. */
void nf_document_move (NfDocument *self, const NfMove *move);
void nf_document_move_to (NfDocument *self, const NfGameState *state);

/* Records that the player has had @help with an unfinished game. */
void nf_document_note_help (NfDocument *self, NfHelp help);
/* Opens a second game, which has this one's first @moves and then stands at @state. */
void nf_document_try_again (NfDocument *self, guint moves, const NfGameState *state);

gboolean nf_document_can_undo (NfDocument *self);
gboolean nf_document_can_redo (NfDocument *self);
/* Each returns the first cell that it changed, or NF_NO_CELL. */
int nf_document_undo (NfDocument *self);
int nf_document_redo (NfDocument *self);

/* Saving the clues */

/* Whether Save may write over the origin's file: it held one plain grid and nothing else. */
gboolean nf_document_can_overwrite (NfDocument *self);
gboolean nf_document_is_saving (NfDocument *self);
/* Holds, as above, so end with nf_document_go_on() or nf_document_stay(). */
void nf_document_save_async (NfDocument *self, GFile *file, NfSaveMode mode,
                             GAsyncReadyCallback callback, gpointer user_data);
gboolean nf_document_save_finish (NfDocument *self, GAsyncResult *result, GError **error);
