/* The picture of a run's depth: its axes, its data and the playhead. */
#pragma once

#include "app/explain/backtracking/step-range.h"
#include "render/image-file.h"
#include "render/plot-painter.h"
#include "run/profile.h"

typedef struct
{
  NfRect area; /* of the data */
  NfStepRange range;
  const NfProfile *profile; /* (nullable) may be of another range, while that of this one is made */
  const NfFrame *playhead;  /* (nullable) */
} NfDepthChart;

/* Where the data lies in a widget of this size, once the axes have their room. */
NfRect nf_depth_chart_area (NfPlotPainter *painter, int width, int height);

void nf_depth_chart_draw (const NfDepthChart *chart, NfPlotPainter *painter);

/* For a slide. It borrows @chart, whose area is not read. */
NfDrawing nf_depth_chart_picture (const NfDepthChart *chart);
