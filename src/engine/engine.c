#include "engine/engine.h"

#include "engine/careful.h"
#include "engine/paths.h"

enum
{
  /* Up to this many solutions, listing them all is quicker than probing candidates. */
  FEW_SOLUTIONS = 64,
  PROBES_AT_ONCE = 32
};

/* Appends positions that share out between them every solution of @position but @solution: one for
 * each cell in which a solution can first differ from it. The last ones are the most filled in. */
static void
split_around (GArray *parts, NfPosition position, const NfGrid *solution)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (position.grid.digits[cell] == 0)
      {
        position.candidates.in[cell] &= ~nf_digit_bit (solution->digits[cell]);
        if (position.candidates.in[cell] != 0)
          g_array_append_val (parts, position);
        nf_position_place (&position, cell, solution->digits[cell]);
      }
}

static void
keep_samples (const NfBatch *batch, guint count)
{
  if (batch->samples != NULL)
    g_array_set_size (batch->samples, count);
}

/* Counts one puzzle of @batch, on which the kernel stalled. The careful search settles it or finds
 * one solution, and the kernel goes on from there: so every stall is followed by progress. */
static gboolean
count_stalled (NfKernel *kernel, const NfBatch *batch, gsize index)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NfPosition));
  NfSolutions *total = &batch->results[index];
  NfSolutions found = { .count = NF_COUNT_STALLED };
  NfPosition part;
  NfBatch rest = *batch;

  if (batch->grids != NULL)
    nf_position_init_from_grid (&part, &batch->grids[index]);
  else
    part = batch->positions[index];
  rest.grids = NULL;
  rest.positions = &part;
  rest.n_puzzles = 1;
  rest.results = &found;

  for (total->count = 0;;)
    {
      if (found.count == NF_COUNT_STALLED)
        {
          keep_samples (batch, MIN (total->count, batch->max_samples));
          if (!nf_careful_solve (&part, &found, batch->cancellable))
            return FALSE;
          if (found.count > 0)
            split_around (parts, part, &found.solution);
          if (found.count > 0 && total->count < batch->max_samples)
            g_array_append_val (batch->samples, found.solution);
        }
      if (found.count > 0)
        total->solution = found.solution;
      total->count += found.count;
      if (total->count == batch->limit || parts->len == 0)
        return TRUE;

      part = g_array_index (parts, NfPosition, parts->len - 1);
      g_array_set_size (parts, parts->len - 1);
      rest.limit = batch->limit - total->count;
      if (!kernel (&rest))
        return FALSE;
    }
}

static gboolean
run_batch (NfBatch batch)
{
  NfKernel *kernel = nf_engine_path ()->kernel;

  batch.limit = MIN (batch.limit, NF_COUNT_STALLED - 1);
  for (gsize left = batch.n_puzzles; left > 0; left -= batch.n_puzzles)
    {
      batch.n_puzzles = MIN (left, NF_BATCH_MAX_PUZZLES);
      if (!kernel (&batch))
        return FALSE;
      for (gsize i = 0; i < batch.n_puzzles; i++)
        if (batch.results[i].count == NF_COUNT_STALLED && !count_stalled (kernel, &batch, i))
          return FALSE;

      batch.results += batch.n_puzzles;
      if (batch.grids != NULL)
        batch.grids += batch.n_puzzles;
      else
        batch.positions += batch.n_puzzles;
    }
  return TRUE;
}

gboolean
nf_engine_count (const NfPosition *positions, gsize n_positions, guint limit, NfSolutions *results,
                 GCancellable *cancellable)
{
  return run_batch ((NfBatch){
      .positions = positions,
      .n_puzzles = n_positions,
      .limit = limit,
      .results = results,
      .cancellable = cancellable,
  });
}

gboolean
nf_engine_count_grids (const NfGrid *grids, gsize n_grids, guint limit, NfSolutions *results,
                       GCancellable *cancellable)
{
  return run_batch ((NfBatch){
      .grids = grids,
      .n_puzzles = n_grids,
      .limit = limit,
      .results = results,
      .cancellable = cancellable,
  });
}

gboolean
nf_engine_sample (const NfPosition *position, guint limit, guint *count, GArray *samples,
                  guint max_samples, GCancellable *cancellable)
{
  NfSolutions result = { 0 };
  const NfBatch batch = {
    .positions = position,
    .n_puzzles = 1,
    .limit = limit,
    .results = &result,
    .samples = samples,
    .max_samples = max_samples,
    .cancellable = cancellable,
  };

  g_array_set_size (samples, 0);

  const gboolean finished = run_batch (batch);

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
