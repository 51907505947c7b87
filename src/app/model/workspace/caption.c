#include "app/model/workspace/caption.h"

#include "words/numbers.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

gboolean
nf_workspace_tells_of_run (const NfWorkspace *workspace)
{
  return workspace->mode == NF_MODE_EXPLAIN
         && (workspace->shown_step->step == NULL || workspace->playback->at_outcome
             || workspace->playback->following);
}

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
  const NfVerdict *known = workspace->assessment->verdict;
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

static gboolean
is_before_first_step (NfPlayback *playback)
{
  return nf_playback_get_summary (playback)->steps > 0 && !playback->at_outcome
         && !playback->following;
}

static const char *
get_run_title (NfPlayback *playback)
{
  if (is_before_first_step (playback))
    return _ ("The Puzzle");
  if (playback->at_outcome)
    return nf_result_name (nf_playback_get_summary (playback)->result);
  return _ ("Solving…");
}

static char *
get_run_text (const NfWorkspace *workspace)
{
  if (workspace->veiled)
    return g_strdup (_ ("You have not finished this puzzle. Your game stays in Play."));
  if (!is_before_first_step (workspace->playback))
    return nf_workspace_describe_run (workspace);
  if (workspace->explains_game)
    return g_strdup (_ ("Your game as it stands, before the first step."));
  return g_strdup (_ ("The clues as given, before the first step."));
}

/* Empty unless an aid is on show. */
static NfAidPage
describe_aid (const NfWorkspace *workspace)
{
  NfAidPage page = { 0 };

  if (workspace->mode == NF_MODE_PLAY && workspace->aid != NULL)
    nf_aid_describe (workspace->aid, &page);
  return page;
}

char *
nf_workspace_get_title (const NfWorkspace *workspace)
{
  const NfStep *step = workspace->shown_step->step;
  g_auto (NfAidPage) page = describe_aid (workspace);

  if (workspace->veiled)
    return g_strdup (_ ("Show the Solution?"));
  if (nf_workspace_tells_of_run (workspace))
    return g_strdup (get_run_title (workspace->playback));
  return g_strdup (step != NULL && !page.hides_technique ? nf_step_title (step) : page.title);
}

char *
nf_workspace_get_text (const NfWorkspace *workspace)
{
  const NfStep *step = workspace->shown_step->step;
  g_auto (NfAidPage) page = describe_aid (workspace);

  if (nf_workspace_tells_of_run (workspace))
    return get_run_text (workspace);
  if (page.text != NULL)
    return g_steal_pointer (&page.text);
  return step != NULL ? nf_step_reason (step, &workspace->shown_step->position) : NULL;
}

char *
nf_workspace_get_claim (const NfWorkspace *workspace)
{
  const NfStep *step = workspace->shown_step->step;

  if (step == NULL || nf_workspace_tells_of_run (workspace))
    return nf_workspace_get_title (workspace);
  return nf_step_claim (step);
}

char *
nf_workspace_get_caption (const NfWorkspace *workspace)
{
  const int link = workspace->shown_step->link;
  const NfStep *step = workspace->shown_step->step;
  g_auto (NfAidPage) page = describe_aid (workspace);

  if (page.spoken != NULL && link == NF_NO_LINK)
    return g_steal_pointer (&page.spoken);
  if (step == NULL || nf_workspace_tells_of_run (workspace))
    return nf_workspace_get_text (workspace);

  g_autofree char *title = nf_workspace_get_title (workspace);
  g_autofree char *text = link == NF_NO_LINK
                              ? nf_workspace_get_text (workspace)
                              : nf_step_link_text (step, &workspace->shown_step->position, link);
  if (link != NF_NO_LINK)
    return g_strdup_printf (_ ("Link %u: %s"), (guint) link + 1, text);
  /* Translators: a technique's name, and the reason for the step. */
  return g_strdup_printf (_ ("%s: %s"), title, text);
}
