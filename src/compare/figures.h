/* A comparison's figures, and its times and shares as people read them. Every string is (transfer
 * full). */
#pragma once

#include "compare/comparison.h"

typedef enum
{
  NF_METRIC_DEDUCTIONS,
  NF_METRIC_GUESSES,
  NF_METRIC_BACKTRACKS,
  NF_METRIC_TIME,
  NF_METRICS
} NfMetric;

/* A time is in nanoseconds. */
guint64 nf_metric_amount (NfMetric metric, const NfSummary *summary);

typedef struct
{
  guint64 amount;
  gboolean is_bound; /* it could be more, had no run been stopped */
} NfStatistic;

/* What a total hides: how one figure varies over the puzzles. */
typedef struct
{
  NfStatistic least;
  NfStatistic median; /* a half is rounded up */
  NfStatistic most;
} NfSpread;

/* Adds a run's figure to @amounts, of guint64. */
void nf_spread_add (GArray *amounts, NfMetric metric, const NfSummary *summary);
/* Sorts @amounts. */
NfSpread nf_spread_of (GArray *amounts);
/* Takes @figure, which is @statistic in words, and puts “≥” before a bound. */
char *nf_mark_bound (NfStatistic statistic, char *figure);

/* @part of @whole, strictly between none and all, without the sign. It is rounded down, with as
 * many more decimals as tell it from both 0 and 100. */
char *nf_format_percentage (guint64 part, guint64 whole, gboolean with_tenths);

typedef enum
{
  NF_TIME_MICROSECONDS,
  NF_TIME_MILLISECONDS,
  NF_TIME_SECONDS,
} NfTimeUnit;

/* A column of times has one of these, so that the longer number is the longer time. */
typedef struct
{
  NfTimeUnit unit;
  int decimals;
} NfTimeFormat;

NfTimeFormat nf_time_format_for (const NfComparison *comparison);
/* "0.020 ms", or "< 0.001 ms" for a time that would read as none. */
char *nf_format_time (NfTimeFormat format, double seconds);
