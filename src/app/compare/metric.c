#include "app/compare/metric.h"

#include "explain/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MIN_DECADES = 2,
  /* Larger powers of ten are too long to write out. */
  LAST_PLAIN_DECADE = 3
};

const char *
nf_metric_title (NfMetric metric)
{
  return nf_column_title (NF_COLUMN_DEDUCTIONS + metric);
}

const char *
nf_metric_axis_title (NfMetric metric)
{
  static const char *const titles[NF_METRICS] = {
    [NF_METRIC_DEDUCTIONS] = N_ ("Deductions (log scale)"),
    [NF_METRIC_GUESSES] = N_ ("Guesses (log scale)"),
    [NF_METRIC_BACKTRACKS] = N_ ("Backtracks (log scale)"),
    [NF_METRIC_TIME] = N_ ("Time (log scale)"),
  };

  return _ (titles[metric]);
}

static guint64
count_of (NfMetric metric, const NfCounts *counts)
{
  if (metric == NF_METRIC_DEDUCTIONS)
    return counts->deductions;
  return metric == NF_METRIC_GUESSES ? counts->guesses : counts->backtracks;
}

char *
nf_metric_format (NfMetric metric, const NfSummary *summary)
{
  return metric == NF_METRIC_TIME ? nf_format_duration (summary->seconds)
                                  : nf_format_count (count_of (metric, &summary->counts));
}

/* In the units at which the scale starts. */
static double
value_of (NfMetric metric, const NfSummary *summary)
{
  return metric == NF_METRIC_TIME ? summary->seconds * G_USEC_PER_SEC
                                  : (double) count_of (metric, &summary->counts);
}

NfLogScale
nf_log_scale_for (NfMetric metric, const NfComparison *comparison)
{
  double largest = 1;

  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    largest = fmax (largest, value_of (metric, &comparison->of[strategy]));
  return (NfLogScale){ metric, (int) fmax (ceil (log10 (largest)), MIN_DECADES) };
}

double
nf_log_scale_locate (NfLogScale scale, const NfSummary *summary)
{
  const double value = value_of (scale.metric, summary);

  return value > 0 ? log10 (fmax (value, 1)) / scale.decades : -1;
}

static char *
format_power (int decade)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  if (decade <= LAST_PLAIN_DECADE)
    return nf_format_count (llround (pow (10, decade)));
  return g_strconcat ("10", decade >= 10 ? superscripts[decade / 10] : "",
                      superscripts[decade % 10], NULL);
}

char *
nf_log_scale_label (NfLogScale scale, int decade)
{
  if (scale.metric != NF_METRIC_TIME)
    return format_power (decade);

  g_autofree char *number = format_power (decade < 6 ? decade % 3 : decade - 6);

  if (decade < 3)
    return g_strdup_printf (_ ("%s µs"), number);
  return decade < 6 ? g_strdup_printf (_ ("%s ms"), number) : g_strdup_printf (_ ("%s s"), number);
}
