#include "compare/comparison.h"

#include "strategy/clock.h"

#include <glib/gi18n.h>

static const double repeat_seconds[] = { [NF_TIMING_PRECISE] = 10e-3, [NF_TIMING_BRISK] = 0.1e-3 };

typedef struct
{
  double started; /* by the thread's clock */
  NfSummaryFunc progress;
  gpointer user_data;
} Measure;

/* The wall clock is the finer, but goes on while other threads run. Some systems count a thread's
 * time in ticks, and have nothing to tell before the first. */
static NfSummary
without_waiting (const Measure *measure, NfSummary summary)
{
  const double worked = nf_thread_seconds () - measure->started;

  if (worked > 0)
    summary.seconds = MIN (summary.seconds, worked);
  return summary;
}

static void
report_progress (const NfSummary *summary, gpointer user_data)
{
  const Measure *measure = user_data;
  const NfSummary corrected = without_waiting (measure, *summary);

  measure->progress (&corrected, measure->user_data);
}

NfSummary
nf_measure (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps, NfTiming timing,
            NfSummaryFunc progress, gpointer user_data, GCancellable *cancellable)
{
  const NfStreamOptions options = { .strategy = strategy, .max_steps = max_steps };
  Measure measure = { nf_thread_seconds (), progress, user_data };
  NfSummary summary = without_waiting (
      &measure, nf_stream_steps (puzzle, &options, NULL, progress != NULL ? report_progress : NULL,
                                 &measure, cancellable));
  const double end = nf_wall_seconds () + repeat_seconds[timing] - summary.seconds;

  while (nf_wall_seconds () < end)
    {
      const NfSummary again = nf_stream_steps (puzzle, &options, NULL, NULL, NULL, cancellable);

      if (g_cancellable_is_cancelled (cancellable))
        break;
      summary.seconds = MIN (summary.seconds, again.seconds);
    }
  return summary;
}

void
nf_comparison_add (NfComparison *totals, const NfComparison *comparison)
{
  totals->lineup = comparison->lineup;
  totals->is_total = TRUE;
  for (int row = 0; row < comparison->lineup.count; row++)
    {
      const NfSummary *summary = &comparison->of[row];
      NfSummary *total = &totals->of[row];

      if (total->result != NF_RESULT_STOPPED)
        total->result = summary->result == NF_RESULT_STOPPED ? NF_RESULT_STOPPED : NF_RESULT_SOLVED;
      total->steps += summary->steps;
      total->counts.deductions += summary->counts.deductions;
      total->counts.guesses += summary->counts.guesses;
      total->counts.backtracks += summary->counts.backtracks;
      total->seconds += summary->seconds;
    }
}

/* Some of its puzzles may have no solution. */
static gboolean
is_finished_total (const NfComparison *comparison, int row)
{
  return comparison->is_total && comparison->of[row].result == NF_RESULT_SOLVED;
}

const char *
nf_comparison_result_id (const NfComparison *comparison, int row)
{
  if (comparison->is_partial)
    return "partial";
  return is_finished_total (comparison, row) ? "finished"
                                             : nf_result_id (comparison->of[row].result);
}

const char *
nf_comparison_result_name (const NfComparison *comparison, int row)
{
  if (comparison->is_partial)
    return _ ("Partial");
  return is_finished_total (comparison, row) ? _ ("Finished")
                                             : nf_result_name (comparison->of[row].result);
}

gboolean
nf_comparison_has_ended (const NfComparison *comparison, int row)
{
  const NfResult result = comparison->of[row].result;

  return result == NF_RESULT_SOLVED || result == NF_RESULT_NO_SOLUTION;
}

gboolean
nf_comparison_is_running (const NfComparison *comparison)
{
  for (int row = 0; row < comparison->lineup.count; row++)
    if (comparison->of[row].result == NF_RESULT_RUNNING)
      return TRUE;
  return FALSE;
}
