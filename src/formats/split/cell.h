/* What one field means as a cell of a grid. */
#pragma once

#include "formats/record.h"
#include "formats/split/span.h"

/* What stands for a blank where each cell is one character. */
#define NF_BLANK_SYMBOLS ".0_-*xX?"
#define NF_CELL_SYMBOLS "123456789" NF_BLANK_SYMBOLS
/* In a grid of pencil marks, a cell that has none left. */
#define NF_NO_MARKS "{}"

typedef enum
{
  NF_CELL_EMPTY,  /* nothing at all: a blank, or padding */
  NF_CELL_BLANK,  /* a blank that is spelled out */
  NF_CELL_DIGIT,  /* 1 to 9 */
  NF_CELL_NUMBER, /* a larger whole number, which may be a list of pencil marks */
  NF_CELL_LABEL,  /* a letter, or the name of a row */
  NF_CELL_TEXT,
} NfCellKind;

typedef struct
{
  NfCellKind kind;
  int value;        /* of a number of any size, 0 among them; otherwise -1 */
  NfDigits marks;   /* of a digit, or of a number that is a list of marks */
  guint16 offset;   /* in its line, for those who need it */
  char excerpt[16]; /* of the text, for messages */
} NfCell;

NfCell nf_cell_read (NfSpan field);

/* Whether it says something that a grid could hold. */
static inline gboolean
nf_cell_is_value (const NfCell *cell)
{
  return cell->kind == NF_CELL_BLANK || cell->kind == NF_CELL_DIGIT || cell->kind == NF_CELL_NUMBER;
}

static inline gboolean
nf_cell_is_plain (const NfCell *cell)
{
  return cell->kind <= NF_CELL_DIGIT;
}

/* Makes a puzzle of digits and blanks, or of lists of marks. Returns the first cell that is
 * neither, or NF_NO_CELL. One list among 80 digits is a slip, unless the grid @is_drawn in a box.
 */
int nf_puzzle_from_cells (NfPuzzle *puzzle, const NfCell cells[NF_CELLS], gboolean is_drawn);

/* A lone mark fills its cell, unless a peer has the same mark. */
void nf_puzzle_from_marks (NfPuzzle *puzzle, const NfCandidateSet *marks);

/* @field counts from 0. Returns FALSE. */
gboolean nf_records_refuse_cell (GArray *records, guint64 line, int field, const NfCell *cell);
