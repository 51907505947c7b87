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

/* A time is in nanoseconds. */
static guint64
amount_of (NfMetric metric, const NfSummary *summary)
{
  const guint64 amounts[NF_METRICS] = {
    [NF_METRIC_DEDUCTIONS] = summary->counts.deductions,
    [NF_METRIC_GUESSES] = summary->counts.guesses,
    [NF_METRIC_BACKTRACKS] = summary->counts.backtracks,
    [NF_METRIC_TIME] = llround (summary->seconds * 1e9),
  };

  return amounts[metric];
}

char *
nf_metric_format (NfMetric metric, const NfSummary *summary, NfTimeFormat times)
{
  return metric == NF_METRIC_TIME ? nf_format_time (times, summary->seconds)
                                  : nf_format_count (amount_of (metric, summary));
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

char *
nf_metric_describe_saving (NfMetric metric, const NfComparison *comparison, NfStrategy strategy)
{
  const guint64 plain = amount_of (metric, &comparison->of[NF_STRATEGY_BACKTRACKING]);
  const guint64 amount = amount_of (metric, &comparison->of[strategy]);
  const gboolean is_exact = nf_comparison_has_ended (comparison, NF_STRATEGY_BACKTRACKING);

  if (!nf_comparison_has_ended (comparison, strategy))
    return g_strdup (nf_result_name (comparison->of[strategy].result));
  if (plain == 0 || (!is_exact && amount >= plain))
    return g_strdup ("");
  if (strategy == NF_STRATEGY_BACKTRACKING)
    /* Translators: the strategy against which the others’ savings are measured. */
    return g_strdup (_ ("Baseline"));
  if (amount == plain)
    return g_strdup (_ ("No saving"));
  return amount < plain ? describe_less (metric, amount, plain, is_exact)
                        : describe_more (metric, amount, plain);
}

/* In the units at which a logarithmic scale starts. */
static double
value_of (NfMetric metric, const NfSummary *summary)
{
  return (double) amount_of (metric, summary) / (metric == NF_METRIC_TIME ? 1000 : 1);
}

NfBarScale
nf_bar_scale_for (NfMetric metric, const NfComparison *comparison)
{
  NfBarScale scale = { .metric = metric };
  int bars = 0;
  int slivers = 0;

  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    scale.largest = fmax (scale.largest, value_of (metric, &comparison->of[strategy]));
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    {
      const double value = value_of (metric, &comparison->of[strategy]);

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
