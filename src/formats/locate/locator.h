/* The one locator of 9×9 grids. It takes rows of cells from any source, all at once or as they
 * come, and asks in turn: where a table ends (here), what shape it has (shape.h), and where in it
 * the grids stand (layout.h). */
#pragma once

#include "formats/locate/shape.h"

enum
{
  NF_MAX_HELD_ROWS = 6 * NF_CELLS /* whole grids, whether a line has a row or a cell */
};

/* Adds the puzzles of a whole table, and a problem for each part that is none. */
void nf_locate_grids (NfRows rows, GArray *records);

/* Gathers rows until it can tell where their grids end, and holds only so many at a time. */
typedef struct
{
  GArray *rows;
  GArray *records; /* (unowned) where the puzzles go */
  NfHeading heading;
  int gap;          /* since the last row or title; the start of the input is an empty line */
  gboolean is_lost; /* a problem was reported for rows with no end in sight; once is enough */

  /* Too few rows that end at a line of text may go on after it, so their records wait. */
  GArray *waiting;
  int waiting_rows;
  guint64 text_line;
} NfLocator;

void nf_locator_init (NfLocator *locator, GArray *records);
void nf_locator_clear (NfLocator *locator);

void nf_locator_add_row (NfLocator *locator, const NfRow *row);
void nf_locator_add_gap (NfLocator *locator, NfGap gap);

/* Whether @row, which by itself looks like a note, is shaped like the rows that it interrupts. */
gboolean nf_locator_is_continued_by (const NfLocator *locator, const NfRow *row);

/* Reads whatever is held. @text_line is 0 unless it is a line of text that ends the rows. */
void nf_locator_end (NfLocator *locator, gboolean at_end_of_input, guint64 text_line);

/* (transfer none): what is held. */
static inline NfRows
nf_locator_get_rows (const NfLocator *locator)
{
  return nf_rows_in (locator->rows, locator->heading);
}
