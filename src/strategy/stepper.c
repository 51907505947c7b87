#include "strategy/stepper.h"

#include "strategy/clock.h"
#include "strategy/singles.h"

static gboolean
find_single (const NfCandidateSet *candidates, NfSingles kinds, NfSingle *single)
{
  NfPlaceTally tally;

  if ((kinds & NF_SINGLES_NAKED) != 0 && nf_first_naked_single (candidates, single))
    return TRUE;
  if ((kinds & NF_SINGLES_HIDDEN) == 0)
    return FALSE;
  nf_place_tally_init (&tally, candidates);
  return nf_first_hidden_single (candidates, &tally, single);
}

static NfPath *
fill_singles (const NfPuzzle *puzzle, NfSingles kinds)
{
  NfPath *path = nf_path_new (NF_PATH_OPEN, nf_step_array_new ());
  NfPosition position;
  NfSingle single;

  if (kinds == NF_SINGLES_NONE)
    return path;
  nf_position_init (&position, puzzle);
  while (find_single (&position.candidates, kinds, &single))
    {
      g_ptr_array_add (path->steps, nf_single_to_step (single));
      nf_position_place (&position, single.placed.cell, single.placed.digit);
    }
  return path;
}

/* The reasoning with which a strategy opens. It ends in NF_PATH_OPEN where a search takes over. */
static NfPath *
presolve (const NfPuzzle *puzzle, NfStrategy strategy, const NfSteering *steering,
          NfLogicProgressFunc progress, gpointer user_data, GCancellable *cancellable)
{
  if (nf_grid_has_clash (&puzzle->clues))
    return nf_path_new (NF_PATH_NO_SOLUTION, nf_step_array_new ());
  if (strategy != NF_STRATEGY_LOGIC)
    return fill_singles (puzzle, nf_strategy_get (strategy, NF_CHOICE_FIRST));
  return nf_logic_solve (puzzle, steering != NULL ? steering->opening : NULL,
                         steering != NULL ? &steering->options : NULL, progress, user_data,
                         cancellable);
}

/* A search that ends on its last allowed step has not been stopped. */
static void
update_result (NfStepper *stepper)
{
  stepper->result = stepper->search.result;
  if (stepper->result == NF_RESULT_RUNNING && stepper->steps_left == 0)
    stepper->result = NF_RESULT_STOPPED;
}

void
nf_stepper_init (NfStepper *stepper, const NfPuzzle *puzzle, NfStrategy strategy,
                 const NfSteering *steering, guint64 max_steps, NfLogicProgressFunc progress,
                 gpointer user_data, GCancellable *cancellable)
{
  const double start = nf_wall_seconds ();
  const guint64 limit = max_steps != 0 ? max_steps : G_MAXUINT64;
  g_autoptr (NfPath) path = presolve (puzzle, strategy, steering, progress, user_data, cancellable);
  NfPosition position;

  if (path->steps->len > limit)
    {
      g_ptr_array_set_size (path->steps, (int) limit);
      path->end = NF_PATH_STOPPED;
    }
  stepper->presolve = g_ptr_array_ref (path->steps);
  stepper->presolve_counts = (NfCounts){ 0 };
  stepper->steps_left = limit - stepper->presolve->len;

  nf_position_init (&position, puzzle);
  for (guint i = 0; i < stepper->presolve->len; i++)
    {
      const NfStep *step = g_ptr_array_index (stepper->presolve, i);

      nf_step_apply (step, &position);
      stepper->presolve_counts.deductions += step->kind == NF_STEP_DEDUCTION;
      stepper->presolve_counts.guesses += step->kind == NF_STEP_GUESS;
    }

  nf_search_init (&stepper->search, strategy, &position);
  if (path->end == NF_PATH_NO_SOLUTION)
    stepper->search.result = NF_RESULT_NO_SOLUTION;
  else if (path->end == NF_PATH_STOPPED)
    stepper->search.result = NF_RESULT_STOPPED;
  else if (path->end == NF_PATH_STUCK)
    stepper->search.result = NF_RESULT_STUCK;
  stepper->would_help = path->would_help;
  update_result (stepper);
  stepper->seconds = nf_wall_seconds () - start;
}

void
nf_stepper_clear (NfStepper *stepper)
{
  g_clear_pointer (&stepper->presolve, g_ptr_array_unref);
}

static NfDepthSpan
take_steps (NfStepper *stepper, guint64 steps)
{
  const guint64 before = stepper->search.steps;
  const NfDepthSpan span = nf_search_advance (&stepper->search, MIN (steps, stepper->steps_left));

  stepper->steps_left -= stepper->search.steps - before;
  update_result (stepper);
  return span;
}

gboolean
nf_stepper_advance (NfStepper *stepper, NfDepthBatch *batch, GCancellable *cancellable)
{
  if (stepper->result == NF_RESULT_RUNNING && g_cancellable_is_cancelled (cancellable))
    stepper->result = NF_RESULT_STOPPED;
  if (stepper->result != NF_RESULT_RUNNING)
    return FALSE;

  const double start = nf_wall_seconds ();

  if (batch == NULL)
    take_steps (stepper, NF_BATCH_STEPS);
  else
    for (batch->n_slices = 0;
         batch->n_slices < NF_BATCH_SLICES && stepper->result == NF_RESULT_RUNNING;)
      batch->slices[batch->n_slices++] = take_steps (stepper, NF_SLICE_STEPS);
  stepper->seconds += nf_wall_seconds () - start;
  return TRUE;
}

NfSummary
nf_stepper_get_summary (const NfStepper *stepper)
{
  NfSummary summary = {
    .result = stepper->result,
    .steps = stepper->presolve->len + stepper->search.steps,
    .counts = stepper->search.counts,
    .fraction = stepper->result == NF_RESULT_RUNNING ? -1 : 1,
    .seconds = stepper->seconds,
    .grid = nf_search_get_grid (&stepper->search),
    .would_help = stepper->would_help,
  };

  summary.counts.deductions += stepper->presolve_counts.deductions;
  summary.counts.guesses += stepper->presolve_counts.guesses;
  return summary;
}
