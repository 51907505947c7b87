/* The other deductions that are available at the step on show. */
#include "app/explain/step-groups.h"
#include "app/model/runs/step-filter.h"
#include "app/widgets/list-frame.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfAlternativesList, nf_alternatives_list, NF, ALTERNATIVES_LIST, NfView)

struct _NfAlternativesList
{
  NfView parent_instance;
  GtkLabel *heading;
  GtkEditable *filter;
  GtkListView *list;
  GtkSingleSelection *selection;
};

NF_DEFINE_VIEW (NfAlternativesList, nf_alternatives_list, "alternatives-list.ui")

static char *
make_heading (const GPtrArray *all, const GPtrArray *matching)
{
  if (all == NULL)
    return g_strdup (_ ("Looking for other deductions…"));
  if (all->len == 0)
    return g_strdup (_ ("No other deductions here"));

  g_autofree char *count = nf_format_count (all->len);
  g_autofree char *some = nf_format_count (matching->len);

  if (matching->len < all->len)
    return g_strdup_printf (
        ngettext ("%s of %s other deduction", "%s of %s other deductions", all->len), some, count);
  return g_strdup_printf (
      ngettext ("%s other deduction here", "%s other deductions here", all->len), count);
}

static void
filter_changed_cb (NfAlternativesList *self)
{
  const GPtrArray *all = nf_view_get_workspace (self)->alternatives->steps;
  NfStepFilter filter;
  const gboolean is_understood =
      nf_step_filter_parse (gtk_editable_get_text (self->filter), &filter);
  g_autoptr (GPtrArray) matching = nf_step_array_new ();

  for (guint i = 0; all != NULL && is_understood && i < all->len; i++)
    if (nf_step_filter_matches (&filter, all->pdata[i]))
      g_ptr_array_add (matching, nf_step_ref (all->pdata[i]));

  g_autoptr (GListModel) rows = nf_step_groups_new (matching);
  g_autofree char *heading =
      is_understood ? make_heading (all, matching) : g_strdup (_ ("Type a cell, a digit, or both"));

  nf_widget_set_css_class (self->filter, "error", !is_understood);
  gtk_label_set_text (self->heading, heading);
  gtk_single_selection_set_model (self->selection, rows);
  /* The first row is a heading. */
  if (matching->len > 0)
    gtk_single_selection_set_selected (self->selection, 1);
}

static void
focus_list (NfAlternativesList *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
  nf_list_view_focus_selected (self->list);
}

static void
update (NfAlternativesList *self)
{
  NfAlternatives *alternatives = nf_view_get_workspace (self)->alternatives;

  if (!nf_alternatives_is_open (alternatives))
    gtk_editable_set_text (self->filter, "");
  filter_changed_cb (self);
  if (alternatives->chosen != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    focus_list (self);
}

static void
filter_stopped_cb (NfAlternativesList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.other-deductions", NULL);
}

static void
selected_cb (NfAlternativesList *self)
{
  GtkTreeListRow *row = gtk_single_selection_get_selected_item (self->selection);

  nf_alternatives_choose (nf_view_get_workspace (self)->alternatives,
                          row != NULL ? nf_step_groups_get_step (row) : NULL);
}

static void
activated_cb (NfAlternativesList *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (gtk_tree_list_row_is_expandable (row))
    gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
  else
    {
      gtk_single_selection_set_selected (self->selection, position);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.take-deduction", NULL);
    }
}

static void
nf_alternatives_list_bind (NfAlternativesList *self, NfWorkspace *workspace)
{
  g_autoptr (GtkListItemFactory) factory = nf_step_groups_factory_new ();

  gtk_list_view_set_factory (self->list, factory);
  nf_observe (workspace->alternatives, "changed", update, self);
  update (self);
}

static void
nf_alternatives_list_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfAlternativesList, heading);
  gtk_widget_class_bind_template_child (klass, NfAlternativesList, filter);
  gtk_widget_class_bind_template_child (klass, NfAlternativesList, list);
  gtk_widget_class_bind_template_child (klass, NfAlternativesList, selection);
  gtk_widget_class_bind_template_callback (klass, filter_changed_cb);
  gtk_widget_class_bind_template_callback (klass, filter_stopped_cb);
  gtk_widget_class_bind_template_callback (klass, focus_list);
  gtk_widget_class_bind_template_callback (klass, selected_cb);
  gtk_widget_class_bind_template_callback (klass, activated_cb);
}
