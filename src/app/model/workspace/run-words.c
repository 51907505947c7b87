#include "app/model/workspace/run-words.h"

#include "words/numbers.h"

#include <glib/gi18n.h>

static char *
format_unbroken_duration (double seconds)
{
  g_autofree char *duration = nf_format_duration (seconds);
  GString *text = g_string_new (duration);

  g_string_replace (text, " ", "\u00a0", 0);
  return g_string_free (text, FALSE);
}

static char *
describe_running (const NfSummary *summary, NfVerdictKind verdict, const char *time)
{
  if (verdict == NF_VERDICT_NONE)
    return g_strdup_printf (_ ("This puzzle has no solution. Searching all the same… %s"), time);
  if (summary->fraction >= 0)
    return g_strdup_printf (_ ("Solving… %d%%"), (int) (100 * summary->fraction));
  /* Translators: the time so far. */
  return g_strdup_printf (_ ("Solving… %s"), time);
}

char *
nf_workspace_describe_run (const NfWorkspace *workspace)
{
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);
  const NfVerdict *known = nf_assessment_get_verdict (workspace->assessment);
  const NfVerdictKind verdict = known != NULL ? known->kind : NF_VERDICT_UNIQUE;

  if (summary == NULL)
    return NULL;

  const gulong plural = nf_plural_for (summary->steps);
  g_autofree char *steps = nf_format_count (summary->steps);
  g_autofree char *time = format_unbroken_duration (summary->seconds);

  /* Translators: in these, a number of steps and then the time that they took. */
  switch (summary->result)
    {
    case NF_RESULT_SOLVED:
      if (verdict == NF_VERDICT_MULTIPLE)
        return g_strdup_printf (ngettext ("Solved in %s step, %s. This answer is one of several.",
                                          "Solved in %s steps, %s. This answer is one of several.",
                                          plural),
                                steps, time);
      return g_strdup_printf (ngettext ("Solved in %s step, %s", "Solved in %s steps, %s", plural),
                              steps, time);
    case NF_RESULT_NO_SOLUTION:
      return g_strdup_printf (ngettext ("No solution: shown in %s step, %s",
                                        "No solution: shown in %s steps, %s", plural),
                              steps, time);
    case NF_RESULT_STOPPED:
      if (verdict == NF_VERDICT_NONE)
        return g_strdup_printf (
            ngettext ("Stopped after %s step, %s. This puzzle has no solution.",
                      "Stopped after %s steps, %s. This puzzle has no solution.", plural),
            steps, time);
      return g_strdup_printf (
          ngettext ("Stopped after %s step, %s", "Stopped after %s steps, %s", plural), steps,
          time);
    case NF_RESULT_STUCK:
      return nf_describe_stuck (summary->would_help);
    case NF_RESULT_RUNNING:
      break;
    }
  return describe_running (summary, verdict, time);
}
