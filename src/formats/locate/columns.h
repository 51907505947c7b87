/* Where the nine columns of a grid lie among the fields of its nine rows. */
#pragma once

#include "formats/split/names.h"
#include "formats/split/row.h"

/* Adds the grid, several that stand side by side, or the problem. A table that @has_margin above
 * the grid may have one beside it too. Returns how many columns of cells that leaves out. */
int nf_columns_read (const NfRow rows[NF_SIDE], const NfHeading *heading, gboolean has_margin,
                     GArray *records);
