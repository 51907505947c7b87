/* Says what is unusual about the run on show: that it is still being made, that it has a step of
 * the reader's own, or that it starts from a game. */
#include "app/model/workspace/caption.h"
#include "app/widgets/view.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfPathBar, nf_path_bar, NF, PATH_BAR, NfView)

struct _NfPathBar
{
  NfView parent_instance;
  GtkLabel *text;
  GtkWidget *undo;
  GtkWidget *restart;
};

NF_DEFINE_VIEW (NfPathBar, nf_path_bar, "path-bar.ui")

static void
update (NfPathBar *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  NfPlayback *playback = workspace->playback;
  const guint64 taken = nf_playback_get_taken_step (playback);
  const gboolean from_game = taken == 0 && workspace->explains_game;
  g_autofree char *number = nf_format_count (taken);
  g_autofree char *text = NULL;

  if (nf_playback_is_branching (playback))
    text = g_strdup (_ ("Going on from your step…"));
  else if (nf_playback_is_slow (playback) && !nf_workspace_tells_of_run (workspace))
    text = nf_workspace_describe_run (workspace);
  else if (taken != 0)
    text = g_strdup_printf (_ ("Step %s is your choice"), number);
  else if (from_game)
    text = g_strdup (_ ("This goes on from your game"));

  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  gtk_label_set_text (self->text, text != NULL ? text : "");
  gtk_widget_set_visible (self->undo, taken != 0);
  gtk_widget_set_visible (self->restart, from_game);
}

static void
nf_path_bar_bind (NfPathBar *self, NfWorkspace *workspace)
{
  nf_observe (workspace->playback, "progressed", update, self);
  nf_observe (workspace->playback, "state-changed", update, self);
  update (self);
}

static void
nf_path_bar_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfPathBar, text);
  gtk_widget_class_bind_template_child (klass, NfPathBar, undo);
  gtk_widget_class_bind_template_child (klass, NfPathBar, restart);
}
