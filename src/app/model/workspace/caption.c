#include "app/model/workspace/caption.h"

#include "app/model/workspace/run-words.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

gboolean
nf_workspace_tells_of_run (const NfWorkspace *workspace)
{
  return nf_workspace_get_mode (workspace) == NF_MODE_EXPLAIN
         && (nf_shown_step_get_step (workspace->shown_step) == NULL
             || nf_playback_is_at_outcome (workspace->playback)
             || nf_playback_is_following (workspace->playback));
}

static gboolean
is_before_first_step (NfPlayback *playback)
{
  return nf_playback_get_summary (playback)->steps > 0 && !nf_playback_is_at_outcome (playback)
         && !nf_playback_is_following (playback);
}

static const char *
get_run_title (NfPlayback *playback)
{
  if (is_before_first_step (playback))
    return _ ("The Puzzle");
  if (nf_playback_is_at_outcome (playback))
    return nf_result_name (nf_playback_get_summary (playback)->result);
  return _ ("Solving…");
}

static char *
get_run_text (const NfWorkspace *workspace)
{
  if (nf_workspace_is_veiled (workspace))
    return g_strdup (_ ("You have not finished this puzzle. Your game stays in Play."));
  if (!is_before_first_step (workspace->playback))
    return nf_workspace_describe_run (workspace);
  if (nf_workspace_explains_game (workspace))
    return g_strdup (_ ("Your game as it stands, before the first step."));
  return g_strdup (_ ("The clues as given, before the first step."));
}

/* Empty unless an aid is on show. */
static NfAidPage
describe_aid (const NfWorkspace *workspace)
{
  NfAidPage page = { 0 };

  if (nf_workspace_get_mode (workspace) == NF_MODE_PLAY && nf_workspace_get_aid (workspace) != NULL)
    nf_aid_describe (nf_workspace_get_aid (workspace), &page);
  return page;
}

char *
nf_workspace_get_title (const NfWorkspace *workspace)
{
  const NfStep *step = nf_shown_step_get_step (workspace->shown_step);
  g_auto (NfAidPage) page = describe_aid (workspace);

  if (nf_workspace_is_veiled (workspace))
    return g_strdup (_ ("Show the Solution?"));
  if (nf_workspace_tells_of_run (workspace))
    return g_strdup (get_run_title (workspace->playback));
  return g_strdup (step != NULL && !page.hides_technique ? nf_step_title (step) : page.title);
}

char *
nf_workspace_get_text (const NfWorkspace *workspace)
{
  const NfStep *step = nf_shown_step_get_step (workspace->shown_step);
  g_auto (NfAidPage) page = describe_aid (workspace);

  if (nf_workspace_tells_of_run (workspace))
    return get_run_text (workspace);
  if (page.text != NULL)
    return g_steal_pointer (&page.text);
  return step != NULL ? nf_step_reason (step, nf_shown_step_get_position (workspace->shown_step))
                      : NULL;
}

char *
nf_workspace_get_claim (const NfWorkspace *workspace)
{
  const NfStep *step = nf_shown_step_get_step (workspace->shown_step);

  if (step == NULL || nf_workspace_tells_of_run (workspace))
    return nf_workspace_get_title (workspace);
  return nf_step_claim (step);
}

char *
nf_workspace_get_caption (const NfWorkspace *workspace)
{
  const int link = nf_shown_step_get_link (workspace->shown_step);
  const NfStep *step = nf_shown_step_get_step (workspace->shown_step);
  g_auto (NfAidPage) page = describe_aid (workspace);

  if (page.spoken != NULL && link == NF_NO_LINK)
    return g_steal_pointer (&page.spoken);
  if (step == NULL || nf_workspace_tells_of_run (workspace))
    return nf_workspace_get_text (workspace);

  g_autofree char *title = nf_workspace_get_title (workspace);
  g_autofree char *text =
      link == NF_NO_LINK
          ? nf_workspace_get_text (workspace)
          : nf_step_link_text (step, nf_shown_step_get_position (workspace->shown_step), link);
  if (link != NF_NO_LINK)
    return g_strdup_printf (_ ("Link %u: %s"), (guint) link + 1, text);
  /* Translators: a technique's name, and the reason for the step. */
  return g_strdup_printf (_ ("%s: %s"), title, text);
}
