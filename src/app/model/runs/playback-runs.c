#include "app/model/runs/playback-private.h"

#include "app/model/base/job.h"

typedef struct
{
  NfRun *run;
  GCancellable *stop;
  NfFrame last;
} Solving;

static void
solving_free (gpointer data)
{
  Solving *solving = data;

  nf_run_unref (solving->run);
  g_object_unref (solving->stop);
  nf_frame_clear (&solving->last);
  g_free (solving);
}

static gpointer
solve_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Solving *solving = data;

  nf_run_execute (solving->run, 0, solving->stop);
  nf_run_read_frame (solving->run, nf_run_get_summary (solving->run).steps, &solving->last,
                     cancellable);
  return data;
}

static void
solved_cb (gpointer owner, gpointer data, const GError *error)
{
  NfPlayback *self = owner;
  Solving *solving = data;

  for (int cell = 0; cell < NF_CELLS; cell++)
    self->peak_heat = MAX (self->peak_heat, solving->last.backtracks_at[cell]);
  nf_playback_read_progress (self);
  if (self->following || self->summary.steps == 0)
    {
      self->playing = self->following = FALSE;
      self->outcome_wanted = TRUE;
      nf_job_cancel (&self->replay_job);
      nf_playback_show_frame (self, &solving->last);
    }
  nf_playback_show_target (self);
  nf_playback_emit_state_changed (self);
}

static void
announce_run (NfPlayback *self)
{
  g_signal_emit_by_name (self, "run-changed");
  g_signal_emit_by_name (self, "progressed");
  g_signal_emit_by_name (self, "frame-changed");
  nf_playback_emit_state_changed (self);
}

void
nf_playback_start (NfPlayback *self, const NfPuzzle *puzzle, NfStartMode start)
{
  static const NfJob job = { solve_in_thread, solved_cb, solving_free, NULL };
  NfRun *run = nf_run_new_steered (puzzle, self->strategy, &(NfSteering){ self->options, NULL });

  nf_playback_drop_run (self);
  g_ptr_array_set_size (self->forks, 0);
  self->run = run;
  self->stop = g_cancellable_new ();
  self->summary = nf_run_get_summary (run);
  self->playing = start == NF_START_WATCHING;
  self->following = start == NF_START_SOLVING;
  nf_run_read_frame (run, 0, &self->frame, NULL);

  Solving *solving = g_new (Solving, 1);

  *solving = (Solving){ .run = nf_run_ref (run), .stop = g_object_ref (self->stop) };
  nf_job_start (&job, self, solving, &self->solver_job);
  announce_run (self);
}

static NfStartMode
get_way_to_go_on (NfPlayback *self)
{
  if (self->playing)
    return NF_START_WATCHING;
  return self->following || self->outcome_wanted ? NF_START_SOLVING : NF_START_PAUSED;
}

void
nf_playback_set_strategy (NfPlayback *self, NfStrategy strategy)
{
  if (strategy == self->strategy)
    return;
  self->strategy = strategy;
  if (self->run != NULL)
    nf_playback_start (self, nf_run_get_puzzle (self->run), get_way_to_go_on (self));
  else
    nf_playback_emit_state_changed (self);
}

void
nf_playback_set_options (NfPlayback *self, const NfLogicOptions *options)
{
  if (options->techniques == self->options.techniques && options->order == self->options.order)
    return;
  self->options = *options;
  if (self->run != NULL && self->strategy == NF_STRATEGY_LOGIC)
    nf_playback_start (self, nf_run_get_puzzle (self->run), get_way_to_go_on (self));
}

void
nf_playback_stop (NfPlayback *self)
{
  nf_job_cancel (&self->branch_job);
  g_cancellable_cancel (self->stop);
  nf_playback_set_motion (self, FALSE, self->following);
  nf_playback_emit_state_changed (self);
}

void
nf_playback_close (NfPlayback *self)
{
  if (self->run == NULL)
    return;
  nf_playback_drop_run (self);
  g_ptr_array_set_size (self->forks, 0);
  announce_run (self);
}

void
nf_run_request_free (gpointer request)
{
  nf_run_unref (*(NfRun **) request);
  g_free (request);
}

static NfPlaybackPlace *
place_new (NfRun *run, guint64 index)
{
  return g_memdup2 (&(NfPlaybackPlace){ nf_run_ref (run), index, 0 }, sizeof (NfPlaybackPlace));
}

static void
return_to (NfPlayback *self, const NfPlaybackPlace *place)
{
  nf_playback_drop_run (self);
  self->run = nf_run_ref (place->run);
  self->strategy = nf_run_get_strategy (place->run);
  self->peak_heat = place->peak_heat;
  self->stop = g_cancellable_new ();
  self->summary = nf_run_get_summary (place->run);
  /* A search that was left under way has been stopped, though its thread may not know yet. */
  if (self->summary.result == NF_RESULT_RUNNING)
    self->summary.result = NF_RESULT_STOPPED;
  self->target = MIN (place->index, self->summary.steps);
  nf_run_read_frame (place->run, self->target, &self->frame, NULL);
  announce_run (self);
}

static gpointer
branch_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const NfPlaybackPlace *branch = data;

  nf_run_execute (branch->run, 0, cancellable);
  return data;
}

static void
branched_cb (gpointer owner, gpointer data, const GError *error)
{
  NfPlayback *self = owner;
  const NfPlaybackPlace *branch = data;
  NfPlaybackPlace *fork = place_new (self->run, branch->index);

  fork->peak_heat = self->peak_heat;
  g_ptr_array_add (self->forks, fork);
  return_to (self, branch);
}

void
nf_playback_take_step (NfPlayback *self, NfStep *step)
{
  static const NfJob job = { branch_in_thread, branched_cb, nf_run_request_free, NULL };

  g_return_if_fail (self->run != NULL);

  const guint64 index = MAX (self->frame.index, 1);
  g_autoptr (NfRun) branch = nf_run_new_branch (self->run, index - 1, step);

  nf_job_start (&job, self, place_new (branch, index), &self->branch_job);
  nf_playback_emit_state_changed (self);
}

gboolean
nf_playback_is_branching (NfPlayback *self)
{
  return self->branch_job != NULL;
}

void
nf_playback_undo_taken_step (NfPlayback *self)
{
  if (self->forks->len == 0)
    return;

  NfPlaybackPlace *fork = g_ptr_array_steal_index (self->forks, self->forks->len - 1);

  return_to (self, fork);
  nf_run_request_free (fork);
}

guint64
nf_playback_get_taken_step (NfPlayback *self)
{
  const NfPlaybackPlace *fork =
      self->forks->len > 0 ? self->forks->pdata[self->forks->len - 1] : NULL;

  return fork != NULL ? fork->index : 0;
}
