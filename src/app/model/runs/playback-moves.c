#include "app/model/runs/playback-private.h"

#include "app/model/base/job.h"

/* After a stall, or while the window was hidden, playing does not leap to catch up. */
#define LONGEST_TICK_SECONDS 0.25

typedef struct
{
  NfRun *run;
  guint64 from;
  NfJumpReport report;
} JumpRequest;

/* Until then there is nowhere to go, and the run keeps to the way it was started. */
static gboolean
has_steps (NfPlayback *self)
{
  return self->run != NULL && self->summary.steps > 0;
}

void
nf_playback_set_playing (NfPlayback *self, gboolean playing)
{
  if (self->run == NULL)
    return;
  if (playing && (self->target == 0 || self->outcome_wanted))
    nf_playback_seek (self, 1);
  nf_playback_cancel_moves (self);
  nf_playback_set_motion (self, playing, FALSE);
}

void
nf_playback_set_speed (NfPlayback *self, guint speed)
{
  if (speed != self->speed)
    g_clear_pointer (&self->pace, nf_pace_free);
  self->speed = speed;
}

/* Beyond the last step of a run that has ended lies its outcome. */
static void
aim_at (NfPlayback *self, guint64 index)
{
  self->target = MIN (index, self->summary.steps);
  self->outcome_wanted = index > self->target && !nf_playback_is_running (self);
}

static void
pause_at (NfPlayback *self, guint64 index)
{
  aim_at (self, index);
  nf_job_cancel (&self->replay_job);
  nf_playback_set_motion (self, FALSE, FALSE);
  nf_playback_show_target (self);
}

void
nf_playback_seek (NfPlayback *self, guint64 index)
{
  if (!has_steps (self))
    return;
  nf_playback_cancel_moves (self);
  pause_at (self, index);
}

void
nf_playback_seek_last (NfPlayback *self)
{
  nf_playback_seek (self, G_MAXUINT64);
  nf_playback_set_motion (self, FALSE, nf_playback_is_running (self));
}

static gpointer
jump_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  JumpRequest *request = data;
  NfJumpReport *report = &request->report;
  g_auto (NfFrame) frame = { 0 };

  report->to = nf_run_find_jump (request->run, request->from, report->jump, cancellable);
  if (report->to != 0 && report->jump == NF_JUMP_DEAD_END
      && nf_run_read_frame (request->run, request->from, &frame, cancellable) && frame.depth > 0)
    report->cost = report->to - frame.guesses[frame.depth - 1].step + 1;
  return data;
}

static void make_moves (NfPlayback *self);

static void
jumped_cb (gpointer owner, gpointer data, const GError *error)
{
  NfPlayback *self = owner;
  JumpRequest *request = data;

  if (request->report.to != 0)
    {
      nf_playback_read_progress (self);
      pause_at (self, request->report.to);
    }
  g_signal_emit_by_name (self, "jumped", &request->report);
  make_moves (self);
}

static void
start_jump (NfPlayback *self, NfJump jump)
{
  static const NfJob job = { jump_in_thread, jumped_cb, nf_run_request_free, NULL };

  nf_playback_set_motion (self, FALSE, FALSE);

  JumpRequest *request = g_new (JumpRequest, 1);
  *request = (JumpRequest){ nf_run_ref (self->run), self->target, { .jump = jump } };
  nf_job_start (&job, self, request, &self->jump_job);
}

static void
make_moves (NfPlayback *self)
{
  while (self->jump_job == NULL && self->moves->len > 0)
    {
      const NfPlaybackMove move = g_array_index (self->moves, NfPlaybackMove, 0);

      g_array_remove_index (self->moves, 0);
      if (move.is_jump)
        start_jump (self, move.jump);
      else
        pause_at (self, MAX (0, (gint64) self->target + move.steps));
    }
}

static void
add_move (NfPlayback *self, NfPlaybackMove move)
{
  if (!has_steps (self))
    return;
  g_array_append_val (self->moves, move);
  make_moves (self);
}

void
nf_playback_step (NfPlayback *self, int steps)
{
  add_move (self, (NfPlaybackMove){ .steps = steps });
}

void
nf_playback_jump (NfPlayback *self, NfJump jump)
{
  add_move (self, (NfPlaybackMove){ .is_jump = TRUE, .jump = jump });
}

static void
move_playhead (NfPlayback *self, gint64 now_us)
{
  if (self->target == 0)
    return;
  if (self->pace == NULL)
    {
      self->pace = nf_pace_new (self->run, self->speed, self->target);
      self->last_tick_us = now_us;
    }

  const double elapsed = (double) (now_us - self->last_tick_us) / G_USEC_PER_SEC;

  self->last_tick_us = now_us;
  aim_at (self,
          nf_pace_advance (self->pace, MIN (elapsed, LONGEST_TICK_SECONDS), self->summary.steps));
}

gboolean
nf_playback_is_hurried (NfPlayback *self)
{
  return self->following || (self->pace != NULL && nf_pace_is_hurried (self->pace));
}

void
nf_playback_advance (NfPlayback *self, gint64 now_us)
{
  if (nf_playback_is_running (self))
    nf_playback_read_progress (self);
  if (self->playing)
    move_playhead (self, now_us);
  nf_playback_show_target (self);
  if (self->playing && self->outcome_wanted)
    nf_playback_set_motion (self, FALSE, FALSE);
}
