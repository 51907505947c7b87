/* Searches that are small enough to trace by hand. */
#pragma once

#include "core/position.h"

/* Fills cells of @puzzle from its @solution, until plain backtracking takes some twenty guesses and
 * a few backtracks. FALSE, with @puzzle as it was, where no such way is found. */
gboolean nf_puzzle_shrink_search (NfPuzzle *puzzle, const NfGrid *solution, GRand *rand);

/* (transfer full): an NfTreeNode for each guess of plain backtracking on such a puzzle. */
GArray *nf_puzzle_trace_search (const NfPuzzle *puzzle);
