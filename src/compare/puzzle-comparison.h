/* Some strategies at work on one puzzle at once, so that a slow one holds up no other. One
 * thread executes it while any others read it or stop its strategies. */
#pragma once

#include "compare/comparison.h"

typedef struct NfPuzzleComparison NfPuzzleComparison;

NfPuzzleComparison *nf_puzzle_comparison_new (const NfPuzzle *puzzle, const NfLineup *lineup);
NfPuzzleComparison *nf_puzzle_comparison_ref (NfPuzzleComparison *self);
void nf_puzzle_comparison_unref (NfPuzzleComparison *self);

/* Blocks until every strategy has ended or been stopped; call it once. There is no step limit. */
void nf_puzzle_comparison_execute (NfPuzzleComparison *self, GCancellable *cancellable);

void nf_puzzle_comparison_stop (NfPuzzleComparison *self, int row);

/* The figures so far. Never waits for a solver. */
NfComparison nf_puzzle_comparison_get_comparison (NfPuzzleComparison *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPuzzleComparison, nf_puzzle_comparison_unref)
