/* The puzzles in a run of rows, whatever its shape. */
#pragma once

#include "formats/find/layout.h"

/* Adds its puzzles only where all can be read; otherwise adds nothing. */
gboolean nf_rows_read_whole (NfRows rows, GArray *records);

/* Adds its puzzles, and a problem for each part that is none. */
void nf_rows_read (NfRows rows, GArray *records);

/* (transfer full): a copy, with the roles that show only beside the other rows. */
GArray *nf_rows_settle (NfRows rows);

/* Whether there is so little to the rows that they are numbers in a note, not a spoilt grid. */
gboolean nf_rows_are_scraps (NfRows rows);

/* The side of the square grids that the rows make, where that is not 9; or 0. */
int nf_rows_other_side (NfRows rows);

static inline NfRows
nf_rows_in (const GArray *array, NfHeading heading)
{
  return (NfRows){ (const NfRow *) (gconstpointer) array->data, array->len, heading };
}

static inline NfRows
nf_rows_slice (NfRows rows, int start, int end)
{
  return (NfRows){ rows.at + start, end - start, rows.heading };
}
