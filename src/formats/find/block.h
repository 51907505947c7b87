/* Gathers rows until it can tell where their grids end, and holds only so many at a time. */
#pragma once

#include "formats/find/rows.h"

typedef enum
{
  NF_GAP_RULER = 1, /* or a comment */
  NF_GAP_EMPTY_LINE = 8,
} NfGap;

typedef struct
{
  GArray *rows;
  GArray *records; /* (unowned) where the puzzles go */
  NfHeading heading;
  int gap;             /* since the last row */
  gboolean is_set_off; /* an empty line or the start of the input came before the first row */
  gboolean is_lost;    /* among rows that make no grids, with no end in sight */
} NfBlock;

void nf_block_init (NfBlock *block, GArray *records);
void nf_block_clear (NfBlock *block);

void nf_block_add_row (NfBlock *block, const NfRow *row);
void nf_block_add_gap (NfBlock *block, NfGap gap);

/* Reads whatever is held: at a line of text, or where the input ends. */
void nf_block_end (NfBlock *block, gboolean at_end_of_input);

/* (transfer none): what is held. */
NfRows nf_block_get_rows (const NfBlock *block);
/* Drops it unread. */
void nf_block_drop (NfBlock *block);
