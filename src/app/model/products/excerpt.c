#include "app/model/products/excerpt.h"

#include "app/model/workspace/caption.h"
#include "app/model/workspace/compose.h"
#include "diagnosis/diagnosis.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

enum
{
  A4_WIDTH = 595,
  A4_HEIGHT = 842
};

static void
copy_words (NfExcerpt *excerpt, const NfWorkspace *workspace)
{
  NfShownStep *shown = workspace->shown_step;
  const gboolean is_link_lit = shown->link != NF_NO_LINK;

  excerpt->sentence =
      is_link_lit ? nf_workspace_get_caption (workspace) : nf_workspace_get_text (workspace);
  if (excerpt->sentence == NULL)
    return;
  excerpt->heading = nf_workspace_get_title (workspace);
  if (is_link_lit || nf_shown_step_count_links (shown) == 0)
    return;

  GString *links = g_string_new (NULL);

  for (guint link = 0; link < nf_shown_step_count_links (shown); link++)
    {
      g_autofree char *text = nf_step_link_text (shown->step, &shown->position, link);

      g_string_append_printf (links, "%u. %s\n", link + 1, text);
    }
  excerpt->links = g_strchomp (g_string_free (links, FALSE));
}

NfExcerpt *
nf_excerpt_new (const NfWorkspace *workspace)
{
  NfExcerpt *excerpt = g_new0 (NfExcerpt, 1);
  NfRun *run = workspace->playback->run;

  excerpt->title = nf_origin_describe (nf_document_get_origin (workspace->document));
  excerpt->puzzle = *nf_document_get_puzzle (workspace->document);
  excerpt->game = *nf_document_get_game (workspace->document);
  excerpt->position = nf_workspace_get_position (workspace);
  excerpt->strategy = workspace->playback->strategy;
  excerpt->options = workspace->playback->options;
  if (run != NULL && !nf_playback_is_running (workspace->playback) && !workspace->explains_game)
    excerpt->run = nf_run_ref (run);
  excerpt->has_solution = nf_workspace_get_solution (workspace, &excerpt->solution);
  nf_workspace_compose_scene (workspace, &excerpt->scene);
  excerpt->figure = nf_shown_step_make_figure (workspace->shown_step);
  copy_words (excerpt, workspace);
  excerpt->palette = nf_palette_for (FALSE, FALSE);
  excerpt->paper_width = A4_WIDTH;
  excerpt->paper_height = A4_HEIGHT;
  excerpt->first_step = 1;
  excerpt->last_step = G_MAXUINT64;
  return excerpt;
}

void
nf_excerpt_free (NfExcerpt *excerpt)
{
  g_free (excerpt->title);
  g_free (excerpt->heading);
  g_free (excerpt->sentence);
  g_free (excerpt->links);
  g_clear_pointer (&excerpt->run, nf_run_unref);
  g_clear_pointer (&excerpt->figure, nf_figure_free);
  g_free (excerpt);
}

gboolean
nf_excerpt_find_solution (const NfExcerpt *excerpt, NfGrid *solution, gboolean *several,
                          GCancellable *cancellable, GError **error)
{
  g_autoptr (NfVerdict) verdict = nf_judge (&excerpt->puzzle, cancellable);

  if (verdict == NULL || verdict->samples->len == 0)
    {
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                             _ ("This puzzle has no solution"));
      return FALSE;
    }
  *solution =
      excerpt->has_solution ? excerpt->solution : g_array_index (verdict->samples, NfGrid, 0);
  *several = verdict->kind == NF_VERDICT_MULTIPLE;
  return TRUE;
}

NfRun *
nf_excerpt_find_run (const NfExcerpt *excerpt, guint64 max_steps, GCancellable *cancellable)
{
  if (excerpt->run != NULL)
    return nf_run_ref (excerpt->run);

  NfRun *run = nf_run_new_steered (&excerpt->puzzle, excerpt->strategy,
                                   &(NfSteering){ excerpt->options, NULL });
  nf_run_execute (run, max_steps, cancellable);
  return run;
}
