/* What the plots are drawn with: the board's colours, and the widget's own font. */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

#include <gtk/gtk.h>

typedef struct
{
  cairo_t *cr; /* (nullable) where text is only measured */
  NfPalette palette;
  PangoLayout *layout;
  double pixel; /* the size of one on the screen */
} NfInk;

void nf_ink_init (NfInk *ink, GtkWidget *widget, cairo_t *cr);
void nf_ink_clear (NfInk *ink);

/* The nearest edge of a pixel. */
double nf_ink_snap (const NfInk *ink, double coordinate);

void nf_ink_set_colour (NfInk *ink, NfColour colour);
void nf_ink_fill (NfInk *ink, NfRect rect, NfColour colour);
/* Adds to the current path. */
void nf_ink_trace_rounded (NfInk *ink, NfRect rect, double radius);

/* Sets the text to draw next, and returns its width and height. */
NfPoint nf_ink_set_text (NfInk *ink, const char *text);
/* @align says which point of the text comes to lie on @at: 0 is its left or top, 1 the far side. */
void nf_ink_draw_text (NfInk *ink, NfPoint at, NfPoint align, NfColour colour);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfInk, nf_ink_clear)
