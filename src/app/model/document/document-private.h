/* The document's fields, for its four files. Each uses only those before it: document.c,
 * document-keeping.c, document-changes.c and document-door.c. */
#pragma once

#include "app/model/document/document.h"
#include "app/model/document/keeper.h"
#include "app/model/document/work.h"

typedef enum
{
  NF_DOOR_SHUT,
  NF_DOOR_OPENING, /* for @next */
  NF_DOOR_CLOSING,
  NF_DOOR_CLOSED,
} NfDoor;

struct _NfDocument
{
  GObject parent_instance;

  NfOrigin *origin;
  NfWork *work;
  NfPuzzle saved;
  NfGrid doubted; /* the digits that were read in the cells of @doubts */
  NfCellSet doubts;
  gboolean saving;

  gboolean playing;
  gboolean attended;
  NfStopwatch *stopwatch;
  NfMistakes mistakes;

  NfKeeper *keeper;
  gint64 played; /* when the game last changed; 0 while it holds nothing worth keeping */
  gint64 edited; /* when its clues were last edited, which counts only while that edit stands */
  gint64 kept_seconds;
  NfKeptGame *found; /* (nullable) of this puzzle, but with corrected clues: it waits for Play */

  NfDoor door;
  NfOrigin *next;
  gboolean held;
  NfLoss given_up;
};

/* document.c */
void nf_document_notify_all (NfDocument *self);

/* document-keeping.c. Those that return NfChanges leave it to the caller to tell of them. */
void nf_document_keep_game (NfDocument *self);
void nf_document_keep_new_work (NfDocument *self);
void nf_document_keep_loose_entries (NfDocument *self);
/* Writes the game if its clock has gone on for so long since the last time. */
void nf_document_keep_clock (NfDocument *self, int after_seconds);
void nf_document_keep_draft (NfDocument *self);
void nf_document_run_clock (NfDocument *self);
void nf_document_change_game (NfDocument *self, const NfKeptGame *kept);
void nf_document_leave_finished_game (NfDocument *self);
void nf_document_look_for_kept_game (NfDocument *self);
gboolean nf_document_is_superseded_by (NfDocument *self, const NfKeptGame *kept);
/* Goes on with @kept, or for NULL with the game on the board. */
NfChanges nf_document_end_looking (NfDocument *self, const NfKeptGame *kept);
NfChanges nf_document_begin_play (NfDocument *self);

/* document-changes.c */
void nf_document_emit_changed (NfDocument *self, NfChanges changes);
/* @kept (nullable) is what the search for a game of this puzzle has found. */
void nf_document_take_found (NfDocument *self, const NfKeptGame *kept);
