#include "app/play/play-panel.h"

#include "app/model/aids/practice.h"
#include "app/play/help-panel.h"
#include "app/practice/exercise-card.h"
#include "app/widgets/lazy-view.h"

struct _NfPlayPanel
{
  NfView parent_instance;
  GtkWidget *help;
  GtkWidget *exercise;
};

G_DEFINE_FINAL_TYPE (NfPlayPanel, nf_play_panel, NF_TYPE_VIEW)

static void
update (NfPlayPanel *self)
{
  NfAid *aid = nf_workspace_get_aid (nf_view_get_workspace (self));

  gtk_widget_set_visible (self->help, aid != NULL && !NF_IS_PRACTICE (aid));
  gtk_widget_set_visible (self->exercise, NF_IS_PRACTICE (aid));
  gtk_widget_set_visible (GTK_WIDGET (self), aid != NULL);
}

static void
nf_play_panel_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace, "aid-changed", update, view);
  update (NF_PLAY_PANEL (view));
}

static void
nf_play_panel_class_init (NfPlayPanelClass *klass)
{
  NF_VIEW_CLASS (klass)->bind = nf_play_panel_bind;
}

static void
nf_play_panel_init (NfPlayPanel *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->help = g_object_new (NF_TYPE_HELP_PANEL, "vexpand", TRUE, NULL);
  self->exercise =
      g_object_new (NF_TYPE_LAZY_VIEW, "view-type", NF_TYPE_EXERCISE_CARD, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), self->help);
  gtk_box_append (GTK_BOX (box), self->exercise);
  adw_bin_set_child (ADW_BIN (self), box);
}
