#include "app/explain/step-groups.h"

#include "app/model/base/signals.h"
#include "app/model/runs/step-item.h"
#include "app/step/step-row.h"
#include "app/widgets/widgets.h"
#include "words/names.h"
#include "words/numbers.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

enum
{
  FEW_STEPS = 12
};

/* A group is a GListStore of NfStepItems. */
static GListModel *
get_members (gpointer item, gpointer data)
{
  return G_IS_LIST_MODEL (item) ? g_object_ref (item) : NULL;
}

GListModel *
nf_step_groups_new (const GPtrArray *steps)
{
  GListStore *groups = g_list_store_new (G_TYPE_LIST_STORE);
  GListStore *by_technique[NF_TECHNIQUES + 1] = { NULL };

  for (guint i = 0; i < steps->len; i++)
    {
      NfStep *step = steps->pdata[i];
      g_autoptr (NfStepItem) item = nf_step_item_new (0, step);

      if (by_technique[step->technique] == NULL)
        {
          g_autoptr (GListStore) group = g_list_store_new (NF_TYPE_STEP_ITEM);

          g_list_store_append (groups, group);
          by_technique[step->technique] = group;
        }
      g_list_store_append (by_technique[step->technique], item);
    }

  GtkTreeListModel *rows = gtk_tree_list_model_new (
      G_LIST_MODEL (groups), FALSE, steps->len <= FEW_STEPS, get_members, NULL, NULL);
  g_autoptr (GtkTreeListRow) first = gtk_tree_list_model_get_row (rows, 0);

  if (first != NULL)
    gtk_tree_list_row_set_expanded (first, TRUE);
  return G_LIST_MODEL (rows);
}

const NfStep *
nf_step_groups_get_step (GtkTreeListRow *row)
{
  g_autoptr (GObject) item = gtk_tree_list_row_get_item (row);
  g_autoptr (GObject) member =
      G_IS_LIST_MODEL (item) ? g_list_model_get_item (G_LIST_MODEL (item), 0) : g_object_ref (item);

  return NF_STEP_ITEM (member)->step;
}

static void
show_expanded (GtkImage *arrow, GParamSpec *pspec, GtkTreeListRow *row)
{
  const gboolean expanded = gtk_tree_list_row_get_expanded (row);
  GtkWidget *list_row = gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (arrow)));

  gtk_image_set_from_icon_name (arrow, expanded ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (list_row), GTK_ACCESSIBLE_STATE_EXPANDED, expanded,
                               -1);
}

static void
heading_clicked_cb (GtkTreeListRow *row)
{
  gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

static void
bind_heading (GtkListItem *list_item, GtkTreeListRow *row, guint members)
{
  const NfStep *first = nf_step_groups_get_step (row);
  const char *title = first->technique != NF_TECHNIQUE_NONE ? nf_technique_name (first->technique)
                                                            : nf_step_title (first);
  g_autofree char *count = nf_format_count (members);
  /* Translators: a technique, and how often it applies. */
  g_autofree char *name =
      g_strdup_printf (ngettext ("%s, %s deduction", "%s, %s deductions", members), title, count);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *arrow =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_box_append (GTK_BOX (box), arrow);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END,
                                "css-classes", (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", count, "css-classes",
                                (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  gtk_widget_add_controller (box, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (list_item, box);
  nf_accessible_set_name (gtk_widget_get_parent (box), name);
  nf_observe (click, "released", heading_clicked_cb, row);
  nf_observe (row, "notify::expanded", show_expanded, arrow);
  show_expanded (GTK_IMAGE (arrow), NULL, row);
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *list_item)
{
  GtkTreeListRow *row = gtk_list_item_get_item (list_item);
  g_autoptr (GObject) item = gtk_tree_list_row_get_item (row);
  GtkWidget *child = gtk_list_item_get_child (list_item);

  /* GTK 4.8 binds again when the selection moves, even in the middle of a click. */
  if (item == NULL || (child != NULL && g_object_get_data (G_OBJECT (child), "row") == row))
    return;

  if (G_IS_LIST_MODEL (item))
    bind_heading (list_item, row, g_list_model_get_n_items (G_LIST_MODEL (item)));
  else
    {
      nf_step_row_put_in (list_item, NF_STEP_ITEM (item));
      gtk_widget_add_css_class (gtk_list_item_get_child (list_item), "member");
      gtk_accessible_reset_state (
          GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (list_item))),
          GTK_ACCESSIBLE_STATE_EXPANDED);
    }
  g_object_set_data_full (G_OBJECT (gtk_list_item_get_child (list_item)), "row", g_object_ref (row),
                          g_object_unref);
}

GtkListItemFactory *
nf_step_groups_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  return factory;
}
