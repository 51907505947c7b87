/* The puzzles that a command is given: its files, or standard input for "-" or none. */
#pragma once

#include "cli/command.h"
#include "formats/record.h"

enum
{
  NF_MAX_GRIDS_AT_ONCE = 2048
};

/* A record that could be read, with all that it holds. */
typedef struct
{
  const NfRecord *record;
  const char *file;
  guint64 number;    /* from 1 across all the files, unreadable records included */
  gboolean is_first; /* to be readable */
} NfInputItem;

/* Prints "file:line: warning: " and the message. */
void nf_input_item_warn (const NfInputItem *item, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The puzzle that is left of @item's game: its entries among the clues and its notes as marks.
 * Mistakes are left out, with a warning that names them. */
NfPuzzle nf_input_item_resume (const NfInputItem *item);

/* These are called on any thread, several at once, and print through cli/output.h. */
typedef struct
{
  NfExitStatus (*item) (const NfInputItem *item, gpointer user_data);
  /* (nullable): takes runs of plain puzzles in place of @item, at a few nanoseconds each. */
  NfExitStatus (*grids) (const NfGrid *grids, gsize count, gpointer user_data);
  gboolean ignores_work; /* any record without pencil marks counts as plain */
  gboolean is_serial;    /* call them in order, on the caller's thread */
  gboolean says_invalid; /* in the place of each unreadable record */
} NfInputHandlers;

/* Streams every puzzle through @handlers, reports what cannot be read as "file:line: cause", and
 * returns the worst status met. @files (nullable) ends with NULL. */
NfExitStatus nf_read_input (char *const *files, const NfInputHandlers *handlers,
                            gpointer user_data);
