#pragma once

#include "core/grid.h"

/* Fills @numbers with 0 to @count - 1, in a random order. */
void nf_shuffle (GRand *rand, int *numbers, int count);

/* The same puzzle in disguise: digits renamed, lines and bands reordered, perhaps transposed. */
NfGrid nf_grid_disguise (const NfGrid *grid, GRand *rand);
