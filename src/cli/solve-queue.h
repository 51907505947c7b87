/* Solves a stream of puzzles in chunks, on several threads, and prints a line for each in order.
 * Its memory does not grow with the stream. Call everything from one thread. */
#pragma once

#include "core/position.h"

typedef struct NfSolveQueue NfSolveQueue;

/* With one thread, all the work is done on the caller's. */
NfSolveQueue *nf_solve_queue_new (guint n_threads);
/* Flush it first. */
void nf_solve_queue_free (NfSolveQueue *queue);

void nf_solve_queue_add_grids (NfSolveQueue *queue, const NfGrid *grids, gsize count);
/* @puzzle is NULL for an unreadable record. */
void nf_solve_queue_add_puzzle (NfSolveQueue *queue, const NfPuzzle *puzzle);

/* Prints every line that is still owed. TRUE where all puzzles so far had exactly one solution. */
gboolean nf_solve_queue_flush (NfSolveQueue *queue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfSolveQueue, nf_solve_queue_free)
