#include "app/explain/backtracking/profiler.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"

G_DEFINE_FINAL_TYPE (NfProfiler, nf_profiler, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  NfRun *run;
  NfStepRange range;
  guint columns;
} ProfileRequest;

static gpointer
profile_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  ProfileRequest *request = data;

  return nf_profile_new (request->run, request->range.first, request->range.count, request->columns,
                         cancellable);
}

static void catch_up (NfProfiler *self);

static void
profiled_cb (gpointer owner, gpointer profile, const GError *error)
{
  NfProfiler *self = owner;

  g_free (self->profile);
  self->profile = profile;
  g_signal_emit (self, changed_signal, 0);
  catch_up (self);
}

static gboolean
is_up_to_date (NfProfiler *self)
{
  const NfProfile *profile = self->profile;

  return profile != NULL && profile->first == self->range.first
         && profile->count == self->range.count
         && profile->n_columns == MIN (self->columns, self->range.count);
}

/* Lets a job that is under way finish first: a growing run would otherwise never be drawn. */
static void
catch_up (NfProfiler *self)
{
  static const NfJob job = { profile_in_thread, profiled_cb, nf_run_request_free, g_free };
  NfRun *run = self->playback->run;

  if (run == NULL || self->columns == 0 || self->job != NULL || is_up_to_date (self))
    return;

  ProfileRequest *request = g_new (ProfileRequest, 1);

  *request = (ProfileRequest){ nf_run_ref (run), self->range, self->columns };
  nf_job_start (&job, self, request, &self->job);
}

static gboolean
is_same_range (NfStepRange a, NfStepRange b)
{
  return a.first == b.first && a.count == b.count && a.total == b.total;
}

static void
follow_to (NfProfiler *self, NfStepRange range)
{
  if (is_same_range (range, self->range))
    return;
  self->range = range;
  catch_up (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
run_changed_cb (NfProfiler *self)
{
  nf_job_cancel (&self->job);
  g_clear_pointer (&self->profile, g_free);
  self->range = NF_EMPTY_STEP_RANGE;
  catch_up (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
progressed_cb (NfProfiler *self)
{
  const NfSummary *summary = nf_playback_get_summary (self->playback);

  if (summary != NULL)
    follow_to (self, nf_step_range_grow (self->range, summary->steps + 1));
}

static void
frame_changed_cb (NfProfiler *self)
{
  const NfFrame *frame = nf_playback_get_frame (self->playback);

  /* A playhead that only rides the end of a growing run must not take the view along. */
  if (frame != NULL && !self->playback->following)
    follow_to (self, nf_step_range_reveal (self->range, frame->index));
}

NfProfiler *
nf_profiler_new (NfPlayback *playback)
{
  NfProfiler *self = g_object_new (NF_TYPE_PROFILER, NULL);

  self->playback = g_object_ref (playback);
  nf_observe (playback, "run-changed", run_changed_cb, self);
  nf_observe (playback, "progressed", progressed_cb, self);
  nf_observe (playback, "frame-changed", frame_changed_cb, self);
  progressed_cb (self);
  return self;
}

void
nf_profiler_set_range (NfProfiler *self, NfStepRange range)
{
  if (!is_same_range (range, self->range))
    nf_job_cancel (&self->job);
  follow_to (self, range);
}

void
nf_profiler_set_columns (NfProfiler *self, guint columns)
{
  if (columns == self->columns)
    return;
  self->columns = columns;
  nf_job_cancel (&self->job);
  catch_up (self);
}

static void
nf_profiler_dispose (GObject *object)
{
  NfProfiler *self = NF_PROFILER (object);

  g_clear_object (&self->playback);
  g_clear_pointer (&self->profile, g_free);
  G_OBJECT_CLASS (nf_profiler_parent_class)->dispose (object);
}

static void
nf_profiler_class_init (NfProfilerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_profiler_dispose;
  changed_signal = nf_signal_new (klass, "changed");
}

static void
nf_profiler_init (NfProfiler *self)
{
  self->range = NF_EMPTY_STEP_RANGE;
}
