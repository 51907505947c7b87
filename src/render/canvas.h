/* What the board is drawn on, and the strokes that all its parts share. */
#pragma once

#include "render/paint.h"

typedef enum
{
  NF_FACE_CLUE,
  NF_FACE_DEDUCED,
  NF_FACE_GUESSED,
  NF_FACE_MARK,
  NF_FACE_BOLD_MARK,
  NF_FACE_LABEL,
  NF_TYPEFACES,
} NfTypeface;

typedef struct
{
  cairo_t *cr;
  NfGeometry geometry;
  NfPalette palette;
  const char *font_family;

  /* Each digit is shaped once, when it is first drawn. */
  PangoContext *pango;
  PangoLayout *digits[NF_TYPEFACES][NF_SIDE];
  GArray *digit_boxes; /* of NfRect: where digits have been drawn, for arrows to avoid */
} NfCanvas;

/* Borrows @cr and @font_family, which may be NULL. */
void nf_canvas_init (NfCanvas *canvas, cairo_t *cr, const NfGeometry *geometry,
                     const NfPalette *palette, const char *font_family);
void nf_canvas_clear (NfCanvas *canvas);

/* A rounded outline that stays inside @rect. */
void nf_canvas_outline (NfCanvas *canvas, NfRect rect, double width, gboolean dashed,
                        NfColour colour);
/* Folds over the @corner of @cell, which is -1 or 1 along each axis, by a @share of its side. So a
 * tint does not rest on colour alone. */
void nf_canvas_fold_corner (NfCanvas *canvas, int cell, NfPoint corner, double share,
                            NfColour colour);

void nf_canvas_draw_digit (NfCanvas *canvas, NfTypeface typeface, int digit, NfPoint centre,
                           NfColour colour);
/* A few bold capitals or digits, of the font size @size. */
void nf_canvas_draw_bold (NfCanvas *canvas, const char *text, NfPoint centre, double size,
                          NfColour colour);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfCanvas, nf_canvas_clear)
