#include "app/model/runs/playback-private.h"

#include "app/model/base/job.h"
#include "app/model/base/properties.h"
#include "app/model/base/signals.h"

/* A sign of work for less than this would only flicker. */
#define BRIEF_SECONDS 0.3

G_DEFINE_FINAL_TYPE (NfPlayback, nf_playback, G_TYPE_OBJECT)

enum
{
  PROP_RUNNING = 1,
  PROP_PLAYING,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];
static guint progressed_signal;
static guint frame_changed_signal;
static guint state_changed_signal;

typedef struct
{
  NfRun *run;
  guint64 index;
  NfFrame frame;
} Replay;

static void
replay_free (gpointer data)
{
  Replay *replay = data;

  nf_run_unref (replay->run);
  nf_frame_clear (&replay->frame);
  g_free (replay);
}

void
nf_playback_emit_state_changed (NfPlayback *self)
{
  nf_notify_all (self, properties, N_PROPERTIES);
  g_signal_emit (self, state_changed_signal, 0);
}

void
nf_playback_show_frame (NfPlayback *self, NfFrame *frame)
{
  nf_frame_clear (&self->frame);
  self->frame = *frame;
  frame->step = NULL;
  self->at_outcome = self->outcome_wanted && frame->index == self->target;
  g_signal_emit (self, frame_changed_signal, 0);
}

static gpointer
replay_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Replay *replay = data;

  nf_run_read_frame (replay->run, replay->index, &replay->frame, cancellable);
  return data;
}

static void
replayed_cb (gpointer owner, gpointer data, const GError *error)
{
  Replay *replay = data;

  nf_playback_show_frame (owner, &replay->frame);
  nf_playback_show_target (owner);
}

/* A replay that is under way may finish first: cancelling it at every tick would show nothing. */
void
nf_playback_show_target (NfPlayback *self)
{
  static const NfJob job = { replay_in_thread, replayed_cb, replay_free, NULL };

  const gboolean is_shown =
      self->target == self->frame.index && self->outcome_wanted == self->at_outcome;

  if (self->run == NULL || is_shown || self->replay_job != NULL)
    return;

  if (nf_run_is_quick_to_reach (self->run, self->target))
    {
      NfFrame frame = { 0 };

      nf_run_read_frame (self->run, self->target, &frame, NULL);
      nf_playback_show_frame (self, &frame);
    }
  else
    {
      const Replay replay = { .run = nf_run_ref (self->run), .index = self->target };

      nf_job_start (&job, self, g_memdup2 (&replay, sizeof replay), &self->replay_job);
    }
}

void
nf_playback_set_motion (NfPlayback *self, gboolean playing, gboolean following)
{
  if (playing == self->playing && following == self->following)
    return;
  self->playing = playing;
  self->following = following;
  g_clear_pointer (&self->pace, nf_pace_free);
  nf_playback_emit_state_changed (self);
}

void
nf_playback_read_progress (NfPlayback *self)
{
  const gboolean had_steps = self->summary.steps > 0;

  self->summary = nf_run_get_summary (self->run);
  g_signal_emit (self, progressed_signal, 0);
  if (self->following)
    self->target = self->summary.steps;
  else if (!had_steps)
    self->target = MIN (1, self->summary.steps);
}

void
nf_playback_cancel_moves (NfPlayback *self)
{
  nf_job_cancel (&self->jump_job);
  g_array_set_size (self->moves, 0);
}

void
nf_playback_drop_run (NfPlayback *self)
{
  nf_job_cancel (&self->solver_job);
  nf_job_cancel (&self->stop);
  nf_job_cancel (&self->branch_job);
  nf_job_cancel (&self->replay_job);
  nf_playback_cancel_moves (self);
  g_clear_pointer (&self->run, nf_run_unref);
  nf_frame_clear (&self->frame);
  self->target = self->peak_heat = 0;
  self->playing = self->following = self->at_outcome = self->outcome_wanted = FALSE;
  g_clear_pointer (&self->pace, nf_pace_free);
}

const NfSummary *
nf_playback_get_summary (NfPlayback *self)
{
  return self->run != NULL ? &self->summary : NULL;
}

const NfFrame *
nf_playback_get_frame (NfPlayback *self)
{
  return self->run != NULL ? &self->frame : NULL;
}

NfStep *
nf_playback_get_step_to_show (NfPlayback *self)
{
  NfStep *step = nf_playback_get_frame (self)->step;
  const gboolean is_contradiction = step != NULL && step->kind == NF_STEP_CONTRADICTION;

  return self->at_outcome && !is_contradiction ? NULL : step;
}

gboolean
nf_playback_is_running (NfPlayback *self)
{
  return self->solver_job != NULL || self->branch_job != NULL;
}

gboolean
nf_playback_is_slow (NfPlayback *self)
{
  return self->solver_job != NULL && self->summary.seconds > BRIEF_SECONDS;
}

gboolean
nf_playback_is_moving (NfPlayback *self)
{
  return self->playing || self->following;
}

static void
nf_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NfPlayback *self = NF_PLAYBACK (object);

  g_value_set_boolean (value, id == PROP_RUNNING ? nf_playback_is_running (self) : self->playing);
}

static void
nf_playback_finalize (GObject *object)
{
  nf_playback_drop_run (NF_PLAYBACK (object));
  g_array_unref (NF_PLAYBACK (object)->moves);
  g_ptr_array_unref (NF_PLAYBACK (object)->forks);
  G_OBJECT_CLASS (nf_playback_parent_class)->finalize (object);
}

static void
nf_playback_class_init (NfPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_playback_get_property;
  object_class->finalize = nf_playback_finalize;

  properties[PROP_RUNNING] = nf_param_flag ("running");
  properties[PROP_PLAYING] = nf_param_flag ("playing");
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  nf_signal_new (klass, "run-changed");
  progressed_signal = nf_signal_new (klass, "progressed");
  frame_changed_signal = nf_signal_new (klass, "frame-changed");
  state_changed_signal = nf_signal_new (klass, "state-changed");
  nf_signal_new_with (klass, "jumped", G_TYPE_POINTER);
}

static void
nf_playback_init (NfPlayback *self)
{
  self->strategy = NF_STRATEGY_DEFAULT;
  self->options = nf_logic_default_options;
  self->forks = g_ptr_array_new_with_free_func (nf_run_request_free);
  self->moves = g_array_new (FALSE, FALSE, sizeof (NfPlaybackMove));
}
