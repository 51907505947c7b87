#include "engine/engine.h"

#include "engine/batch.h"

enum
{
  /* In nodes: far more than the hardest puzzle takes, yet only about a millisecond. */
  PATIENCE = 16384,
  /* Up to this many solutions, listing them all is quicker than probing candidates. */
  FEW_SOLUTIONS = 64,
  PROBES_AT_ONCE = 32
};

static NfBatch
new_batch (gsize n_puzzles, guint limit, NfSolutions *results, GCancellable *cancellable)
{
  return (NfBatch){
    .n_puzzles = n_puzzles,
    .limit = limit,
    .patience = PATIENCE,
    .results = results,
    .cancellable = cancellable,
  };
}

gboolean
nf_engine_count (const NfPosition *positions, gsize n_positions, guint limit, NfSolutions *results,
                 GCancellable *cancellable)
{
  NfBatch batch = new_batch (n_positions, limit, results, cancellable);

  batch.positions = positions;
  return nf_batch_run (batch);
}

gboolean
nf_engine_count_grids (const NfGrid *grids, gsize n_grids, guint limit, NfSolutions *results,
                       GCancellable *cancellable)
{
  NfBatch batch = new_batch (n_grids, limit, results, cancellable);

  batch.grids = grids;
  return nf_batch_run (batch);
}

gboolean
nf_engine_sample (const NfPosition *position, guint limit, guint *count, GArray *samples,
                  guint max_samples, GCancellable *cancellable)
{
  NfSolutions result = { 0 };
  NfBatch batch = new_batch (1, limit, &result, cancellable);

  batch.positions = position;
  batch.samples = g_array_set_size (samples, 0);
  batch.max_samples = max_samples;

  const gboolean finished = nf_batch_run (batch);

  *count = result.count;
  return finished;
}

static void
add_solution (NfCandidateSet *possible, const NfPosition *position, const NfGrid *solution)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (position->grid.digits[cell] == 0)
      possible->in[cell] |= nf_digit_bit (solution->digits[cell]);
}

/* Asks, of each cell, for a solution with a digit not yet seen there, until no cell has one. */
static gboolean
probe_unseen (const NfPosition *position, NfCandidateSet *possible, GCancellable *cancellable)
{
  NfPosition narrowed = *position;

  for (int turn = 0;;)
    {
      NfPosition probes[PROBES_AT_ONCE];
      NfSolutions results[PROBES_AT_ONCE];
      int cells[PROBES_AT_ONCE];
      int n_probes = 0;

      for (int tried = 0; tried < NF_CELLS && n_probes < PROBES_AT_ONCE; tried++)
        {
          const int cell = turn++ % NF_CELLS;
          const NfDigits unseen = narrowed.candidates.in[cell] & ~possible->in[cell];

          if (unseen == 0 || position->grid.digits[cell] != 0)
            continue;
          cells[n_probes] = cell;
          probes[n_probes] = narrowed;
          probes[n_probes++].candidates.in[cell] = unseen;
        }
      if (n_probes == 0)
        return TRUE;
      if (!nf_engine_count (probes, n_probes, 1, results, cancellable))
        return FALSE;
      for (int i = 0; i < n_probes; i++)
        if (results[i].count > 0)
          add_solution (possible, position, &results[i].solution);
        else
          narrowed.candidates.in[cells[i]] &= ~probes[i].candidates.in[cells[i]];
    }
}

gboolean
nf_engine_find_possible (const NfPosition *position, NfCandidateSet *possible,
                         GCancellable *cancellable)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (NfGrid));
  guint count;

  *possible = (NfCandidateSet){ 0 };
  if (!nf_engine_sample (position, FEW_SOLUTIONS, &count, samples, FEW_SOLUTIONS, cancellable))
    return FALSE;
  for (guint i = 0; i < samples->len; i++)
    add_solution (possible, position, &g_array_index (samples, NfGrid, i));
  return count < FEW_SOLUTIONS || probe_unseen (position, possible, cancellable);
}
