#include "run/cursor.h"
#include "run/run-private.h"
#include "strategy/clock.h"

struct NfRun
{
  NfPuzzle puzzle;
  NfStrategy strategy;
  NfSteering steering;

  GMutex lock; /* guards all that follows */
  NfSummary summary;
  double started; /* by the wall clock; 0 until then */
  GPtrArray *presolve;
  NfCheckpoints *checkpoints;
};

NfRun *
nf_run_new (const NfPuzzle *puzzle, NfStrategy strategy)
{
  return nf_run_new_steered (puzzle, strategy, &(NfSteering){ nf_logic_default_options, NULL });
}

NfRun *
nf_run_new_steered (const NfPuzzle *puzzle, NfStrategy strategy, const NfSteering *steering)
{
  NfRun *run = g_atomic_rc_box_new0 (NfRun);

  run->puzzle = *puzzle;
  run->strategy = strategy;
  run->steering = *steering;
  if (steering->opening != NULL)
    g_ptr_array_ref (steering->opening);
  g_mutex_init (&run->lock);
  run->summary = (NfSummary){ .result = NF_RESULT_RUNNING, .fraction = -1, .grid = puzzle->clues };
  return run;
}

static gboolean
keep_step (const NfFrame *frame, gpointer steps)
{
  g_ptr_array_add (steps, nf_step_ref (frame->step));
  return TRUE;
}

NfRun *
nf_run_new_branch (NfRun *run, guint64 n_kept, NfStep *step)
{
  g_autoptr (GPtrArray) opening = nf_step_array_new ();

  nf_run_visit (run, 1, n_kept, keep_step, opening, NULL);
  g_ptr_array_add (opening, nf_step_ref (step));
  return nf_run_new_steered (&run->puzzle, NF_STRATEGY_LOGIC,
                             &(NfSteering){ run->steering.options, opening });
}

NfRun *
nf_run_ref (NfRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static void
clear_run (gpointer data)
{
  NfRun *run = data;

  g_clear_pointer (&run->steering.opening, g_ptr_array_unref);
  g_clear_pointer (&run->presolve, g_ptr_array_unref);
  g_clear_pointer (&run->checkpoints, nf_checkpoints_free);
  g_mutex_clear (&run->lock);
}

void
nf_run_unref (NfRun *run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

const NfPuzzle *
nf_run_get_puzzle (const NfRun *run)
{
  return &run->puzzle;
}

NfStrategy
nf_run_get_strategy (const NfRun *run)
{
  return run->strategy;
}

static void
publish_progress (guint steps, double fraction, gpointer user_data)
{
  NfRun *run = user_data;

  g_mutex_lock (&run->lock);
  run->summary.counts.deductions = steps;
  run->summary.fraction = fraction;
  g_mutex_unlock (&run->lock);
}

static void
publish_stepper (NfRun *run, const NfStepper *stepper)
{
  const NfSummary summary = nf_stepper_get_summary (stepper);

  g_mutex_lock (&run->lock);
  if (run->presolve == NULL)
    {
      run->presolve = g_ptr_array_ref (stepper->presolve);
      run->checkpoints = nf_checkpoints_new (&stepper->search);
    }
  run->summary = summary;
  g_mutex_unlock (&run->lock);
}

void
nf_run_execute (NfRun *run, guint64 max_steps, GCancellable *cancellable)
{
  g_auto (NfStepper) stepper = { 0 };
  NfDepthBatch batch;

  g_return_if_fail (run->started == 0);

  g_mutex_lock (&run->lock);
  run->started = nf_wall_seconds ();
  g_mutex_unlock (&run->lock);

  nf_stepper_init (&stepper, &run->puzzle, run->strategy, &run->steering, max_steps,
                   publish_progress, run, cancellable);
  publish_stepper (run, &stepper);
  while (nf_stepper_advance (&stepper, &batch, cancellable))
    {
      nf_checkpoints_append (run->checkpoints, &stepper.search, &batch);
      publish_stepper (run, &stepper);
    }
  publish_stepper (run, &stepper);
}

NfSummary
nf_run_get_summary (NfRun *run)
{
  g_mutex_lock (&run->lock);
  NfSummary summary = run->summary;

  /* The clock goes on while logic is deep in one step. */
  if (run->presolve == NULL && run->started != 0)
    summary.seconds = nf_wall_seconds () - run->started;
  g_mutex_unlock (&run->lock);
  return summary;
}

NfRunParts
nf_run_get_parts (NfRun *run)
{
  g_mutex_lock (&run->lock);
  const NfRunParts parts = {
    .steps = run->summary.steps,
    .presolve_steps = run->presolve != NULL ? run->presolve->len : 0,
    .presolve = run->presolve,
    .checkpoints = run->checkpoints,
  };
  g_mutex_unlock (&run->lock);
  return parts;
}

guint64
nf_run_count_opening_steps (NfRun *run)
{
  return nf_run_get_parts (run).presolve_steps;
}

gboolean
nf_run_is_quick_to_reach (NfRun *run, guint64 index)
{
  const NfRunParts parts = nf_run_get_parts (run);

  index = MIN (index, parts.steps);
  return index <= parts.presolve_steps
         || nf_checkpoints_is_quick_to_reach (parts.checkpoints, index - 1 - parts.presolve_steps);
}

static gboolean
keep_frame (const NfFrame *frame, gpointer copy)
{
  *(NfFrame *) copy = *frame;
  nf_step_ref (frame->step);
  return FALSE;
}

gboolean
nf_run_read_frame (NfRun *run, guint64 index, NfFrame *frame, GCancellable *cancellable)
{
  *frame = (NfFrame){ 0 };
  g_return_val_if_fail (index <= nf_run_get_parts (run).steps, FALSE);

  nf_position_init (&frame->before, &run->puzzle);
  frame->after = frame->before;
  return index == 0 || nf_run_visit (run, index, 1, keep_frame, frame, cancellable);
}

gboolean
nf_run_visit (NfRun *run, guint64 first, guint64 count, NfFrameFunc visit, gpointer user_data,
              GCancellable *cancellable)
{
  const NfRunParts parts = nf_run_get_parts (run);
  g_auto (NfCursor) cursor = { 0 };

  g_return_val_if_fail (first >= 1, FALSE);
  if (first > parts.steps || count == 0)
    return TRUE;

  nf_cursor_init (&cursor, &run->puzzle, parts.presolve);
  if (!nf_checkpoints_seek (parts.checkpoints, first - 1 - MIN (first - 1, parts.presolve_steps),
                            &cursor.search, cancellable))
    return FALSE;
  if (first > parts.presolve_steps)
    nf_cursor_skip_to_search (&cursor);
  else
    nf_cursor_skip_presolve (&cursor, first - 1);
  for (; count > 0 && cursor.frame.index < parts.steps; count--)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      nf_cursor_step (&cursor);
      if (!visit (&cursor.frame, user_data))
        break;
    }
  return TRUE;
}
