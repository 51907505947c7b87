#include "app/compare/compare-page.h"

#include "app/compare/race-view.h"
#include "app/compare/survey-view.h"

struct _NfComparePage
{
  NfView parent_instance;
  GtkWidget *switcher;
  GtkStack *scopes;
};

G_DEFINE_FINAL_TYPE (NfComparePage, nf_compare_page, NF_TYPE_VIEW)

static void
update (NfComparePage *self)
{
  const gboolean is_collection =
      nf_document_get_collection_source (nf_view_get_workspace (self)->document) != NULL;

  gtk_widget_set_visible (self->switcher, is_collection);
  if (!is_collection)
    gtk_stack_set_visible_child_name (self->scopes, "puzzle");
}

static void
nf_compare_page_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->document, "changed", update, view);
  update (NF_COMPARE_PAGE (view));
}

static void
nf_compare_page_class_init (NfComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NF_VIEW_CLASS (klass)->bind = nf_compare_page_bind;
  g_type_ensure (NF_TYPE_RACE_VIEW);
  g_type_ensure (NF_TYPE_SURVEY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("compare-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfComparePage, switcher);
  gtk_widget_class_bind_template_child (widget_class, NfComparePage, scopes);
}

static void
nf_compare_page_init (NfComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
