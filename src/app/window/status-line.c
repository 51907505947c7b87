/* The puzzle's name, verdict and level, in one line above the board. */
#include "app/model/workspace/verdict-words.h"
#include "app/play/play-views.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

/* Some versions of GTK give a status no name. A log is the nearest role that may have one. */
#if GTK_CHECK_VERSION(4, 12, 0) && !GTK_CHECK_VERSION(4, 24, 0)
#define ROLE GTK_ACCESSIBLE_ROLE_LOG
#else
#define ROLE GTK_ACCESSIBLE_ROLE_STATUS
#endif

G_DECLARE_FINAL_TYPE (NfStatusLine, nf_status_line, NF, STATUS_LINE, NfView)

struct _NfStatusLine
{
  NfView parent_instance;
  GtkLabel *name;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE (NfStatusLine, nf_status_line, NF_TYPE_VIEW)

static void
update_name (NfStatusLine *self)
{
  NfDocument *document = nf_view_get_document (self);
  const char *name = nf_document_get_origin (document)->name;
  g_autofree char *text =
      name != NULL ? g_strconcat (nf_document_is_modified (document) ? "• " : "", name, NULL)
                   : NULL;

  nf_label_show_text (self->name, text);
}

static void
update_verdict (NfStatusLine *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfVerdict *verdict = nf_workspace_get_verdict_on_show (workspace);
  const char *level = nf_workspace_get_level (workspace);
  g_autofree char *headline = nf_workspace_get_verdict_headline (workspace);
  g_autofree char *text = g_strjoin (" · ", headline, level, NULL);

  gtk_label_set_text (self->verdict, text);
  nf_widget_set_css_class (
      self->verdict, "error",
      verdict != NULL && (verdict->kind == NF_VERDICT_NONE || verdict->kind == NF_VERDICT_CLASH));
  nf_accessible_set_name (self, text);
}

/* One line above a small board would cut both short. */
static void
arrange (NfStatusLine *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const gboolean is_stacked =
      !workspace->room->narrow
      && (workspace->mode == NF_MODE_COMPARE || workspace->room->panel_enlarged);

  g_object_set (adw_bin_get_child (ADW_BIN (self)), "orientation",
                is_stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "spacing",
                is_stacked ? 0 : 12, "margin-top", is_stacked ? 8 : 0, "valign", GTK_ALIGN_CENTER,
                NULL);
}

static void
nf_status_line_bind (NfView *view, NfWorkspace *workspace)
{
  nf_bind_inverse (workspace, "practising", NF_STATUS_LINE (view)->verdict, "visible");
  nf_observe (workspace->document, "changed", update_name, view);
  nf_observe (workspace->assessment, "changed", update_verdict, view);
  nf_observe (workspace, "notify::mode", update_verdict, view);
  nf_observe (workspace->room, "notify::narrow", update_verdict, view);
  nf_observe (workspace, "notify::mode", arrange, view);
  nf_observe (workspace->room, "notify", arrange, view);
  update_name (NF_STATUS_LINE (view));
  update_verdict (NF_STATUS_LINE (view));
}

static void
nf_status_line_class_init (NfStatusLineClass *klass)
{
  NF_VIEW_CLASS (klass)->bind = nf_status_line_bind;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), ROLE);
}

static void
nf_status_line_init (NfStatusLine *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);

  self->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->verdict = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->name), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self->verdict), "numeric");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->verdict));
  gtk_box_append (GTK_BOX (box), g_object_new (NF_TYPE_GAME_CLOCK, NULL));
  adw_bin_set_child (ADW_BIN (self), box);
}
