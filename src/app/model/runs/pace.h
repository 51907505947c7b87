/* How fast a run is played: so many steps a second, or at the speed Auto.
 *
 * Auto stays on a deduction for as long as its text takes to read, moves briskly through singles,
 * and speeds up through a search, so that the run ends within two minutes. Only where the reading
 * alone would take longer is that cut short, each step by the same share. */
#pragma once

#include "run/run.h"

enum
{
  NF_SPEED_AUTO = 0
};

typedef struct NfPace NfPace;

/* For playing @run, which has a step, from @start onwards. @speed is in steps a second. A search
 * begins slowly wherever @start lies, so that it can be followed after a pause. */
NfPace *nf_pace_new (NfRun *run, guint speed, guint64 start);
void nf_pace_free (NfPace *pace);

/* Lets @seconds pass, and returns the step that is due, where the run has @steps so far. That is
 * @steps + 1 once the last has had its time. */
guint64 nf_pace_advance (NfPace *pace, double seconds, guint64 steps);
/* Whether the step that is due passes too quickly to be read out. */
gboolean nf_pace_is_hurried (const NfPace *pace);

/* For text in words, in Chinese characters, or in both. */
double nf_reading_seconds (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPace, nf_pace_free)
