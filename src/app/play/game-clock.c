#include "app/play/game-clock.h"

struct _NfGameClock
{
  NfView parent_instance;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (NfGameClock, nf_game_clock, NF_TYPE_VIEW)

static void
update (NfGameClock *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  g_autofree char *text = nf_format_clock (nf_document_get_seconds (workspace->document));

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          nf_workspace_get_mode (workspace) == NF_MODE_PLAY
                              && nf_document_get_exercise (workspace->document) == NULL
                              && g_settings_get_boolean (workspace->settings, "show-clock"));
}

static void
nf_game_clock_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace, "notify::in-game", update, view);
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
  self->label = g_object_new (GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){ "numeric", "dim-label", NULL }, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}
