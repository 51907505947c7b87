/* For formats of several lines: reads on in the input without taking anything from it. */
#pragma once

#include "formats/decode/input.h"
#include "formats/split/field-value.h"

typedef struct
{
  NfInput *input;
  gsize offset;   /* of the next line */
  guint64 passed; /* lines */
  char text[512]; /* of the last, simple and trimmed; a longer line is cut */
} NfAhead;

/* Blocks. The line that the input is at, as it stands, until the input is next looked at. */
NfSpan nf_ahead_first_line (NfInput *input);

/* Blocks. Goes to the next line that is not empty. FALSE at the end, or too far ahead. */
gboolean nf_ahead_next (NfAhead *ahead);

/* Blocks. Goes past nine rows of nine and their rulers, or stays where it is and gives FALSE. */
gboolean nf_ahead_read_cells (NfAhead *ahead, NfFieldValue cells[NF_CELLS]);
/* The same, where all are digits and blanks. */
gboolean nf_ahead_read_grid (NfAhead *ahead, NfGrid *grid);

/* Takes from the input all that was passed. */
void nf_ahead_take (NfAhead *ahead);
