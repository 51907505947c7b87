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
  NF_FIELD_EMPTY,  /* nothing at all: a blank, or padding */
  NF_FIELD_BLANK,  /* a blank that is spelled out */
  NF_FIELD_DIGIT,  /* 1 to 9 */
  NF_FIELD_NUMBER, /* a larger whole number, which may be a list of pencil marks */
  NF_FIELD_LABEL,  /* a letter, or the name of a row */
  NF_FIELD_TEXT,
} NfFieldKind;

typedef struct
{
  NfFieldKind kind;
  int value;        /* of a number of any size, 0 among them; otherwise -1 */
  NfDigits marks;   /* of a digit, or of a number that is a list of marks */
  guint16 offset;   /* in its line, for those who need it */
  char excerpt[16]; /* of the text, for messages */
} NfFieldValue;

NfFieldValue nf_field_read (NfSpan field);

/* Those of 1 to 9 that stand in @text. */
NfDigits nf_span_digits (NfSpan text);

/* Whether it says something that a grid could hold. */
static inline gboolean
nf_field_is_value (const NfFieldValue *cell)
{
  return cell->kind == NF_FIELD_BLANK || cell->kind == NF_FIELD_DIGIT
         || cell->kind == NF_FIELD_NUMBER;
}

static inline gboolean
nf_field_is_plain (const NfFieldValue *cell)
{
  return cell->kind <= NF_FIELD_DIGIT;
}

/* Makes a puzzle of digits and blanks, or of lists of marks. Returns the first cell that is
 * neither, or NF_NO_CELL. One list among 80 digits is a slip, unless the grid @is_drawn in a box.
 */
int nf_puzzle_from_cells (NfPuzzle *puzzle, const NfFieldValue cells[NF_CELLS], gboolean is_drawn);

/* A lone mark fills its cell, unless a peer has the same mark. */
void nf_puzzle_from_marks (NfPuzzle *puzzle, const NfCandidateSet *marks);

/* The side of a grid of @cells cells, where that is a known size other than 9; or 0. */
int nf_other_side_for (gsize cells);

/* @field counts from 0. Returns FALSE. */
gboolean nf_records_refuse_cell (GArray *records, guint64 line, int field,
                                 const NfFieldValue *cell);
