/* Whole puzzles written in one piece of text: a line, a field, a string or an attribute. */
#pragma once

#include "formats/record.h"
#include "formats/split/span.h"

enum
{
  /* About two rows. Cells that miss 81 by more were not meant as a puzzle. */
  NF_MOST_CELLS_AMISS = NF_CELLS / 4
};

typedef enum
{
  NF_FIND_PUZZLE,
  NF_FIND_WRONG_LENGTH, /* @count cells */
  NF_FIND_WRONG_SYMBOL, /* at character @count */
  NF_FIND_UNEVEN_ROWS,
  NF_FIND_ROUNDED,
  NF_FIND_OTHER_SIZE, /* with a side of @count */
} NfFindKind;

/* A puzzle, or what was meant to be one. */
typedef struct
{
  NfFindKind kind;
  NfSpan text;
  int count;
  int field;
  NfPuzzle puzzle;
} NfFind;

/* Appends to @finds each unbroken run of 81 cells or 729 marks in @text, and each near miss. */
void nf_find_runs (NfSpan text, int field, GArray *finds);
gboolean nf_finds_have_puzzle (const GArray *finds);

/* Reads all of @text as cells among any punctuation. FALSE where it is nothing like a puzzle. */
gboolean nf_find_spread (NfSpan text, int field, NfFind *find);

/* The first of either kind, for a text that can hold only one. */
gboolean nf_find_in_text (NfSpan text, NfFind *find);

/* Adds the puzzle, or its problem. */
void nf_records_add_find (GArray *records, guint64 line, const NfFind *find);

/* Whether @word is long and has digits enough to be a puzzle in some encoding. A checksum is not.
 */
gboolean nf_is_code (NfSpan word);
