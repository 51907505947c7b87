#include "app/compare/comparison-table.h"

#include "app/compare/lineup-menu.h"
#include "app/compare/strategy-row.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

struct _NfComparisonTable
{
  NfView parent_instance;
  GtkLabel *change;
  GtkBox *heading_box;
  GtkListBox *list;
  GtkLabel *scale_note;
  GtkMenuButton *add_button;

  GtkToggleButton *headings[NF_METRICS];
  GtkSizeGroup *columns[NF_METRICS]; /* their headings keep them alive */
  const NfSpreads *spreads;
  NfComparisonChart chart;
  guint stopped[NF_MAX_ROWS];
};

NF_DEFINE_VIEW (NfComparisonTable, nf_comparison_table, "comparison-table.ui")

static guint edited_signal;
static guint metric_changed_signal;

static char *
describe_result (NfComparisonTable *self, int row)
{
  const guint stopped = self->stopped[row];
  g_autofree char *count = nf_format_count (stopped);

  if (stopped > 0)
    return g_strdup_printf (ngettext ("%s run stopped", "%s runs stopped", stopped), count);
  return g_strdup (nf_comparison_result_name (&self->chart.comparison, row));
}

static char *
make_note (NfComparisonTable *self, NfBarScale scale)
{
  const NfComparison *comparison = &self->chart.comparison;
  g_autofree char *bars = nf_bar_scale_describe (scale);
  int brief = 0;

  for (int row = 0; row < comparison->lineup.count; row++)
    brief +=
        nf_comparison_has_ended (comparison, row) && comparison->of[row].seconds < NF_SHORTEST_TIME;
  return g_strjoin ("\n", bars, brief > 0 ? _ ("Times under 1 ms are too short to compare") : NULL,
                    NULL);
}

static void
update (NfComparisonTable *self)
{
  const NfComparison *comparison = &self->chart.comparison;
  const NfBarScale scale = nf_bar_scale_for (self->chart.metric, comparison);
  g_autofree char *note = make_note (self, scale);
  g_autofree char *change =
      nf_comparison_is_running (comparison) ? NULL : nf_comparison_best_change (comparison);

  for (int row = 0; row < comparison->lineup.count; row++)
    {
      g_autofree char *result = describe_result (self, row);

      nf_strategy_row_show (
          NF_STRATEGY_ROW (gtk_list_box_get_row_at_index (self->list, row)), &self->chart, result,
          self->spreads != NULL ? &self->spreads->of[row][self->chart.metric] : NULL);
    }
  gtk_label_set_text (self->change, change != NULL ? change : "");
  gtk_label_set_text (self->scale_note, note);
  nf_widget_set_css_class (self->scale_note, "dim-label", scale.decades == 0);
}

static void
list_rows (NfComparisonTable *self, const NfLineup *lineup)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->add_button));
  nf_list_box_truncate (self->list, 0);
  for (int index = 0; index < lineup->count; index++)
    gtk_list_box_append (self->list,
                         GTK_WIDGET (nf_strategy_row_new (lineup, index, self->columns)));
}

void
nf_comparison_table_show (NfComparisonTable *self, const NfComparison *comparison,
                          const guint *stopped, const NfSpreads *spreads)
{
  if (memcmp (&comparison->lineup, &self->chart.comparison.lineup, sizeof (NfLineup)) != 0)
    list_rows (self, &comparison->lineup);
  self->chart.comparison = *comparison;
  self->spreads = spreads;
  for (int row = 0; row < comparison->lineup.count; row++)
    self->stopped[row] = stopped != NULL ? stopped[row] : 0;
  update (self);
}

const NfComparisonChart *
nf_comparison_table_get_chart (NfComparisonTable *self)
{
  return &self->chart;
}

static void
heading_toggled_cb (NfComparisonTable *self, GtkToggleButton *heading)
{
  for (NfMetric metric = 0; metric < NF_METRICS; metric++)
    if (heading == self->headings[metric] && gtk_toggle_button_get_active (heading))
      {
        self->chart.metric = metric;
        update (self);
        g_signal_emit (self, metric_changed_signal, 0);
      }
}

static void
row_activated_cb (NfComparisonTable *self, GtkListBoxRow *row)
{
  const NfLineupRow *chosen = &self->chart.comparison.lineup.rows[gtk_list_box_row_get_index (row)];

  gtk_widget_activate_action (GTK_WIDGET (self), "win.ask-to-watch-strategy", "s",
                              nf_strategy_id (chosen->strategy));
}

static void
edit_lineup (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NfLineup lineup = NF_COMPARISON_TABLE (widget)->chart.comparison.lineup;
  NfLineupRow row;

  if (g_str_equal (action, "lineup.ready"))
    lineup = nf_lineup_ready (g_variant_get_int32 (parameter));
  else if (g_str_equal (action, "lineup.remove"))
    nf_lineup_remove (&lineup, g_variant_get_int32 (parameter));
  else
    {
      g_variant_get (parameter, "(uu)", &row.strategy, &row.made_from);
      nf_lineup_insert (&lineup, row);
    }
  nf_settings_set_lineup (nf_view_get_workspace (widget)->settings, &lineup);
  g_signal_emit (widget, edited_signal, 0);
}

/* The menu is made when it is opened, since it has a hundred items. */
static void
make_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  const NfComparisonTable *self = user_data;
  g_autoptr (GMenuModel) menu = nf_lineup_menu_new (&self->chart.comparison.lineup);

  gtk_menu_button_set_menu_model (button, menu);
}

static GtkToggleButton *
make_heading (NfComparisonTable *self, NfMetric metric)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", nf_metric_title (metric), "xalign", 1.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkToggleButton *heading =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "hexpand", TRUE, "has-frame", FALSE,
                    "group", self->headings[0], "active", metric == self->chart.metric,
                    "tooltip-text", _ ("Show This Column as Bars"), NULL);

  nf_accessible_set_name (heading, nf_metric_title (metric));
  nf_observe (heading, "toggled", heading_toggled_cb, self);
  return heading;
}

static void
nf_comparison_table_bind (NfComparisonTable *self, NfWorkspace *workspace)
{
  gtk_menu_button_set_create_popup_func (self->add_button, make_menu_cb, self, NULL);
  self->chart.metric = NF_METRIC_BACKTRACKS;

  for (NfMetric metric = 0; metric < NF_METRICS; metric++)
    {
      g_autoptr (GtkSizeGroup) column = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

      self->columns[metric] = column;
      self->headings[metric] = make_heading (self, metric);
      gtk_box_append (self->heading_box, GTK_WIDGET (self->headings[metric]));
      gtk_size_group_add_widget (column, GTK_WIDGET (self->headings[metric]));
    }
}

static void
nf_comparison_table_set_up_class (GtkWidgetClass *klass)
{
  edited_signal = nf_signal_new (klass, "edited");
  gtk_widget_class_install_action (klass, "lineup.add", "(uu)", edit_lineup);
  gtk_widget_class_install_action (klass, "lineup.ready", "i", edit_lineup);
  gtk_widget_class_install_action (klass, "lineup.remove", "i", edit_lineup);
  metric_changed_signal = nf_signal_new (klass, "metric-changed");
  gtk_widget_class_bind_template_child (klass, NfComparisonTable, heading_box);
  gtk_widget_class_bind_template_child (klass, NfComparisonTable, list);
  gtk_widget_class_bind_template_child (klass, NfComparisonTable, scale_note);
  gtk_widget_class_bind_template_child (klass, NfComparisonTable, change);
  gtk_widget_class_bind_template_child (klass, NfComparisonTable, add_button);
  gtk_widget_class_bind_template_callback (klass, row_activated_cb);
}
