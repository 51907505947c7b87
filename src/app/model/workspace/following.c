/* What a change of the document means for the mode, the aid, the run and the messages. */
#include "app/model/aids/practice.h"
#include "app/model/aids/progress.h"
#include "app/model/aids/reviewer.h"
#include "app/model/base/job.h"
#include "app/model/base/signals.h"
#include "app/model/workspace/workspace-private.h"
#include "review/review.h"

#include <glib/gi18n.h>

/* A shorter stall is worth a look, but no course of exercises. */
#define TROUBLE_SECONDS 45

/* Compare follows the clues, so that a collection can be leafed through beside it. */
static NfMode
choose_mode (const NfWorkspace *self, NfChanges changes, gboolean run_is_stale)
{
  const gboolean leaves_compare = (changes & NF_CHANGED_ORIGIN) != 0
                                  && !nf_document_get_origin (self->document)->stays_in_compare;

  if (nf_document_is_playing (self->document))
    return NF_MODE_PLAY;
  if ((self->mode == NF_MODE_COMPARE && !leaves_compare)
      || (self->mode == NF_MODE_EXPLAIN && !run_is_stale))
    return self->mode;
  return NF_MODE_EDIT;
}

static void
update_aid (NfWorkspace *self, NfChanges changes)
{
  const NfExercise *exercise = nf_document_get_exercise (self->document);

  if (exercise != NULL && (changes & NF_CHANGED_ORIGIN) != 0)
    nf_workspace_set_aid (self, nf_practice_new (exercise, self->pen, self->settings));
  /* A finished game is opened to be looked at. */
  else if ((changes & NF_CHANGED_HISTORY) != 0 && nf_document_is_playing (self->document)
           && nf_document_is_finished (self->document) && nf_document_can_undo (self->document))
    nf_workspace_set_aid (self, nf_reviewer_new (self->document));
  else if (self->aid != NULL
           && ((changes & NF_CHANGED_HISTORY) != 0
               || !nf_aid_follow (self->aid, nf_document_get_game (self->document))))
    nf_workspace_set_aid (self, NULL);
}

/* Returns the technique that the player stalled on, or none. */
static gpointer
find_stall_in_thread (gpointer history, GCancellable *cancellable, GError **error)
{
  g_autoptr (NfReview) review = nf_review_make (history, FALSE, cancellable);

  for (guint i = 0; review != NULL && i < review->n_moments; i++)
    if (review->moments[i].kind == NF_MOMENT_STALL && review->moments[i].shown.step != NULL
        && nf_review_get_move (review, review->moments[i].index)->waited >= TROUBLE_SECONDS)
      return GINT_TO_POINTER (review->moments[i].shown.step->technique);
  return GINT_TO_POINTER (NF_TECHNIQUE_NONE);
}

static void
stall_found_cb (gpointer self, gpointer technique, const GError *error)
{
  nf_progress_note_trouble (NF_WORKSPACE (self)->settings, GPOINTER_TO_INT (technique));
}

static void
note_move (NfWorkspace *self)
{
  static const NfJob job = { find_stall_in_thread, stall_found_cb, (GDestroyNotify) nf_history_free,
                             NULL };
  NfDocument *document = self->document;
  const NfHistory *history = nf_document_get_history (document);
  const NfHelp help = nf_history_sum_help (history);

  /* That counts once for the game, and again for each mistake that it shows. */
  if (g_settings_get_boolean (self->settings, "check-as-you-go")
      && ((help & NF_HELP_CHECK) == 0
          || !nf_cells_is_empty (nf_document_get_mistakes (document)->entries)))
    nf_document_note_help (document, NF_HELP_CHECK);
  /* A second try would bring back what the learner has cleared since the first. */
  if (nf_document_is_finished (document) && (help & NF_HELP_SECOND_TRY) == 0)
    nf_job_start (&job, self, nf_history_copy (history), &self->stall_job);
}

/* Only the first of a series of failures is news, and another notice may have taken its place. */
static void
tell_of_problem (NfWorkspace *self)
{
  g_autofree char *told = g_steal_pointer (&self->problem);

  self->problem = nf_document_describe_problem (self->document);
  if (g_strcmp0 (self->problem, told) != 0
      && (self->problem != NULL || g_strcmp0 (self->messages->notice, told) == 0))
    nf_messages_set_notice (self->messages, self->problem);
}

/* An example brings its own strategy, which must not pass to the next puzzle. */
static void
follow_strategy_of_origin (NfWorkspace *self)
{
  const char *id = nf_document_get_origin (self->document)->strategy;
  const NfStrategy own =
      self->own_strategy != NF_NO_STRATEGY ? self->own_strategy : self->playback->strategy;
  NfStrategy strategy = own;

  self->own_strategy =
      id != NULL && nf_strategy_from_id (id, &strategy, NULL) ? own : NF_NO_STRATEGY;
  nf_playback_set_strategy (self->playback, strategy);
}

/* Drops or renews whatever was worked out from the document as it was. */
static void
document_changed_cb (NfWorkspace *self, NfChanges changes)
{
  const gboolean was_opened = (changes & NF_CHANGED_ORIGIN) != 0;
  const gboolean run_is_stale =
      (changes & NF_CHANGED_PUZZLE) != 0 || (changes != 0 && self->explains_game);

  if ((changes & NF_CHANGED_HISTORY) != 0)
    {
      nf_pen_reset (self->pen);
      self->played = FALSE;
      self->seen = NF_SPOILER_NONE;
    }
  if (changes != 0)
    update_aid (self, changes);
  if (changes == NF_CHANGED_GAME && nf_document_is_playing (self->document))
    note_move (self);
  if ((changes & NF_CHANGED_PUZZLE) != 0)
    {
      self->explains_game = FALSE;
      nf_assessment_start (self->assessment, was_opened);
    }
  nf_workspace_show_mode (self, choose_mode (self, changes, run_is_stale));
  if (run_is_stale)
    nf_playback_close (self->playback);

  if (was_opened)
    {
      follow_strategy_of_origin (self);
      g_clear_pointer (&self->problem, g_free);
      nf_messages_set_notice (self->messages, nf_document_get_origin (self->document)->notice);
    }
  tell_of_problem (self);
  if (changes != 0)
    {
      /* A toast's Undo, or its “No mistakes”, is of the move before. */
      nf_messages_dismiss_toast (self->messages);
      nf_workspace_emit_scene_changed (self);
    }
  g_object_notify (G_OBJECT (self), "can-undo");
  g_object_notify (G_OBJECT (self), "can-redo");
}

static void
found_game_cb (NfWorkspace *self, const char *id)
{
  g_autofree char *action = g_strconcat ("win.continue-game::", id, NULL);

  if (id != NULL)
    nf_messages_show_toast_with_button (self->messages, _ ("Your earlier game is still kept"),
                                        _ ("Con_tinue It"), action);
  else if (self->mode != NF_MODE_PLAY)
    nf_messages_show_toast_with_button (self->messages, _ ("You have a game of this puzzle"),
                                        _ ("Con_tinue"), "win.mode::play");
}

void
nf_workspace_follow_document (NfWorkspace *self)
{
  nf_observe (self->document, "changed", document_changed_cb, self);
  nf_observe (self->document, "found-game", found_game_cb, self);
}
