/* Draws a figure on the board, and its legend. */
#pragma once

#include "render/canvas.h"
#include "render/figure.h"

/* Units, cells and groups, which go beneath the digits. */
void nf_overlay_draw_under (NfCanvas *canvas, const NfFigure *figure);
/* Discs, and arrows that keep clear of the digits drawn since nf_overlay_draw_under(). */
void nf_overlay_draw_over (NfCanvas *canvas, const NfFigure *figure);

/* A row of the legend, from 0. */
typedef int NfLegendKey;

#define NF_LEGEND_KEYS 39

gboolean nf_legend_applies (NfLegendKey key, const NfFigure *figure);
/* Translated. */
const char *nf_legend_label (NfLegendKey key);
/* Draws the sample of @key in @area, which is about 28 by 18. */
void nf_legend_draw (cairo_t *cr, NfLegendKey key, const NfPalette *palette, NfRect area);
