#include "app/explain/backtracking/jump-bar.h"

#include "app/model/base/job.h"
#include "app/widgets/widgets.h"
#include "words/names.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfJumpBar
{
  NfView parent_instance;
  GtkWidget *backtrack_buttons;
  GtkLabel *fate;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (NfJumpBar, nf_jump_bar, NF_TYPE_VIEW)

/* What becomes of the latest guess that is open at a step. */
typedef struct
{
  NfRun *run;
  NfResult result; /* of the run, from before the question was asked */
  guint64 index;
  NfOpenGuess guess;
  guint64 taken_back; /* the step, or 0 */
} Fate;

static void
fate_free (gpointer data)
{
  Fate *fate = data;

  nf_run_unref (fate->run);
  g_free (fate);
}

static GError *
find_fate_in_thread (gpointer data, GCancellable *cancellable)
{
  Fate *fate = data;

  fate->taken_back = nf_run_find_jump (fate->run, fate->index, NF_JUMP_DEAD_END, cancellable);
  return NULL;
}

static char *
describe_fate (const Fate *fate)
{
  const NfFactId cell = nf_cell_name (fate->guess.placed.cell);
  const int digit = fate->guess.placed.digit;

  if (fate->taken_back == 0 && fate->result == NF_RESULT_SOLVED)
    return g_strdup_printf (_ ("The %d in %s is right, and is never taken back."), digit,
                            cell.text);
  if (fate->taken_back == 0)
    return g_strdup_printf (_ ("The %d in %s has not been taken back so far."), digit, cell.text);

  const guint64 cost = fate->taken_back - fate->guess.step + 1;
  g_autofree char *steps = nf_format_count (cost);

  /* Translators: a digit, a cell, and the steps from that guess until it is taken back. */
  return g_strdup_printf (ngettext ("The %d in %s is a dead end that costs %s step.",
                                    "The %d in %s is a dead end that costs %s steps.",
                                    nf_plural_for (cost)),
                          digit, cell.text, steps);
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
  static const NfJob job = { .work = find_fate_in_thread,
                             .done = fate_found_cb,
                             .free = fate_free };
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfFrame *frame = nf_playback_get_frame (playback);

  nf_job_cancel (&self->job);
  if (frame == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (nf_playback_is_moving (playback))
    gtk_label_set_text (self->fate, _ ("Pause to see what the latest guess costs."));
  else if (frame->depth == 0)
    gtk_label_set_text (self->fate, _ ("There is no dead end to skip here."));
  else
    {
      Fate *fate = g_new (Fate, 1);

      *fate = (Fate){ nf_run_ref (nf_playback_get_run (playback)),
                      nf_playback_get_summary (playback)->result, frame->index,
                      frame->guesses[frame->depth - 1], 0 };
      nf_job_start (&job, self, fate, &self->job);
    }
}

static void
nf_jump_bar_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->playback, "frame-changed", update, view);
  nf_observe (workspace->playback, "state-changed", update, view);
  nf_observe (view, "map", update, view);
}

static void
nf_jump_bar_dispose (GObject *object)
{
  nf_job_cancel (&NF_JUMP_BAR (object)->job);
  G_OBJECT_CLASS (nf_jump_bar_parent_class)->dispose (object);
}

static void
nf_jump_bar_class_init (NfJumpBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_jump_bar_dispose;
  NF_VIEW_CLASS (klass)->bind = nf_jump_bar_bind;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("jump-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfJumpBar, backtrack_buttons);
  gtk_widget_class_bind_template_child (widget_class, NfJumpBar, fate);
}

static void
nf_jump_bar_init (NfJumpBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nf_widget_keep_left_to_right (self->backtrack_buttons);
}
