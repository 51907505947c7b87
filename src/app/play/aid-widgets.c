#include "app/play/aid-widgets.h"

#include "app/widgets/widgets.h"

#define BIND(name)                                                                                 \
  gtk_widget_class_bind_template_child_full (klass, #name, FALSE,                                  \
                                             offset + G_STRUCT_OFFSET (NfAidWidgets, name))

void
nf_aid_widgets_bind_template (GtkWidgetClass *klass, gssize offset)
{
  BIND (next);
  BIND (words);
  BIND (text);
  BIND (detail);
  BIND (links);
  BIND (legend);
}

void
nf_aid_widgets_follow (const NfAidWidgets *self, NfView *panel, void (*update) (gpointer))
{
  NfWorkspace *workspace = nf_view_get_workspace (panel);

  nf_link_list_follow (self->links, workspace->shown_step);
  nf_legend_follow (self->legend, workspace->shown_step);
  nf_observe (workspace, "aid-changed", update, panel);
  nf_observe (workspace->room, "notify::narrow", update, panel);
  update (panel);
}

void
nf_aid_widgets_show (const NfAidWidgets *self, const NfAidPage *page)
{
  g_autofree char *name = g_strjoin ("\n", page->title, page->text, page->detail, NULL);

  nf_label_show_text (self->text, page->text);
  nf_label_show_text (self->detail, page->detail);
  nf_accessible_set_name (self->words, name);
  gtk_widget_set_visible (GTK_WIDGET (self->next), page->next != NULL);
  if (page->next != NULL)
    gtk_button_set_label (self->next, page->next);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next), page->next_action);
  nf_accessible_name_controls (GTK_WIDGET (self->next));
}
