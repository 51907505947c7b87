/* Draws the board, for screen and paper alike. */
#pragma once

#include "render/canvas.h"
#include "render/figure.h"
#include "render/scene.h"

/* @figure may be NULL. */
void nf_draw_board (NfCanvas *canvas, const NfScene *scene, const NfFigure *figure);

/* Fills @area with the heat map's tints, from the least at its left to the most at its right. */
void nf_draw_heat_ramp (cairo_t *cr, const NfPalette *palette, NfRect area);
