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

G_DEFINE_FINAL_TYPE (NfBacktrackingPage, nf_backtracking_page, NF_TYPE_VIEW)

static void
show_status (NfBacktrackingPage *self, const char *title, const char *description)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  gtk_label_set_text (self->status_title, title);
  gtk_label_set_text (self->status_text, description);
  gtk_widget_set_visible (self->watch_button, nf_playback_get_strategy (workspace->playback)
                                                  != NF_STRATEGY_BACKTRACKING);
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
nf_backtracking_page_bind (NfView *view, NfWorkspace *workspace)
{
  NfBacktrackingPage *self = NF_BACKTRACKING_PAGE (view);

  nf_bind_inverse (workspace->room, "panel-enlarged", self->plot, "visible");
  nf_bind_inverse (workspace->room, "panel-enlarged", self->jumps, "visible");
  nf_observe (self->scroller, "unmap", give_window_back, self);
  nf_observe (workspace->playback, "progressed", update, self);
  update (self);
}

static void
nf_backtracking_page_class_init (NfBacktrackingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_backtracking_page_bind;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NF_UI_RESOURCE ("backtracking-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, plot);
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, jumps);
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, status_title);
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, status_text);
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, status);
  gtk_widget_class_bind_template_child (widget_class, NfBacktrackingPage, watch_button);
  gtk_widget_class_bind_template_callback (widget_class, nf_scroller_pass_keys);
}

static void
nf_backtracking_page_init (NfBacktrackingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
