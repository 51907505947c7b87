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

/* What a total hides: how one figure varies over the puzzles. */
typedef struct
{
  guint64 least;
  guint64 median; /* a half is rounded up */
  guint64 most;
} NfSpread;

/* Sorts @amounts, of guint64. */
NfSpread nf_spread_of (GArray *amounts);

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
