#include "app/clues/clues-panel.h"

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

G_DEFINE_FINAL_TYPE (NfCluesPanel, nf_clues_panel, NF_TYPE_VIEW)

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
nf_clues_panel_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->assessment, "changed", update, view);
  nf_observe (workspace->room, "notify::narrow", place_games, view);
  update (NF_CLUES_PANEL (view));
  place_games (NF_CLUES_PANEL (view));
}

static void
nf_clues_panel_class_init (NfCluesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_clues_panel_bind;
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("clues-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfCluesPanel, instructions);
  gtk_widget_class_bind_template_child (widget_class, NfCluesPanel, games);
  gtk_widget_class_bind_template_child (widget_class, NfCluesPanel, start_page);
  gtk_widget_class_bind_template_child (widget_class, NfCluesPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, NfCluesPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, NfCluesPanel, corrections);
}

static void
nf_clues_panel_init (NfCluesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
