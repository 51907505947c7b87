/* Keeps the depths of a range of the run on show up to date, in the background. The range follows
 * the run as it grows and the playhead as it moves.
 *
 * Signals:
 *   changed  the range or the profile differs */
#pragma once

#include "app/explain/backtracking/step-range.h"
#include "app/model/runs/playback.h"
#include "run/profile.h"

#define NF_TYPE_PROFILER (nf_profiler_get_type ())
G_DECLARE_FINAL_TYPE (NfProfiler, nf_profiler, NF, PROFILER, GObject)

/* Only the functions below change it. */
struct _NfProfiler
{
  GObject parent_instance;
  NfStepRange range;
  NfProfile *profile; /* (nullable) the latest, which may be of an earlier range of the same run */

  /*< private >*/
  NfPlayback *playback;
  guint columns;
  GCancellable *job;
};

NfProfiler *nf_profiler_new (NfPlayback *playback);

void nf_profiler_set_range (NfProfiler *self, NfStepRange range);

/* With none, as at first, nothing is worked out. */
void nf_profiler_set_columns (NfProfiler *self, guint columns);
