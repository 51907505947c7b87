#include "app/compare/collection-comparison-list.h"

#include "app/widgets/list-frame.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

/* The column of the puzzles’ numbers or names; the others are known by their rows in the lineup. */
#define PUZZLE_COLUMN NF_MAX_ROWS
#define COLUMN_KEY "nf-column"

/* For all the rows, of which only a few are known at a time. */
static const NfTimeFormat time_format = { NF_TIME_MILLISECONDS, 3 };

struct _NfCollectionComparisonList
{
  NfView parent_instance;
  GtkColumnView *view;

  GtkSliceListModel *rows; /* the records that the comparison has reached */
  GHashTable *cells;       /* the GtkListItems that are bound to a row */
  NfCollectionComparison *comparison;
  NfCollection *files; /* (nullable) the loader's, where puzzles go by the names of their files */
  NfLineup lineup;
  NfMetric metric;
};

NF_DEFINE_VIEW (NfCollectionComparisonList, nf_collection_comparison_list,
                "collection-comparison-list.ui")

static char *
format_figure (NfCollectionComparisonList *self, guint index, int row)
{
  NfComparison puzzle;
  const NfRowState state = nf_collection_comparison_get_row (self->comparison, index, &puzzle);

  if (state == NF_ROW_PENDING)
    return g_strdup ("…");
  if (state == NF_ROW_UNREADABLE)
    return g_strdup ("—");
  if (puzzle.of[row].result == NF_RESULT_STOPPED)
    return g_strdup (nf_result_name (NF_RESULT_STOPPED));
  return nf_metric_format (self->metric, &puzzle.of[row], time_format);
}

static char *
name_puzzle (NfCollectionComparisonList *self, guint index)
{
  return self->files != NULL ? nf_collection_name_record (self->files, index)
                             : nf_format_count (index + 1);
}

/* The row takes the focus, so it says all that its cells do. */
static char *
describe_row (NfCollectionComparisonList *self, guint index, const char *puzzle)
{
  GString *name = g_string_new (NULL);

  if (self->files != NULL)
    g_string_assign (name, puzzle);
  else
    g_string_printf (name, _ ("Puzzle %s"), puzzle);
  for (int row = 0; row < self->lineup.count; row++)
    {
      g_autofree char *figure = format_figure (self, index, row);

      g_string_append_printf (name, ", %s %s", nf_strategy_name (self->lineup.rows[row].strategy),
                              figure);
    }
  return g_string_free (name, FALSE);
}

static void
update_cell (NfCollectionComparisonList *self, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  GtkWidget *cell = gtk_widget_get_parent (label);
  const guint column = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (label), COLUMN_KEY));
  const guint index = gtk_list_item_get_position (item);
  g_autofree char *text =
      column == PUZZLE_COLUMN ? name_puzzle (self, index) : format_figure (self, index, column);

  gtk_label_set_text (GTK_LABEL (label), text);
  nf_accessible_set_name (cell, text);
  if (column == PUZZLE_COLUMN && self->files != NULL)
    g_object_set (label, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "tooltip-text", text,
                  NULL);
  if (column == PUZZLE_COLUMN && gtk_widget_get_parent (cell) != NULL)
    {
      g_autofree char *name = describe_row (self, index, text);

      nf_accessible_set_name (gtk_widget_get_parent (cell), name);
    }
}

static void
setup_cell_cb (GtkListItemFactory *factory, GtkListItem *item, gpointer column)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

  g_object_set_data (G_OBJECT (label), COLUMN_KEY, column);
  nf_widget_set_css_class (label, "dim-label", GPOINTER_TO_UINT (column) == PUZZLE_COLUMN);
  gtk_list_item_set_child (item, label);
}

static void
bind_cell_cb (NfCollectionComparisonList *self, GtkListItem *item)
{
  g_hash_table_add (self->cells, item);
  update_cell (self, item);
}

static void
unbind_cell_cb (NfCollectionComparisonList *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
}

static void
add_column (NfCollectionComparisonList *self, guint column, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) view_column = gtk_column_view_column_new (title, factory);

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cell_cb), GUINT_TO_POINTER (column));
  nf_observe (factory, "bind", bind_cell_cb, self);
  nf_observe (factory, "unbind", unbind_cell_cb, self);
  gtk_column_view_column_set_expand (view_column, column != PUZZLE_COLUMN || self->files != NULL);
  gtk_column_view_append_column (self->view, view_column);
}

/* Over numbers, headings belong at the end. GtkColumnView has no property for that. */
static void
align_headings (NfCollectionComparisonList *self)
{
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (self->view));

  for (GtkWidget *heading = gtk_widget_get_first_child (header); heading != NULL;
       heading = gtk_widget_get_next_sibling (heading))
    if (gtk_widget_get_first_child (heading) != NULL
        && (self->files == NULL || gtk_widget_get_prev_sibling (heading) != NULL))
      gtk_widget_set_halign (gtk_widget_get_first_child (heading), GTK_ALIGN_END);
}

static void
make_columns (NfCollectionComparisonList *self)
{
  GListModel *columns = gtk_column_view_get_columns (self->view);

  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (self->view, column);
    }
  self->lineup = nf_collection_comparison_get_status (self->comparison).totals.lineup;
  if (self->files != NULL)
    add_column (self, PUZZLE_COLUMN, _ ("File"));
  else
    /* Translators: heads a narrow column of puzzles’ numbers. */
    add_column (self, PUZZLE_COLUMN, _ ("No."));
  for (int row = 0; row < self->lineup.count; row++)
    add_column (self, row, nf_strategy_short_name (self->lineup.rows[row].strategy));
  align_headings (self);
}

void
nf_collection_comparison_list_set_comparison (NfCollectionComparisonList *self,
                                              NfCollectionComparison *comparison, NfLoader *loader)
{
  gtk_slice_list_model_set_size (self->rows, 0);
  gtk_slice_list_model_set_model (self->rows, G_LIST_MODEL (loader));
  g_clear_pointer (&self->comparison, nf_collection_comparison_unref);
  self->comparison = comparison != NULL ? nf_collection_comparison_ref (comparison) : NULL;
  self->files = loader != NULL && loader->is_of_several_files ? loader->collection : NULL;
  if (comparison != NULL)
    make_columns (self);
}

void
nf_collection_comparison_list_update (NfCollectionComparisonList *self, NfMetric metric)
{
  GHashTableIter cells;

  self->metric = metric;
  g_hash_table_iter_init (&cells, self->cells);
  for (gpointer item; g_hash_table_iter_next (&cells, &item, NULL);)
    update_cell (self, item);
  gtk_slice_list_model_set_size (self->rows,
                                 nf_collection_comparison_get_status (self->comparison).n_rows);
}

static void
row_activated_cb (NfCollectionComparisonList *self, guint index)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-record", "u", index);
}

/* One stop for the Tab key, as NfListFrame makes of a plain list. */
static gboolean
nf_collection_comparison_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *list =
      gtk_widget_get_last_child (GTK_WIDGET (NF_COLLECTION_COMPARISON_LIST (widget)->view));

  return gtk_widget_get_focus_child (widget) == NULL && GTK_IS_LIST_VIEW (list)
         && nf_list_view_focus_selected (GTK_LIST_VIEW (list));
}

static void
nf_collection_comparison_list_finalize (GObject *object)
{
  NfCollectionComparisonList *self = NF_COLLECTION_COMPARISON_LIST (object);

  g_object_unref (self->rows);
  g_hash_table_unref (self->cells);
  g_clear_pointer (&self->comparison, nf_collection_comparison_unref);
  G_OBJECT_CLASS (nf_collection_comparison_list_parent_class)->finalize (object);
}

static void
nf_collection_comparison_list_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_collection_comparison_list_finalize;
  klass->focus = nf_collection_comparison_list_focus;
  gtk_widget_class_bind_template_child (klass, NfCollectionComparisonList, view);
  gtk_widget_class_bind_template_callback (klass, row_activated_cb);
}

static void
nf_collection_comparison_list_bind (NfCollectionComparisonList *self, NfWorkspace *workspace)
{
  self->cells = g_hash_table_new (NULL, NULL);
  self->rows = gtk_slice_list_model_new (NULL, 0, 0);

  g_autoptr (GtkNoSelection) selection =
      gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->rows)));

  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
}
