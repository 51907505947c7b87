/* The two parts of a run, for the code in run/ that reads them. */
#pragma once

#include "run/checkpoints.h"
#include "run/run.h"

typedef struct
{
  guint64 steps;
  guint64 presolve_steps;
  /* Both belong to the run, and are NULL until its presolve is known. */
  const GPtrArray *presolve;
  NfCheckpoints *checkpoints;
} NfRunParts;

NfRunParts nf_run_get_parts (NfRun *run);

/* Advances @search to the step that takes back its latest open guess. FALSE where the run has no
 * such step so far, or when cancelled. */
gboolean nf_run_skip_subtree (const NfRunParts *parts, NfSearch *search, GCancellable *cancellable);
