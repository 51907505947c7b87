/* Grids whose blanks are spaces: digits that stand above one another show the columns. */
#pragma once

#include "formats/split/row.h"

/* Gives each of @aligned nine cells. FALSE unless the digits show exactly nine columns. */
gboolean nf_align_rows (const NfRow rows[NF_SIDE], NfRow aligned[NF_SIDE]);

/* (nullable): in a box, a row whose bars do not stand under those above it. */
const NfRow *nf_find_misaligned_row (const NfRow rows[NF_SIDE]);
