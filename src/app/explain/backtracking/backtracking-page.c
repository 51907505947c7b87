/* The tree and its timeline, for a run that guesses. */
#include "app/widgets/scroller.h"
#include "app/widgets/view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfBacktrackingPage, nf_backtracking_page, NF, BACKTRACKING_PAGE, NfView)

struct _NfBacktrackingPage
{
  NfView parent_instance;
  GtkWidget *status;
  GtkLabel *status_title;
  GtkLabel *status_text;
  GtkWidget *watch_button;
  GtkScrolledWindow *scroller;
  GtkWidget *plot;
  GtkWidget *jumps;
};

NF_DEFINE_VIEW (NfBacktrackingPage, nf_backtracking_page, "backtracking-page.ui")

static void
show_status (NfBacktrackingPage *self, const char *title, const char *description)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  gtk_label_set_text (self->status_title, title);
  gtk_label_set_text (self->status_text, description);
  gtk_widget_set_visible (self->watch_button,
                          workspace->playback->strategy != NF_STRATEGY_BACKTRACKING);
}

static void
update (NfBacktrackingPage *self)
{
  const NfSummary *summary = nf_playback_get_summary (nf_view_get_workspace (self)->playback);

  if (summary == NULL)
    return;
  gtk_widget_set_visible (self->status, summary->counts.guesses == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), summary->counts.guesses > 0);
  if (summary->result == NF_RESULT_RUNNING || summary->result == NF_RESULT_STOPPED)
    show_status (self, _ ("No Guesses So Far"),
                 _ ("Backtracking appears here with the first guess."));
  else
    show_status (self, _ ("No Guesses Needed"),
                 _ ("This strategy came to the end without a single guess."));
}

static void
give_window_back (NfBacktrackingPage *self)
{
  g_object_set (nf_view_get_workspace (self)->room, "panel-enlarged", FALSE, NULL);
}

static void
nf_backtracking_page_bind (NfBacktrackingPage *self, NfWorkspace *workspace)
{
  nf_bind_inverse (workspace->room, "panel-enlarged", self->plot, "visible");
  nf_bind_inverse (workspace->room, "panel-enlarged", self->jumps, "visible");
  nf_observe (self->scroller, "unmap", give_window_back, self);
  nf_observe (workspace->playback, "progressed", update, self);
  update (self);
}

static void
nf_backtracking_page_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, scroller);
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, plot);
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, jumps);
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, status_title);
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, status_text);
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, status);
  gtk_widget_class_bind_template_child (klass, NfBacktrackingPage, watch_button);
  gtk_widget_class_bind_template_callback (klass, nf_scroller_pass_keys);
}
