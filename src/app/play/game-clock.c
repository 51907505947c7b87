#include "app/play/game-clock.h"

#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfGameClock
{
  NfView parent_instance;
  GtkLabel *label;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (NfGameClock, nf_game_clock, NF_TYPE_VIEW)

static void
update (NfGameClock *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  g_autofree char *text = nf_format_clock (nf_document_get_seconds (workspace->document));
  const gboolean paused = workspace->pen->paused;
  const char *name = paused ? _ ("Resume the Game") : _ ("Pause the Game");

  gtk_label_set_text (self->label, text);
  gtk_button_set_icon_name (GTK_BUTTON (self->button), paused ? "media-playback-start-symbolic"
                                                              : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (self->button, name);
  nf_accessible_set_name (self->button, name);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          nf_workspace_get_mode (workspace) == NF_MODE_PLAY
                              && !nf_document_is_empty (workspace->document)
                              && nf_document_get_exercise (workspace->document) == NULL
                              && g_settings_get_boolean (workspace->settings, "show-clock"));
}

static void
nf_game_clock_bind (NfView *view, NfWorkspace *workspace)
{
  nf_bind_inverse (workspace->document, "finished", NF_GAME_CLOCK (view)->button, "visible");
  nf_observe (workspace, "notify::in-game", update, view);
  nf_observe (workspace->pen, "notify::paused", update, view);
  nf_observe (workspace->settings, "changed::show-clock", update, view);
  nf_observe (nf_document_get_stopwatch (workspace->document), "ticked", update, view);
  update (NF_GAME_CLOCK (view));
}

static void
nf_game_clock_class_init (NfGameClockClass *klass)
{
  NF_VIEW_CLASS (klass)->bind = nf_game_clock_bind;
}

static void
nf_game_clock_init (NfGameClock *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));

  self->label = g_object_new (GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){ "numeric", "dim-label", NULL }, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.pause-game", "has-frame", FALSE,
                               "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (box, GTK_WIDGET (self->label));
  gtk_box_append (box, self->button);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
