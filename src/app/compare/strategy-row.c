#include "app/compare/strategy-row.h"

#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _NfStrategyRow
{
  GtkListBoxRow parent_instance;
  GtkLabel *name;
  GtkLabel *subtitle;
  GtkLabel *saving;
  GtkLabel *remark;
  GtkLabel *details;
  GtkWidget *stop;
  GtkWidget *remove;
  GtkBox *figure_box;
  GtkWidget *bar;

  GtkLabel *figures[NF_METRICS];
  int index;
  const NfComparisonChart *chart;
};

G_DEFINE_FINAL_TYPE (NfStrategyRow, nf_strategy_row, GTK_TYPE_LIST_BOX_ROW)

/* Takes @name. */
static void
set_button (GtkWidget *button, char *name, const char *action, int index)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_tooltip_text (button, name);
  nf_accessible_set_name (button, name);
  g_free (name);
}

NfStrategyRow *
nf_strategy_row_new (const NfLineup *lineup, int index, GtkSizeGroup *const columns[NF_METRICS])
{
  const NfStrategy strategy = lineup->rows[index].strategy;
  const char *name = nf_strategy_name (strategy);
  NfStrategyRow *self = g_object_new (NF_TYPE_STRATEGY_ROW, NULL);

  self->index = index;
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->subtitle, nf_strategy_description (strategy));
  /* Translators: the argument is the name of a strategy. */
  set_button (self->stop, g_strdup_printf (_ ("Stop %s"), name), "comparison.stop", index);
  /* Translators: the argument is the name of a strategy. */
  set_button (self->remove, g_strdup_printf (_ ("Remove %s"), name),
              lineup->count > 1 ? "lineup.remove" : NULL, index);
  gtk_widget_set_sensitive (self->remove, lineup->count > 1);

  for (NfMetric metric = 0; metric < NF_METRICS; metric++)
    {
      self->figures[metric] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE,
                                            "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_box_append (self->figure_box, GTK_WIDGET (self->figures[metric]));
      gtk_size_group_add_widget (columns[metric], GTK_WIDGET (self->figures[metric]));
    }
  return self;
}

static void
describe (NfStrategyRow *self, const char *result)
{
  const char *strategy = gtk_label_get_text (self->name);
  g_autofree char *name = NULL;

  /* Live counts would have a screen reader talk without end. */
  if (self->chart->comparison.of[self->index].result == NF_RESULT_RUNNING)
    /* Translators: the name of a strategy. */
    name = g_strdup_printf (_ ("%s is running"), strategy);
  else
    /* Translators: the name of a strategy, a result such as “Solved”, three counts and a time. */
    name =
        g_strdup_printf (_ ("%s: %s. Deductions: %s. Guesses: %s. Backtracks: %s. Time: %s."),
                         strategy, result, gtk_label_get_text (self->figures[NF_METRIC_DEDUCTIONS]),
                         gtk_label_get_text (self->figures[NF_METRIC_GUESSES]),
                         gtk_label_get_text (self->figures[NF_METRIC_BACKTRACKS]),
                         gtk_label_get_text (self->figures[NF_METRIC_TIME]));

  const char *saving = gtk_label_get_text (self->saving);
  /* Translators: a column, such as “Backtracks”, and a saving, such as “49% fewer”. */
  g_autofree char *with_saving =
      g_strdup_printf (_ ("%s %s: %s."), name, nf_metric_title (self->chart->metric), saving);
  const gboolean has_saving =
      *saving != '\0' && nf_comparison_has_ended (&self->chart->comparison, self->index);
  g_autofree char *whole =
      g_strjoin (" ", has_saving ? with_saving : name, gtk_label_get_text (self->details), NULL);

  nf_accessible_set_name (self, g_strchomp (whole));
}

static void
show_details (NfStrategyRow *self, const NfSpread *spread)
{
  const NfMetric metric = self->chart->metric;
  g_autofree char *change =
      nf_metric_describe_change (metric, &self->chart->comparison, self->index);
  g_autofree char *range = spread != NULL ? nf_metric_describe_spread (metric, *spread) : NULL;
  g_autofree char *details =
      range != NULL ? g_strjoin ("\n", range, change, NULL) : g_strdup (change);

  nf_label_show_text (self->details, details);
}

void
nf_strategy_row_show (NfStrategyRow *self, const NfComparisonChart *chart, const char *result,
                      const NfSpread *spread)
{
  const NfSummary *summary = &chart->comparison.of[self->index];
  const NfTimeFormat times = nf_time_format_for (&chart->comparison);
  const gboolean is_running = summary->result == NF_RESULT_RUNNING;
  const gboolean has_ended = nf_comparison_has_ended (&chart->comparison, self->index);
  g_autofree char *saving =
      nf_metric_describe_saving (chart->metric, &chart->comparison, self->index);

  self->chart = chart;
  for (NfMetric metric = 0; metric < NF_METRICS; metric++)
    {
      g_autofree char *figure = nf_metric_format (metric, summary, times);

      gtk_label_set_text (self->figures[metric], figure);
      nf_widget_set_css_class (self->figures[metric], "charted", metric == chart->metric);
    }

  if (!is_running && gtk_widget_is_focus (self->stop))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->stop, is_running);
  gtk_label_set_text (self->saving, has_ended ? saving : result);
  nf_widget_set_css_class (self->saving, "warning", summary->result == NF_RESULT_STOPPED);
  nf_widget_set_css_class (
      self->saving, "dim-label",
      is_running
          || (has_ended && self->index == nf_lineup_get_baseline (&chart->comparison.lineup)));
  nf_label_show_text (self->remark, summary->result == NF_RESULT_NO_SOLUTION ? result : NULL);
  show_details (self, spread);
  gtk_widget_queue_draw (self->bar);
  describe (self, result);
}

static void
draw_bar_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  NfStrategyRow *self = user_data;
  g_auto (NfPlotPainter) painter = nf_plot_painter_for_widget (self->bar, cr);

  nf_comparison_chart_draw_bar (self->chart, self->index, &painter,
                                (NfRect){ 0, 0, width, height });
}

static void
nf_strategy_row_class_init (NfStrategyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("strategy-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, name);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, saving);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, remark);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, details);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, stop);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, remove);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, figure_box);
  gtk_widget_class_bind_template_child (widget_class, NfStrategyRow, bar);
}

static void
nf_strategy_row_init (NfStrategyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw_bar_cb, self, NULL);
  nf_widget_follow_palette (self->bar);
}
