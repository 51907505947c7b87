/* What reading gives: records, or an error. Causes are translated, and do not name their line. */
#pragma once

#include "core/game.h"

#define NF_READ_ERROR (nf_read_error_quark ())

typedef enum
{
  NF_READ_ERROR_NO_PUZZLE, /* about the input as a whole */
  NF_READ_ERROR_INVALID,
  NF_READ_ERROR_LIMIT,
} NfReadError;

enum
{
  NF_MAX_NESTING = 32,
  NF_MAX_LINE_BYTES = 1024 * 1024,
  NF_MAX_DOCUMENT_MEBIBYTES = 16,
  NF_MAX_DOCUMENT_BYTES = NF_MAX_DOCUMENT_MEBIBYTES * 1024 * 1024,
};

typedef struct
{
  NfGame game;      /* empty where there is a problem */
  gboolean is_game; /* the format tells clues from entries, even if there are none yet */
  guint64 line;     /* where the puzzle starts, or where the problem is */
  char *problem;    /* (nullable) why the record cannot be read */
  char *warning;    /* (nullable) what was assumed in reading it */
  guint64 warning_line;
  gboolean is_omission; /* the problem is that of something else, which is only left out */
  /* (nullable) (unowned) where it is a picture's or a PDF's. Its lines are then pages. */
  const struct NfPictureReading *reading;
} NfRecord;

/* As read(2): blocks until there is at least a byte, and gives 0 at the end and -1 on an error. */
typedef gssize (*NfReadFunc) (gpointer input, void *buffer, gsize size, GError **error);

GQuark nf_read_error_quark (void);

/* The stages of the reader append their records to a GArray from this, which owns the strings. */
GArray *nf_records_new (void);
void nf_records_add (GArray *records, guint64 line, const NfPuzzle *puzzle);
/* Leaves out entries that stand on clues, and notes in filled cells. */
void nf_records_add_game (GArray *records, guint64 line, const NfGame *game);
/* Appends all of @input, and leaves it empty. */
void nf_records_move (GArray *records, GArray *input);
/* These return FALSE. */
gboolean nf_records_refuse (GArray *records, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean nf_records_refuse_size (GArray *records, guint64 line, int side);
gboolean nf_records_refuse_fields (GArray *records, guint64 line, int count, int expected);
gboolean nf_records_refuse_variant (GArray *records, guint64 line, const char *variant);
gboolean nf_records_refuse_damaged (GArray *records, guint64 line, const char *program);
gboolean nf_records_refuse_version (GArray *records, guint64 line, const char *program);
/* Of the last record, unless that has a problem or a warning already. */
void nf_records_warn (GArray *records, guint64 line, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* Likewise, but in addition to any other warning. */
void nf_records_warn_of_surroundings (GArray *records, guint64 line);
/* Adds an omission for a table that is no grid, and was not meant as one. */
void nf_records_leave_out (GArray *records, guint64 line);
/* Whether no record from @start on has a problem. */
gboolean nf_records_are_readable (const GArray *records, guint start);
