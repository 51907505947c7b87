/* The two parts of a run, for the code in solve/ that reads them. */
#pragma once

#include "solve/record.h"
#include "solve/run.h"

typedef struct
{
  guint64 steps;
  guint64 opening_steps;
  /* Both belong to the run, and are NULL until its opening is known. */
  const GPtrArray *opening;
  NfRecord *record;
} NfRunParts;

NfRunParts nf_run_get_parts (NfRun *run);
