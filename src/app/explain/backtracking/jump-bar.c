/* The jumps through a search, and which of its open guesses is the first wrong one. */
#include "app/model/base/job.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "run/tree.h"
#include "words/names.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfJumpBar, nf_jump_bar, NF, JUMP_BAR, NfView)

struct _NfJumpBar
{
  NfView parent_instance;
  GtkWidget *backtrack_buttons;
  GtkLabel *fate;
  GCancellable *job;
};

NF_DEFINE_VIEW (NfJumpBar, nf_jump_bar, "jump-bar.ui")

/* What becomes of the guesses that are open at a step. */
typedef struct
{
  NfRun *run;
  NfFrame frame;      /* without its step */
  int right;          /* how many of them are, or -1 where there is no solution */
  guint64 taken_back; /* the step that undoes the next of them, or 0 */
} Fate;

static gpointer
find_fate_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Fate *fate = data;

  fate->right = nf_run_count_right_guesses (fate->run, &fate->frame, cancellable);
  if (fate->right >= 0 && fate->right < fate->frame.depth)
    fate->taken_back = nf_run_find_jump (fate->run, fate->frame.guesses[fate->right].step,
                                         NF_JUMP_DEAD_END, cancellable);
  return data;
}

static char *
describe_fate (const Fate *fate)
{
  if (fate->right < 0)
    return g_strdup (_ ("The puzzle has no solution, so no guess is right."));
  if (fate->right == fate->frame.depth)
    return g_strdup (_ ("Every open guess is right."));

  const NfOpenGuess *wrong = &fate->frame.guesses[fate->right];
  const NfFactId cell = nf_cell_name (wrong->placed.cell);

  if (fate->taken_back == 0)
    return g_strdup_printf (
        _ ("The first wrong guess is the %d in %s. It has yet to be taken back."),
        wrong->placed.digit, cell.text);

  const guint64 cost = fate->taken_back - wrong->step + 1;
  g_autofree char *steps = nf_format_count (cost);

  /* Translators: a digit, a cell, and the steps from that guess until it is taken back. */
  return g_strdup_printf (ngettext ("The first wrong guess is the %d in %s. It costs %s step.",
                                    "The first wrong guess is the %d in %s. It costs %s steps.",
                                    nf_plural_for (cost)),
                          wrong->placed.digit, cell.text, steps);
}

static void
fate_found_cb (gpointer owner, gpointer data, const GError *error)
{
  g_autofree char *text = describe_fate (data);

  gtk_label_set_text (NF_JUMP_BAR (owner)->fate, text);
}

static void
update (NfJumpBar *self)
{
  static const NfJob job = { find_fate_in_thread, fate_found_cb, nf_run_request_free, NULL };
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfFrame *frame = nf_playback_get_frame (playback);

  nf_job_cancel (&self->job);
  if (frame == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (nf_playback_is_moving (playback))
    gtk_label_set_text (self->fate, _ ("Pause to see which guess is the first wrong one."));
  else if (frame->depth == 0)
    gtk_label_set_text (self->fate, _ ("No guess is open."));
  else
    {
      Fate *fate = g_new (Fate, 1);

      *fate = (Fate){ .run = nf_run_ref (playback->run), .frame = *frame };
      fate->frame.step = NULL;
      nf_job_start (&job, self, fate, &self->job);
    }
}

static void
nf_jump_bar_bind (NfJumpBar *self, NfWorkspace *workspace)
{
  nf_widget_keep_left_to_right (self->backtrack_buttons);
  nf_observe (workspace->playback, "frame-changed", update, self);
  nf_observe (workspace->playback, "state-changed", update, self);
  nf_observe (self, "map", update, self);
}

static void
nf_jump_bar_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfJumpBar, backtrack_buttons);
  gtk_widget_class_bind_template_child (klass, NfJumpBar, fate);
}
