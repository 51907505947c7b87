/* Draws the board, for screen and paper alike. */
#pragma once

#include "render/canvas.h"
#include "render/figure.h"
#include "render/scene.h"

/* @figure may be NULL. */
void nf_draw_board (NfCanvas *canvas, const NfScene *scene, const NfFigure *figure);

/* The heat map's tint at @share of its scale, which is logarithmic from none to the most. */
NfColour nf_heat_colour (const NfPalette *palette, double share);
