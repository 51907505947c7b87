#include "app/compare/metric.h"

#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  /* A bar this many times shorter than the longest has no length to judge. */
  SLIVER_RATIO = 100
};

const char *
nf_metric_title (NfMetric metric)
{
  return nf_column_title (NF_COLUMN_DEDUCTIONS + metric);
}

char *
nf_metric_format (NfMetric metric, const NfSummary *summary, NfTimeFormat times)
{
  return metric == NF_METRIC_TIME ? nf_format_time (times, summary->seconds)
                                  : nf_format_count (nf_metric_amount (metric, summary));
}

static char *
describe_less (NfMetric metric, guint64 amount, guint64 plain, gboolean is_exact)
{
  g_autofree char *share =
      amount > 0 ? nf_format_percentage (plain - amount, plain, FALSE) : g_strdup ("100");

  if (is_exact || amount == 0)
    return metric == NF_METRIC_TIME ? g_strdup_printf (_ ("%s%% less time"), share)
                                    : g_strdup_printf (_ ("%s%% fewer"), share);
  return metric == NF_METRIC_TIME ? g_strdup_printf (_ ("At least %s%% less time"), share)
                                  : g_strdup_printf (_ ("At least %s%% fewer"), share);
}

static char *
describe_more (NfMetric metric, guint64 amount, guint64 plain)
{
  if (amount - plain < plain)
    {
      g_autofree char *share = nf_format_percentage (amount - plain, plain, FALSE);

      return metric == NF_METRIC_TIME ? g_strdup_printf (_ ("%s%% more time"), share)
                                      : g_strdup_printf (_ ("%s%% more"), share);
    }

  const double ratio = (double) amount / (double) plain;
  g_autofree char *times =
      ratio < 10 ? g_strdup_printf ("%.1f", ratio) : nf_format_count (amount / plain);

  return metric == NF_METRIC_TIME ? g_strdup_printf (_ ("%s times as long"), times)
                                  : g_strdup_printf (_ ("%s times as many"), times);
}

static char *
describe_difference (NfMetric metric, const NfComparison *comparison, int base, int row)
{
  const guint64 before = nf_metric_amount (metric, &comparison->of[base]);
  const guint64 amount = nf_metric_amount (metric, &comparison->of[row]);
  const gboolean is_exact = nf_comparison_has_ended (comparison, base);

  if (before == 0 || (!is_exact && amount >= before))
    return g_strdup ("");
  if (row == base)
    /* Translators: the strategy against which the others’ savings are measured. */
    return g_strdup (_ ("Baseline"));
  if (metric == NF_METRIC_TIME && comparison->of[base].seconds < NF_SHORTEST_TIME
      && comparison->of[row].seconds < NF_SHORTEST_TIME)
    return g_strdup (_ ("Too short to compare"));
  if (amount == before)
    return g_strdup (_ ("No saving"));
  return amount < before ? describe_less (metric, amount, before, is_exact)
                         : describe_more (metric, amount, before);
}

char *
nf_metric_describe_saving (NfMetric metric, const NfComparison *comparison, int row)
{
  if (!nf_comparison_has_ended (comparison, row))
    return g_strdup (nf_result_name (comparison->of[row].result));
  return describe_difference (metric, comparison, nf_lineup_get_baseline (&comparison->lineup),
                              row);
}

char *
nf_metric_describe_change (NfMetric metric, const NfComparison *comparison, int row)
{
  const NfLineupRow *made = &comparison->lineup.rows[row];
  const int base = nf_lineup_find (&comparison->lineup, made->made_from);

  if (base == NF_NO_ROW || base == nf_lineup_get_baseline (&comparison->lineup)
      || !nf_comparison_has_ended (comparison, row))
    return NULL;

  g_autofree char *difference = describe_difference (metric, comparison, base, row);

  if (*difference == '\0')
    return NULL;
  /* Translators: a strategy, and a saving such as “49% fewer”. */
  return g_strdup_printf (_ ("Against %s: %s"), nf_strategy_name (made->made_from), difference);
}

static char *
format_amount (NfMetric metric, NfStatistic statistic)
{
  return nf_mark_bound (statistic, metric == NF_METRIC_TIME
                                       ? nf_format_duration ((double) statistic.amount / 1e9)
                                       : nf_format_count (statistic.amount));
}

char *
nf_metric_describe_spread (NfMetric metric, NfSpread spread)
{
  g_autofree char *least = format_amount (metric, spread.least);
  g_autofree char *median = format_amount (metric, spread.median);
  g_autofree char *most = format_amount (metric, spread.most);

  return g_strdup_printf (_ ("Median %s, from %s to %s"), median, least, most);
}

/* In the units at which a logarithmic scale starts. */
static double
value_of (NfMetric metric, const NfSummary *summary)
{
  return (double) nf_metric_amount (metric, summary) / (metric == NF_METRIC_TIME ? 1000 : 1);
}

NfBarScale
nf_bar_scale_for (NfMetric metric, const NfComparison *comparison)
{
  NfBarScale scale = { .metric = metric };
  int bars = 0;
  int slivers = 0;

  for (int row = 0; row < comparison->lineup.count; row++)
    scale.largest = fmax (scale.largest, value_of (metric, &comparison->of[row]));
  for (int row = 0; row < comparison->lineup.count; row++)
    {
      const double value = value_of (metric, &comparison->of[row]);

      bars += value > 0;
      slivers += value > 0 && value * SLIVER_RATIO < scale.largest;
    }
  if (slivers >= 2 && slivers == bars - 1)
    scale.decades = (int) fmax (ceil (log10 (scale.largest)), 1);
  return scale;
}

double
nf_bar_scale_locate (NfBarScale scale, const NfSummary *summary)
{
  const double value = value_of (scale.metric, summary);

  if (value <= 0)
    return -1;
  return scale.decades > 0 ? log10 (fmax (value, 1)) / scale.decades : value / scale.largest;
}

char *
nf_bar_scale_describe (NfBarScale scale)
{
  const char *title = nf_metric_title (scale.metric);

  if (scale.decades == 0)
    /* Translators: the heading of a column, such as “Backtracks”. */
    return g_strdup_printf (_ ("%s, drawn to scale"), title);
  /* Translators: the heading of a column, such as “Backtracks”. */
  return g_strdup_printf (_ ("%s, on a log scale, as the figures lie too far apart: each mark is "
                             "ten times the one before"),
                          title);
}
