/* What the plots are drawn with: the board's colours, and one font at a time. */
#pragma once

#include "render/paint.h"

typedef struct
{
  cairo_t *cr; /* (nullable) where text is only measured */
  NfPalette palette;
  PangoLayout *layout;
  double pixel; /* the size of one on the screen */
} NfPlotPainter;

/* For an NfDrawing, which it covers with paper. */
NfPlotPainter nf_plot_painter_for_image (cairo_t *cr, double scale, NfPalette palette,
                                         const char *font);

void nf_plot_painter_clear (NfPlotPainter *painter);

/* The nearest edge of a pixel. */
double nf_plot_painter_snap (const NfPlotPainter *painter, double coordinate);

/* Such as "Sans Bold 26px". */
void nf_plot_painter_set_font (NfPlotPainter *painter, const char *name);
/* Returns the width and height of @text. */
NfPoint nf_plot_painter_measure (NfPlotPainter *painter, const char *text);
/* @align says which point of the text comes to lie on @at: 0 is its left or top, 1 the far side. */
void nf_plot_painter_write (NfPlotPainter *painter, const char *text, NfPoint at, NfPoint align,
                            NfColour colour);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfPlotPainter, nf_plot_painter_clear)
