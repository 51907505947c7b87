/* Seeded grids for trying the engine and the diagnosis on, in tests and benchmarks. */
#pragma once

#include "core/disguise.h"
#include "core/verdict.h"

/* @n_clues digits that do not clash, or as many as fit; with any number of solutions. */
NfGrid random_partial_grid (GRand *rand, int n_clues);

/* One solution. Clues are taken from a full grid until @n_clues are left or none can be spared;
 * where @symmetric, in pairs that face each other across the centre. */
NfGrid random_puzzle (GRand *rand, int n_clues, gboolean symmetric);

/* @grid copied with one random slip of this kind; or unchanged, where it has no room for one. */
NfGrid with_slip (GRand *rand, const NfGrid *grid, NfSlip slip);

/* @grid typed with a random blank left out, or else typed twice, which shifts the rest of the row
 * or else of the grid. What is pushed off the end is lost. */
NfGrid with_shift (GRand *rand, const NfGrid *grid, gboolean left_out, gboolean in_row);

/* Where @fixes, an array of NfFix, has the one that turns @puzzle into @original; or -1. */
int find_true_fix (const GArray *fixes, const NfPuzzle *puzzle, const NfGrid *original);
