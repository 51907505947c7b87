/* Draws a figure on the board, and its legend. */
#pragma once

#include "render/canvas.h"
#include "render/figure.h"

/* Units, cells and groups, which go beneath the digits. */
void nf_overlay_draw_under (NfCanvas *canvas, const NfFigure *figure);
/* Discs, and arrows that keep clear of the digits drawn since nf_overlay_draw_under(). */
void nf_overlay_draw_over (NfCanvas *canvas, const NfFigure *figure);

typedef enum
{
  NF_LEGEND_UNIT,
  NF_LEGEND_AFFECTED_UNIT,
  NF_LEGEND_DEAD_UNIT,
  NF_LEGEND_CELLS,
  NF_LEGEND_BLOCKER,
  NF_LEGEND_PIVOT,
  NF_LEGEND_PINCER,
  NF_LEGEND_BASE,
  NF_LEGEND_TARGET,
  NF_LEGEND_MIRROR,
  NF_LEGEND_SET_A,
  NF_LEGEND_SET_B,
  NF_LEGEND_SET_C,
  NF_LEGEND_DEAD_CELL,
  NF_LEGEND_CULPRIT,
  NF_LEGEND_OBSTACLE,
  NF_LEGEND_PATTERN,
  NF_LEGEND_FIN,
  NF_LEGEND_DEADLY,
  NF_LEGEND_EXTRA,
  NF_LEGEND_CONTESTED,
  NF_LEGEND_FROM_LINE,
  NF_LEGEND_FROM_ROW,
  NF_LEGEND_FROM_COLUMN,
  NF_LEGEND_FROM_BOX,
  NF_LEGEND_GUARDIAN,
  NF_LEGEND_OUTSIDE,
  NF_LEGEND_EITHER,
  NF_LEGEND_SUPPOSED_TRUE,
  NF_LEGEND_SUPPOSED_FALSE,
  NF_LEGEND_TRUE,
  NF_LEGEND_FALSE,
  NF_LEGEND_EARLIER,
  NF_LEGEND_NUMBER,
  NF_LEGEND_GROUP,
  NF_LEGEND_STRONG_LINK,
  NF_LEGEND_WEAK_LINK,
  NF_LEGEND_PLACED,
  NF_LEGEND_ELIMINATED,
  NF_LEGEND_KEYS,
} NfLegendKey;

gboolean nf_legend_applies (NfLegendKey key, const NfFigure *figure);
/* Translated. */
const char *nf_legend_label (NfLegendKey key);
/* Draws the sample of @key in @area, which is about 28 by 18. */
void nf_legend_draw (cairo_t *cr, NfLegendKey key, const NfPalette *palette, NfRect area);
