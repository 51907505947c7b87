/* What the plots are drawn with: the board's colours, and one font at a time. */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

#include <pango/pangocairo.h>

typedef struct
{
  cairo_t *cr; /* (nullable) where text is only measured */
  NfPalette palette;
  PangoLayout *layout;
  double pixel; /* the size of one on the screen */
} NfPlotPainter;

void nf_plot_painter_clear (NfPlotPainter *painter);

/* The nearest edge of a pixel. */
double nf_plot_painter_snap (const NfPlotPainter *painter, double coordinate);

void nf_plot_painter_set_colour (NfPlotPainter *painter, NfColour colour);
void nf_plot_painter_fill (NfPlotPainter *painter, NfRect rect, NfColour colour);
/* Adds to the current path. */
void nf_plot_painter_trace_rounded (NfPlotPainter *painter, NfRect rect, double radius);

/* Such as "Sans Bold 26px". */
void nf_plot_painter_set_font (NfPlotPainter *painter, const char *name);
/* Sets the text to draw next, and returns its width and height. */
NfPoint nf_plot_painter_set_text (NfPlotPainter *painter, const char *text);
/* @align says which point of the text comes to lie on @at: 0 is its left or top, 1 the far side. */
void nf_plot_painter_draw_text (NfPlotPainter *painter, NfPoint at, NfPoint align, NfColour colour);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfPlotPainter, nf_plot_painter_clear)
