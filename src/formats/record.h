/* What reading gives: records, or an error. Causes are translated, and do not name their line. */
#pragma once

#include "core/position.h"

#define NF_READ_ERROR (nf_read_error_quark ())

typedef enum
{
  NF_READ_ERROR_NO_PUZZLE,
  NF_READ_ERROR_INVALID,
  NF_READ_ERROR_LIMIT,
} NfReadError;

enum
{
  NF_MAX_NESTING = 32,
  NF_MAX_LINE_BYTES = 1024 * 1024,
  NF_MAX_DOCUMENT_BYTES = 16 * 1024 * 1024,
};

typedef struct
{
  NfPuzzle puzzle;     /* empty where there is a problem */
  guint64 line;        /* where the puzzle starts, or where the problem is */
  const char *problem; /* (nullable) why the record cannot be read */
  const char *warning; /* (nullable) what was assumed in reading it */
  guint64 warning_line;
} NfRecord;

GQuark nf_read_error_quark (void);
