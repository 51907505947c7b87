#include "app/compare/comparison-table.h"

#include "app/compare/strategy-row.h"
#include "app/compare/table-line.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

struct _NfComparisonTable
{
  AdwBin parent_instance;
  GtkBox *heading_box;
  GtkListBox *list;
  GtkLabel *scale_note;

  GtkToggleButton *headings[NF_METRICS];
  NfStrategyRow *rows[NF_STRATEGIES];
  NfComparisonChart chart;
  guint stopped[NF_STRATEGIES];
};

G_DEFINE_FINAL_TYPE (NfComparisonTable, nf_comparison_table, ADW_TYPE_BIN)

enum
{
  STOP,
  METRIC_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static char *
describe_result (NfComparisonTable *self, NfStrategy strategy)
{
  const guint stopped = self->stopped[strategy];
  g_autofree char *count = nf_format_count (stopped);

  if (stopped > 0)
    return g_strdup_printf (ngettext ("%s run stopped", "%s runs stopped", stopped), count);
  return g_strdup (nf_comparison_result_name (&self->chart.comparison, strategy));
}

static void
update (NfComparisonTable *self)
{
  const NfBarScale scale = nf_bar_scale_for (self->chart.metric, &self->chart.comparison);
  g_autofree char *note = nf_bar_scale_describe (scale);

  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    {
      g_autofree char *result = describe_result (self, strategy);

      nf_strategy_row_show (self->rows[strategy], &self->chart, result);
    }
  gtk_label_set_text (self->scale_note, note);
  nf_widget_set_css_class (self->scale_note, "dim-label", scale.decades == 0);
}

void
nf_comparison_table_show (NfComparisonTable *self, const NfComparison *comparison,
                          const guint stopped[NF_STRATEGIES])
{
  self->chart.comparison = *comparison;
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    self->stopped[strategy] = stopped != NULL ? stopped[strategy] : 0;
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
        g_signal_emit (self, signals[METRIC_CHANGED], 0);
      }
}

static void
row_activated_cb (NfComparisonTable *self, NfStrategyRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.watch-strategy", "s",
                              nf_strategy_id (nf_strategy_row_get_strategy (row)));
}

static void
row_stopped_cb (NfComparisonTable *self, NfStrategyRow *row)
{
  g_signal_emit (self, signals[STOP], 0, nf_strategy_row_get_strategy (row));
}

static void
add_heading (NfComparisonTable *self, NfMetric metric, GtkSizeGroup *column)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", nf_metric_title (metric), "xalign", 1.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkToggleButton *heading = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "child", label, "hexpand", TRUE, "has-frame", FALSE, "active",
      metric == self->chart.metric, "tooltip-text", _ ("Show This Column as Bars"), NULL);

  if (metric > 0)
    gtk_toggle_button_set_group (heading, self->headings[0]);
  self->headings[metric] = heading;
  nf_accessible_set_name (heading, nf_metric_title (metric));
  gtk_box_append (self->heading_box, GTK_WIDGET (heading));
  gtk_size_group_add_widget (column, GTK_WIDGET (heading));
  nf_observe (heading, "toggled", heading_toggled_cb, self);
}

static void
nf_comparison_table_class_init (NfComparisonTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[STOP] = nf_signal_new_with (klass, "stop", G_TYPE_UINT);
  signals[METRIC_CHANGED] = nf_signal_new (klass, "metric-changed");
  g_type_ensure (NF_TYPE_TABLE_LINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NF_UI_RESOURCE ("comparison-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfComparisonTable, heading_box);
  gtk_widget_class_bind_template_child (widget_class, NfComparisonTable, list);
  gtk_widget_class_bind_template_child (widget_class, NfComparisonTable, scale_note);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
nf_comparison_table_init (NfComparisonTable *self)
{
  GtkSizeGroup *columns[NF_METRICS];

  gtk_widget_init_template (GTK_WIDGET (self));
  self->chart.metric = NF_METRIC_BACKTRACKS;

  for (NfMetric metric = 0; metric < NF_METRICS; metric++)
    {
      columns[metric] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
      add_heading (self, metric, columns[metric]);
    }
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    {
      self->rows[strategy] = nf_strategy_row_new (strategy, columns);
      gtk_list_box_append (self->list, GTK_WIDGET (self->rows[strategy]));
      nf_observe (self->rows[strategy], "stop", row_stopped_cb, self);
    }
  /* Their widgets keep them alive. */
  for (NfMetric metric = 0; metric < NF_METRICS; metric++)
    g_object_unref (columns[metric]);
}
