/* A comparison's bars: one for a row of the table, or all of them as a picture for a slide. */
#pragma once

#include "app/compare/metric.h"
#include "render/image-file.h"
#include "render/plot-painter.h"

typedef struct
{
  NfComparison comparison;
  NfMetric metric;
} NfComparisonChart;

/* The bar of a run that has not ended is only a lower bound, and is drawn hatched. */
void nf_comparison_chart_draw_bar (const NfComparisonChart *chart, int row, NfPlotPainter *painter,
                                   NfRect track);

/* 16 by 9, under the finding. It borrows @chart. */
NfDrawing nf_comparison_chart_picture (const NfComparisonChart *chart);
