/* Grids whose blanks are spaces: digits that stand above one another show the columns. */
#pragma once

#include "formats/split/row.h"

/* Gives each of @aligned nine cells. FALSE unless the digits show exactly nine columns. */
gboolean nf_align_rows (const NfRow rows[NF_SIDE], NfRow aligned[NF_SIDE]);

/* FALSE, having added the problem, where a row in a box has its bars elsewhere than those above. */
gboolean nf_rows_check_alignment (const NfRow rows[NF_SIDE], GArray *records);
