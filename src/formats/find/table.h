/* Collections with a puzzle on each line: which of the line's fields is the puzzle. */
#pragma once

#include "formats/find/wide.h"
#include "formats/split/names.h"

enum
{
  NF_MAX_NAMED_COLUMNS = 64
};

typedef struct
{
  GArray *finds;

  /* What the header said. */
  int width; /* 0 without one */
  char separator;
  NfNameRank ranks[NF_MAX_NAMED_COLUMNS];
  int puzzle_field; /* the first that is named as one, or -1 */

  gboolean has_solutions; /* a line has held both a puzzle and a full grid */
  NfWideLayout wide;
} NfTable;

void nf_table_init (NfTable *table);
void nf_table_clear (NfTable *table);

/* Takes a line of text as the header of what follows, where it looks like one. */
gboolean nf_table_read_header (NfTable *table, const NfFields *fields, gboolean is_among_records);

/* FALSE where the line holds neither a puzzle nor the remains of one. */
gboolean nf_table_read_line (NfTable *table, const NfFields *fields, guint64 line, GArray *records);

/* Whether a line of a puzzle and a full grid would be read as that puzzle, and change nothing
 * here. A line of a puzzle alone always is. */
gboolean nf_table_takes_pairs (const NfTable *table);
