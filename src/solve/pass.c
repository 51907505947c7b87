#include "solve/pass.h"

#include "solve/clock.h"
#include "solve/strategy-private.h"

static NfPath *
find_opening (const NfPuzzle *puzzle, NfStrategy strategy, NfLogicProgressFunc progress,
              gpointer user_data, GCancellable *cancellable)
{
  if (nf_cells_is_empty (nf_grid_clashing_cells (&puzzle->clues)))
    return nf_strategy_opening (strategy) (puzzle, progress, user_data, cancellable);

  NfPath *path = nf_open_with_nothing (puzzle, NULL, NULL, NULL);

  path->end = NF_PATH_NO_SOLUTION;
  return path;
}

/* A search that ends on its last allowed step has not been stopped. */
static void
update_result (NfPass *pass)
{
  pass->result = pass->search.result;
  if (pass->result == NF_RESULT_RUNNING && pass->steps_left == 0)
    pass->result = NF_RESULT_STOPPED;
}

void
nf_pass_init (NfPass *pass, const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps,
              NfLogicProgressFunc progress, gpointer user_data, GCancellable *cancellable)
{
  const double start = nf_wall_seconds ();
  const guint64 limit = max_steps != 0 ? max_steps : G_MAXUINT64;
  g_autoptr (NfPath) path = find_opening (puzzle, strategy, progress, user_data, cancellable);
  NfPosition position;

  if (path->steps->len > limit)
    {
      g_ptr_array_set_size (path->steps, (int) limit);
      path->end = NF_PATH_STOPPED;
    }
  pass->opening = g_ptr_array_ref (path->steps);
  pass->opening_counts = (NfCounts){ 0 };
  pass->steps_left = limit - pass->opening->len;

  nf_position_init (&position, puzzle);
  for (guint i = 0; i < pass->opening->len; i++)
    {
      const NfStep *step = g_ptr_array_index (pass->opening, i);

      nf_step_apply (step, &position);
      pass->opening_counts.deductions += step->kind == NF_STEP_DEDUCTION;
    }

  nf_search_init (&pass->search, nf_strategy_search_method (strategy), &position);
  if (path->end == NF_PATH_NO_SOLUTION)
    pass->search.result = NF_RESULT_NO_SOLUTION;
  else if (path->end == NF_PATH_STOPPED)
    pass->search.result = NF_RESULT_STOPPED;
  update_result (pass);
  pass->seconds = nf_wall_seconds () - start;
}

void
nf_pass_clear (NfPass *pass)
{
  g_clear_pointer (&pass->opening, g_ptr_array_unref);
}

static NfDepthSpan
take_steps (NfPass *pass, guint64 steps)
{
  const guint64 before = pass->search.steps;
  const NfDepthSpan span = nf_search_advance (&pass->search, MIN (steps, pass->steps_left));

  pass->steps_left -= pass->search.steps - before;
  update_result (pass);
  return span;
}

gboolean
nf_pass_advance (NfPass *pass, NfBatch *batch, GCancellable *cancellable)
{
  if (pass->result == NF_RESULT_RUNNING && g_cancellable_is_cancelled (cancellable))
    pass->result = NF_RESULT_STOPPED;
  if (pass->result != NF_RESULT_RUNNING)
    return FALSE;

  const double start = nf_wall_seconds ();

  if (batch == NULL)
    take_steps (pass, NF_BATCH_STEPS);
  else
    for (batch->n_slices = 0;
         batch->n_slices < NF_BATCH_SLICES && pass->result == NF_RESULT_RUNNING;)
      batch->slices[batch->n_slices++] = take_steps (pass, NF_SLICE_STEPS);
  pass->seconds += nf_wall_seconds () - start;
  return TRUE;
}

NfSummary
nf_pass_get_summary (const NfPass *pass)
{
  NfSummary summary = {
    .result = pass->result,
    .steps = pass->opening->len + pass->search.steps,
    .counts = pass->search.counts,
    .fraction = pass->result == NF_RESULT_RUNNING ? -1 : 1,
    .seconds = pass->seconds,
    .grid = nf_search_get_grid (&pass->search),
  };

  summary.counts.deductions += pass->opening_counts.deductions;
  return summary;
}
