/* What a run of rows is as a whole: grids, triples, a column of cells, another size, or scraps. */
#pragma once

#include "formats/locate/rows.h"

/* (transfer full) (nullable): the puzzles or their problems, where the rows have a known shape. */
GArray *nf_shape_read (NfRows rows);

/* Adds why rows of no known shape are no grid. Some of them are data. */
void nf_shape_refuse (NfRows rows, GArray *records);

/* (transfer full): a copy, with the roles that show only beside the other rows. */
GArray *nf_rows_settle (NfRows rows);

/* Whether there is so little to the rows that they are numbers in a note, not a spoilt grid. */
gboolean nf_rows_are_scraps (NfRows rows);

/* The side of the square grids that the rows make, where that is not 9; or 0. */
int nf_rows_other_side (NfRows rows);

/* A puzzle as a list of its clues: a row, a column and a value on each line. */
gboolean nf_rows_are_triples (NfRows rows);
/* Adds the puzzle, or its problem. */
void nf_triples_read (NfRows all, GArray *records);
