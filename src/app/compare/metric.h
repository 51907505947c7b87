/* The figure of a comparison that its bars show: its scale, and its words. */
#pragma once

#include "compare/comparison-text.h"
#include "compare/figures.h"

/* Translated. */
const char *nf_metric_title (NfMetric metric);

/* (transfer full): the figure as people read it. */
char *nf_metric_format (NfMetric metric, const NfSummary *summary, NfTimeFormat times);
/* (transfer full): how @row stands against the baseline, "49% fewer". For a run that has not ended,
 * its result. Empty where there is nothing to set it against. */
char *nf_metric_describe_saving (NfMetric metric, const NfComparison *comparison, int row);
/* (transfer full) (nullable): what the change that made @row saved, unless that is the same. */
char *nf_metric_describe_change (NfMetric metric, const NfComparison *comparison, int row);
/* (transfer full) */
char *nf_metric_describe_spread (NfMetric metric, NfSpread spread);

typedef struct
{
  NfMetric metric;
  double largest;
  int decades; /* from a count of one or a microsecond; 0 for a linear scale */
} NfBarScale;

/* Linear, unless that would shrink all bars but one to slivers that cannot be told apart. */
NfBarScale nf_bar_scale_for (NfMetric metric, const NfComparison *comparison);
/* From 0 to 1; negative for a figure of zero, which has no bar. */
double nf_bar_scale_locate (NfBarScale scale, const NfSummary *summary);
/* (transfer full): what the bars show, and on which scale. */
char *nf_bar_scale_describe (NfBarScale scale);
