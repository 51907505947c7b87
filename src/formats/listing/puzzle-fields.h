/* Collections with a puzzle on each line: which of the line's fields hold it. */
#pragma once

#include "formats/listing/inline.h"
#include "formats/listing/wide.h"
#include "formats/split/names.h"

enum
{
  NF_MAX_NAMED_COLUMNS = 64
};

/* What the header and the earlier lines have shown. */
typedef struct
{
  int width; /* of the header, or 0 without one */
  char separator;
  NfNameRank ranks[NF_MAX_NAMED_COLUMNS];
  int puzzle_field;       /* the first that is named as one, or -1 */
  gboolean has_solutions; /* a line has held both a puzzle and a full grid */
  NfWideLayout wide;
} NfColumnRoles;

/* Takes a line of text as the header of what follows, where it looks like one. */
gboolean nf_column_roles_read (NfColumnRoles *roles, const NfFields *fields,
                               gboolean is_among_records);

/* Whether a line of a puzzle and a full grid would be read as that puzzle, and change nothing
 * here. A line of a puzzle alone always is. */
gboolean nf_column_roles_take_pairs (const NfColumnRoles *roles);

/* Adds the line's puzzle, or the problem of what remains of one, or nothing. @finds is scratch. */
void nf_puzzle_fields_read (NfColumnRoles *roles, const NfFields *fields, guint64 line,
                            GArray *finds, GArray *records);
