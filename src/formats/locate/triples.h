/* A puzzle as a list of its clues: a row, a column and a value on each line. */
#pragma once

#include "formats/locate/rows.h"

gboolean nf_rows_are_triples (NfRows rows);

/* (transfer full): a record of the puzzle, or of its problem. */
GArray *nf_triples_read (NfRows all);
