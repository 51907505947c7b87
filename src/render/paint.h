/* Cairo's strokes and fills, for the colours and rectangles of the board and the plots. */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

#include <pango/pangocairo.h>

/* Makes @colour the source. So do all that take one. */
void nf_paint_with (cairo_t *cr, NfColour colour);
void nf_paint_rect (cairo_t *cr, NfRect rect, NfColour colour);
void nf_paint_rounded (cairo_t *cr, NfRect rect, double radius, NfColour colour);
/* Adds to the current path. */
void nf_trace_rounded (cairo_t *cr, NfRect rect, double radius);
/* Each paints the current path. The first keeps it, for an outline to follow. */
void nf_paint_inside (cairo_t *cr, NfColour colour);
void nf_paint_stroke (cairo_t *cr, NfColour colour, double width);

/* Its width and height, in pixels. */
NfPoint nf_layout_size (PangoLayout *layout);
/* From its top left corner. */
void nf_paint_layout (cairo_t *cr, PangoLayout *layout, NfPoint at, NfColour colour);
