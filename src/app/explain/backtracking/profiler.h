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

NfProfiler *nf_profiler_new (NfPlayback *playback);

NfStepRange nf_profiler_get_range (NfProfiler *self);
void nf_profiler_set_range (NfProfiler *self, NfStepRange range);

/* With none, as at first, nothing is worked out. */
void nf_profiler_set_columns (NfProfiler *self, guint columns);

/* (transfer none) (nullable): the latest, which may be of an earlier range of the same run. */
const NfProfile *nf_profiler_get_profile (NfProfiler *self);
