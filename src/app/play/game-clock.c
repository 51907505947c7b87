#include "app/play/play-views.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfGameClock
{
  NfView parent_instance;
  GtkLabel *label;
  GtkWidget *button;
};

NF_DEFINE_VIEW (NfGameClock, nf_game_clock, "game-clock.ui")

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
                          workspace->mode == NF_MODE_PLAY
                              && !nf_document_is_empty (workspace->document)
                              && nf_document_get_exercise (workspace->document) == NULL
                              && g_settings_get_boolean (workspace->settings, "show-clock"));
}

static void
nf_game_clock_bind (NfGameClock *self, NfWorkspace *workspace)
{
  nf_bind_inverse (workspace->document, "finished", self->button, "visible");
  nf_observe (workspace, "notify::in-game", update, self);
  nf_observe (workspace->pen, "notify::paused", update, self);
  nf_observe (workspace->settings, "changed::show-clock", update, self);
  nf_observe (nf_document_get_stopwatch (workspace->document), "ticked", update, self);
  update (self);
}

static void
nf_game_clock_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfGameClock, label);
  gtk_widget_class_bind_template_child (klass, NfGameClock, button);
}
