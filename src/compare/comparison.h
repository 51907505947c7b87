/* Some strategies' figures side by side, for one puzzle or summed over several. */
#pragma once

#include "compare/lineup.h"
#include "run/stream.h"

typedef struct
{
  NfLineup lineup;
  NfSummary of[NF_MAX_ROWS]; /* by row */
  gboolean is_total;
  gboolean is_partial; /* a total that lacks some of its collection's puzzles */
} NfComparison;

/* How long a very short solve is repeated, to take its fastest time. */
typedef enum
{
  NF_TIMING_PRECISE, /* 10 ms, for one puzzle */
  NF_TIMING_BRISK,   /* 0.1 ms, for each of many */
} NfTiming;

/* Solves for the figures alone. The time leaves out any spent waiting for the processor, so that
 * strategies can be measured at once. @progress may be NULL. */
NfSummary nf_measure (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps,
                      NfTiming timing, NfSummaryFunc progress, gpointer user_data,
                      GCancellable *cancellable);

/* Adds @comparison to @totals, which start zeroed. A total is stopped if any of its runs was, so
 * that it is a lower bound; any other reads as solved, and is called finished. Once it is marked
 * as partial, it is called that instead of either. */
void nf_comparison_add (NfComparison *totals, const NfComparison *comparison);

const char *nf_comparison_result_id (const NfComparison *comparison, int row);
/* Translated. */
const char *nf_comparison_result_name (const NfComparison *comparison, int row);

/* FALSE for a run that is stopped or still going, whose figures are only lower bounds. */
gboolean nf_comparison_has_ended (const NfComparison *comparison, int row);
gboolean nf_comparison_is_running (const NfComparison *comparison);
