/* How each part of a figure looks, on the board and in the legend alike. Private to render/. */
#pragma once

#include "render/arrow-router.h"
#include "render/canvas.h"
#include "render/figure-parts.h"

enum
{
  NF_SET_LOOKS = 3
};

/* Sets take turns at their looks. 0 where there is no @letter. */
static inline int
nf_set_look (char letter)
{
  return letter != 0 ? (letter - 'A') % NF_SET_LOOKS : 0;
}

double nf_disc_radius (const NfGeometry *geometry);
NfRect nf_disc_area (const NfGeometry *geometry, NfCandidate candidate);
/* Without a digit when that is 0. */
void nf_draw_disc (NfCanvas *canvas, NfMark mark, int digit, NfPoint centre);
void nf_draw_arrow (NfCanvas *canvas, const NfCurve *curve, gboolean strong, NfEmphasis emphasis);
/* A band round the discs at @first and @last and those between them. */
void nf_draw_group (NfCanvas *canvas, NfPoint first, NfPoint last);

void nf_tint_unit (NfCanvas *canvas, NfRect rect, NfUnitRole role);
void nf_outline_unit (NfCanvas *canvas, NfRect rect, NfUnitRole role);

/* Sets are told apart by their @letter. */
NfColour nf_enclosure_colour (const NfPalette *palette, NfEnclosureKind kind, char letter);
double nf_enclosure_line_width (const NfGeometry *geometry);
/* These two paint the current path. */
void nf_tint_enclosure (NfCanvas *canvas, NfEnclosureKind kind, char letter);
void nf_outline_enclosure (NfCanvas *canvas, NfEnclosureKind kind, char letter);

/* Adds to the path a rounded contour, @inset inside the cells, round each part of @cells whose
 * cells touch. */
void nf_trace_cells (NfCanvas *canvas, NfCellSet cells, double inset);

/* Takes from @cells the part that has @cell. */
void nf_cells_remove_part (NfCellSet *cells, int cell);

void nf_draw_set_letter (NfCanvas *canvas, char letter, NfPoint centre);
void nf_draw_link_number (NfCanvas *canvas, int number, NfPoint centre);

void nf_draw_set_letters (NfCanvas *canvas, const NfFigure *figure);
/* Each goes where it hides the least, and then counts among the digits that arrows avoid. */
void nf_draw_link_numbers (NfCanvas *canvas, const NfFigure *figure);
