/* Draws a figure on the board, and its legend. */
#pragma once

#include "render/canvas.h"
#include "render/figure.h"

/* Tints, which go beneath the digits. */
void nf_overlay_draw_under (NfCanvas *canvas, const NfFigure *figure);
/* Outlines, discs and arrows. */
void nf_overlay_draw_over (NfCanvas *canvas, const NfFigure *figure);

typedef enum
{
  NF_LEGEND_UNIT,
  NF_LEGEND_KEYS,
} NfLegendKey;

gboolean nf_legend_applies (NfLegendKey key, const NfFigure *figure);
/* Translated. */
const char *nf_legend_label (NfLegendKey key);
/* Draws the sample of @key in @area, which is about 28 by 18. */
void nf_legend_draw (cairo_t *cr, NfLegendKey key, const NfPalette *palette, NfRect area);
