/* What Compare brings to the window: the comparison of the puzzle, or of its collection. */
#include "app/board/mode-parts.h"
#include "app/compare/collection-comparison-view.h"
#include "app/widgets/widgets.h"

G_DECLARE_FINAL_TYPE (NfComparePage, nf_compare_page, NF, COMPARE_PAGE, NfView)

struct _NfComparePage
{
  NfView parent_instance;
  GtkToggleButton *puzzle_button;
  GtkToggleButton *collection_button;
  GtkStack *scopes;
  NfCollectionComparisonView *collection_view;
};

NF_DEFINE_VIEW (NfComparePage, nf_compare_page, "compare-page.ui")

static void
show_scope (NfComparePage *self)
{
  nf_stack_show_only (self->scopes,
                      gtk_toggle_button_get_active (self->puzzle_button) ? "puzzle" : "collection");
}

static void
show_collection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_toggle_button_set_active (NF_COMPARE_PAGE (widget)->collection_button, TRUE);
}

/* With a collection, the choice is the user's. */
static void
follow_document (NfComparePage *self)
{
  if (nf_origin_get_collection (nf_document_get_origin (nf_view_get_document (self))) == NULL)
    gtk_toggle_button_set_active (self->puzzle_button, TRUE);
}

static void
follow_room (NfComparePage *self)
{
  nf_widget_set_css_class (self, "narrow", nf_view_get_workspace (self)->room->narrow);
}

static void
nf_compare_page_bind (NfComparePage *self, NfWorkspace *workspace)
{
  show_scope (self);
  nf_observe (workspace->document, "changed", follow_document, self);
  nf_observe (workspace->room, "notify::narrow", follow_room, self);
  follow_room (self);
}

static void
nf_compare_page_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "compare.show-collection", NULL, show_collection);
  gtk_widget_class_bind_template_child (klass, NfComparePage, puzzle_button);
  gtk_widget_class_bind_template_child (klass, NfComparePage, collection_button);
  gtk_widget_class_bind_template_child (klass, NfComparePage, scopes);
  gtk_widget_class_bind_template_child (klass, NfComparePage, collection_view);
  gtk_widget_class_bind_template_callback (klass, show_scope);
}

static gboolean
escape (NfModeViews *views)
{
  const NfComparePage *page = nf_lazy_view_get (views->panel);

  return nf_collection_comparison_view_cancel (page->collection_view);
}

const NfModeParts nf_compare_parts = {
  .panel_type = nf_compare_page_get_type,
  .panel_takes_window = TRUE,
  .escape = escape,
};
