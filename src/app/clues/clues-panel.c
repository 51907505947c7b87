#include "app/clues/clues-views.h"

struct _NfCluesPanel
{
  NfView parent_instance;
  GtkWidget *instructions;
  GtkWidget *games;
  GtkWidget *start_page;
  GtkWidget *picture;
  GtkWidget *verdict;
  GtkWidget *corrections;
};

NF_DEFINE_VIEW (NfCluesPanel, nf_clues_panel, "clues-panel.ui")

static void
update (NfCluesPanel *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const gboolean pictured = nf_document_get_origin (workspace->document)->reading != NULL;
  const gboolean empty = nf_document_is_empty (workspace->document);
  const gboolean typing = empty || nf_assessment_is_premature (workspace->assessment);
  const NfVerdict *verdict = nf_assessment_get_latest_verdict (workspace->assessment);
  const gboolean in_doubt = verdict != NULL && verdict->kind != NF_VERDICT_UNIQUE;

  gtk_widget_set_visible (self->instructions, typing && !pictured);
  gtk_widget_set_visible (self->games, empty);
  gtk_widget_set_visible (self->start_page, empty && !pictured);
  gtk_widget_set_visible (self->picture, pictured);
  gtk_widget_set_visible (self->verdict, !typing);
  gtk_widget_set_visible (self->corrections, in_doubt && !empty && !pictured);
}

/* A sheet shows only its first lines. */
static void
place_games (NfCluesPanel *self)
{
  if (nf_view_get_workspace (self)->room->narrow)
    gtk_widget_insert_after (self->games, self->instructions, NULL);
  else
    gtk_widget_insert_before (self->games, self->instructions, NULL);
}

static void
nf_clues_panel_bind (NfCluesPanel *self, NfWorkspace *workspace)
{
  nf_observe (workspace->assessment, "changed", update, self);
  nf_observe (workspace->room, "notify::narrow", place_games, self);
  update (self);
  place_games (self);
}

static void
nf_clues_panel_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfCluesPanel, instructions);
  gtk_widget_class_bind_template_child (klass, NfCluesPanel, games);
  gtk_widget_class_bind_template_child (klass, NfCluesPanel, start_page);
  gtk_widget_class_bind_template_child (klass, NfCluesPanel, picture);
  gtk_widget_class_bind_template_child (klass, NfCluesPanel, verdict);
  gtk_widget_class_bind_template_child (klass, NfCluesPanel, corrections);
}
