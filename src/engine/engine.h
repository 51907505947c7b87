/* The fast solver. Every function is re-entrant, and returns FALSE or NULL only when cancelled. */
#pragma once

#include "engine/solutions.h"

#include <gio/gio.h>

/* Counts each position's solutions up to @limit, which is above 0, within its candidates. Clashing
 * digits give 0. One batch is much faster than its positions one by one. */
gboolean nf_engine_count (const NfPosition *positions, gsize n_positions, guint limit,
                          NfSolutions *results, GCancellable *cancellable);

/* The same for plain grids. */
gboolean nf_engine_count_grids (const NfGrid *grids, gsize n_grids, guint limit,
                                NfSolutions *results, GCancellable *cancellable);

/* Counts like nf_engine_count(), and fills @samples, an array of NfGrid, with up to @max_samples
 * distinct solutions. */
gboolean nf_engine_sample (const NfPosition *position, guint limit, guint *count, GArray *samples,
                           guint max_samples, GCancellable *cancellable);

/* Finds the candidates that are part of at least one solution. */
gboolean nf_engine_find_possible (const NfPosition *position, NfCandidateSet *possible,
                                  GCancellable *cancellable);

/* Each counts one puzzle's solutions up to two, and cannot be cancelled. */
static inline NfSolutions
nf_engine_solve_grid (const NfGrid *clues)
{
  NfSolutions solutions = { 0 };

  nf_engine_count_grids (clues, 1, 2, &solutions, NULL);
  return solutions;
}

static inline NfSolutions
nf_engine_solve (const NfPuzzle *puzzle)
{
  NfSolutions solutions = { 0 };
  NfPosition position;

  nf_position_init (&position, puzzle);
  nf_engine_count (&position, 1, 2, &solutions, NULL);
  return solutions;
}
