#include "render/handwriting.h"

#define HEIGHT 0.44 /* of a cell */
#define PEN_WIDTH 11.5
#define SLANT 0.13

/* A start and up to four Bézier curves, in a box that is 60 wide and 100 high. */
typedef struct
{
  int digit;
  int n_curves;
  gint16 start[2];
  gint16 curves[4][6];
} PenStroke;

/* clang-format off */
static const PenStroke strokes[] = {
  { 1, 2, { 12, 22 }, { { 21, 16, 30, 8, 36, 0 }, { 36, 30, 36, 70, 35, 100 } } },
  { 2, 3, { 6, 22 }, { { 8, -6, 54, -8, 54, 26 }, { 54, 50, 22, 72, 4, 99 },
                       { 20, 98, 42, 98, 58, 99 } } },
  { 3, 4, { 8, 14 }, { { 20, -8, 54, -2, 52, 24 }, { 51, 38, 38, 46, 24, 47 },
                       { 44, 46, 57, 56, 56, 72 }, { 54, 104, 14, 108, 4, 86 } } },
  { 4, 2, { 24, 0 }, { { 20, 26, 12, 48, 0, 70 }, { 22, 70, 42, 70, 62, 69 } } },
  { 4, 1, { 45, 34 }, { { 45, 55, 45, 80, 44, 100 } } },
  { 5, 4, { 52, 1 }, { { 40, 1, 26, 1, 14, 1 }, { 13, 16, 12, 30, 9, 45 },
                       { 30, 30, 57, 42, 56, 68 }, { 55, 102, 16, 108, 4, 87 } } },
  { 6, 3, { 46, 1 }, { { 22, 4, 5, 36, 5, 68 }, { 5, 108, 56, 112, 56, 70 },
                       { 56, 38, 14, 38, 6, 66 } } },
  { 7, 2, { 3, 2 }, { { 22, 2, 40, 2, 57, 1 }, { 42, 30, 30, 62, 22, 100 } } },
  { 8, 4, { 30, 46 }, { { 0, 32, 4, 0, 30, 0 }, { 57, 0, 59, 32, 30, 46 },
                        { -6, 62, 0, 100, 30, 100 }, { 60, 100, 66, 62, 30, 46 } } },
  { 9, 3, { 54, 34 }, { { 46, 62, 4, 62, 4, 30 }, { 4, -12, 55, -8, 55, 32 },
                        { 55, 64, 40, 96, 14, 99 } } },
};
/* clang-format on */

static void
trace (cairo_t *cr, const PenStroke *stroke)
{
  cairo_move_to (cr, stroke->start[0], stroke->start[1]);
  for (int i = 0; i < stroke->n_curves; i++)
    {
      const gint16 *at = stroke->curves[i];

      cairo_curve_to (cr, at[0], at[1], at[2], at[3], at[4], at[5]);
    }
}

void
nf_draw_written_digit (NfCanvas *canvas, int digit, NfPoint centre, NfColour colour)
{
  const double height = canvas->geometry.cell * HEIGHT;
  const double scale = height / 100;
  const cairo_matrix_t to_cell = { scale, 0, -SLANT * scale, scale, centre.x, centre.y };
  const NfRect box = nf_rect_around (centre, height * 0.8, height * 1.2);

  g_array_append_val (canvas->digit_boxes, box);
  cairo_save (canvas->cr);
  cairo_transform (canvas->cr, &to_cell);
  cairo_translate (canvas->cr, -30, -50);
  for (gsize i = 0; i < G_N_ELEMENTS (strokes); i++)
    if (strokes[i].digit == digit)
      trace (canvas->cr, &strokes[i]);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  nf_paint_stroke (canvas->cr, colour, PEN_WIDTH);
  cairo_restore (canvas->cr);
}
