#include "compare/figures.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

enum
{
  MAX_WHOLE_UNITS = 10000,
  MAX_DECIMALS = 3
};

/* The value of the last digit, by the number of decimals. */
static const double resolutions[MAX_DECIMALS + 1] = { 1, 0.1, 0.01, 0.001 };

static const double per_second[] = {
  [NF_TIME_MICROSECONDS] = 1e6,
  [NF_TIME_MILLISECONDS] = 1e3,
  [NF_TIME_SECONDS] = 1,
};

guint64
nf_metric_amount (NfMetric metric, const NfSummary *summary)
{
  const guint64 amounts[NF_METRICS] = {
    [NF_METRIC_DEDUCTIONS] = summary->counts.deductions,
    [NF_METRIC_GUESSES] = summary->counts.guesses,
    [NF_METRIC_BACKTRACKS] = summary->counts.backtracks,
    [NF_METRIC_TIME] = llround (summary->seconds * 1e9),
  };

  return amounts[metric];
}

static int
compare_amounts (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b)
         - (*(const guint64 *) a < *(const guint64 *) b);
}

/* The lowest bit marks a stopped run, which thus sorts after the exact figures that equal it. */
void
nf_spread_add (GArray *amounts, NfMetric metric, const NfSummary *summary)
{
  const guint64 marked =
      nf_metric_amount (metric, summary) << 1 | (summary->result == NF_RESULT_STOPPED);

  g_array_append_val (amounts, marked);
}

/* The mean of two places. A stopped run at or below them might have ended above them. */
static NfStatistic
statistic_at (const guint64 *sorted, guint low, guint high)
{
  NfStatistic statistic = { ((sorted[low] >> 1) + (sorted[high] >> 1) + 1) / 2, FALSE };

  for (guint i = 0; i <= high; i++)
    statistic.is_bound |= sorted[i] & 1;
  return statistic;
}

NfSpread
nf_spread_of (GArray *amounts)
{
  if (amounts->len == 0)
    return (NfSpread){ 0 };
  g_array_sort (amounts, compare_amounts);

  const guint64 *sorted = &g_array_index (amounts, guint64, 0);
  const guint last = amounts->len - 1;

  return (NfSpread){ statistic_at (sorted, 0, 0), statistic_at (sorted, last / 2, (last + 1) / 2),
                     statistic_at (sorted, last, last) };
}

char *
nf_mark_bound (NfStatistic statistic, char *figure)
{
  g_autofree char *taken = figure;

  return g_strconcat (statistic.is_bound ? "≥ " : "", taken, NULL);
}

/* It is long division, so that it never rounds up. */
char *
nf_format_percentage (guint64 part, guint64 whole, gboolean with_tenths)
{
  guint64 rest = part * 10 % whole * 10;
  const guint units = part * 10 / whole * 10 + rest / whole;
  g_autoptr (GString) decimals = g_string_new (NULL);
  const char filler = units == 99 ? '9' : '0';
  char digit;

  if (!with_tenths && units != 0 && units != 99)
    return g_strdup_printf ("%u", units);
  do
    {
      rest = rest % whole * 10;
      digit = '0' + rest / whole;
      g_string_append_c (decimals, digit);
    }
  while (digit == filler && (units == 0 || units == 99));

  if (digit == '0')
    g_string_truncate (decimals, decimals->len - 1);
  return g_strdup_printf ("%u%s%s", units, decimals->len > 0 ? localeconv ()->decimal_point : "",
                          decimals->str);
}

/* The longest time chooses the unit, and the shortest gets two digits if it can. */
NfTimeFormat
nf_time_format_for (const NfComparison *comparison)
{
  NfTimeFormat format = { NF_TIME_MICROSECONDS, 0 };
  double shortest = G_MAXFLOAT;
  double longest = 0;

  for (int row = 0; row < comparison->lineup.count; row++)
    if (comparison->of[row].seconds > 0)
      {
        shortest = MIN (shortest, comparison->of[row].seconds);
        longest = MAX (longest, comparison->of[row].seconds);
      }
  while (format.unit < NF_TIME_SECONDS && longest * per_second[format.unit] >= MAX_WHOLE_UNITS)
    format.unit++;
  while (format.decimals < MAX_DECIMALS
         && shortest * per_second[format.unit] < 10 * resolutions[format.decimals])
    format.decimals++;
  return format;
}

static char *
format_in_unit (NfTimeFormat format, double value)
{
  if (format.unit == NF_TIME_MICROSECONDS)
    return g_strdup_printf (_ ("%.*f µs"), format.decimals, value);
  if (format.unit == NF_TIME_MILLISECONDS)
    return g_strdup_printf (_ ("%.*f ms"), format.decimals, value);
  return g_strdup_printf (_ ("%.*f s"), format.decimals, value);
}

char *
nf_format_time (NfTimeFormat format, double seconds)
{
  const double value = seconds * per_second[format.unit];

  if (value <= 0 || value >= resolutions[format.decimals])
    return format_in_unit (format, value);

  g_autofree char *least = format_in_unit (format, resolutions[format.decimals]);

  return g_strconcat ("< ", least, NULL);
}
