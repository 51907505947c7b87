#include "render/canvas.h"

/* Fonts differ little in this, and one figure keeps all digits on a common baseline. */
#define DIGIT_HEIGHT 0.70
#define DIGIT_WIDTH 0.52

static const struct
{
  double size; /* of a cell */
  PangoWeight weight;
  PangoStyle style;
} typefaces[NF_TYPEFACES] = {
  [NF_FACE_CLUE] = { 0.60, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL },
  [NF_FACE_DEDUCED] = { 0.60, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL },
  [NF_FACE_GUESSED] = { 0.54, PANGO_WEIGHT_NORMAL, PANGO_STYLE_ITALIC },
  [NF_FACE_MARK] = { 0.245, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL },
  [NF_FACE_BOLD_MARK] = { 0.245, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL },
  [NF_FACE_LABEL] = { 0.22, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL },
};

void
nf_canvas_init (NfCanvas *canvas, cairo_t *cr, const NfGeometry *geometry, const NfPalette *palette,
                const char *font_family)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  *canvas = (NfCanvas){
    .cr = cr,
    .geometry = *geometry,
    .palette = *palette,
    .font_family = font_family != NULL ? font_family : "Cantarell, sans-serif",
    .pango = pango_cairo_create_context (cr),
    .digit_boxes = g_array_new (FALSE, FALSE, sizeof (NfRect)),
  };
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (canvas->pango, options);
  cairo_font_options_destroy (options);
}

void
nf_canvas_clear (NfCanvas *canvas)
{
  for (int typeface = 0; typeface < NF_TYPEFACES; typeface++)
    for (int i = 0; i < NF_SIDE; i++)
      g_clear_object (&canvas->digits[typeface][i]);
  g_clear_object (&canvas->pango);
  g_clear_pointer (&canvas->digit_boxes, g_array_unref);
}

void
nf_canvas_outline (NfCanvas *canvas, NfRect rect, double width, gboolean dashed, NfColour colour)
{
  const double dash = canvas->geometry.cell * 0.075;

  cairo_set_dash (canvas->cr, &dash, dashed ? 1 : 0, 0);
  nf_trace_rounded (canvas->cr, nf_rect_inset (rect, width / 2), canvas->geometry.cell * 0.07);
  nf_paint_stroke (canvas->cr, colour, width);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

void
nf_canvas_fold_corner (NfCanvas *canvas, int cell, NfPoint corner, double share, NfColour colour)
{
  const NfPoint centre = nf_rect_centre (nf_geometry_cell (&canvas->geometry, cell));
  const double half = canvas->geometry.cell / 2, side = canvas->geometry.cell * share;

  nf_paint_with (canvas->cr, colour);
  cairo_move_to (canvas->cr, centre.x + corner.x * half, centre.y + corner.y * half);
  cairo_rel_line_to (canvas->cr, -corner.x * side, 0);
  cairo_rel_line_to (canvas->cr, corner.x * side, -corner.y * side);
  cairo_fill (canvas->cr);
}

static double
type_size (const NfCanvas *canvas, NfTypeface typeface)
{
  const double size = canvas->geometry.cell * typefaces[typeface].size;

  return typeface == NF_FACE_LABEL ? MAX (size, canvas->geometry.gutter * 0.68) : size;
}

static PangoLayout *
shape (NfCanvas *canvas, NfTypeface typeface, double size, const char *text)
{
  PangoLayout *layout = pango_layout_new (canvas->pango);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family (font, canvas->font_family);
  pango_font_description_set_weight (font, typefaces[typeface].weight);
  pango_font_description_set_style (font, typefaces[typeface].style);
  pango_font_description_set_absolute_size (font, MAX (1, size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static void
show_centred (NfCanvas *canvas, PangoLayout *layout, double size, NfPoint centre, NfColour colour)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  nf_paint_with (canvas->cr, colour);
  cairo_move_to (canvas->cr, centre.x - pango_units_to_double (width) / 2,
                 centre.y + size * DIGIT_HEIGHT / 2);
  pango_cairo_show_layout_line (canvas->cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (canvas->cr);
}

void
nf_canvas_draw_digit (NfCanvas *canvas, NfTypeface typeface, int digit, NfPoint centre,
                      NfColour colour)
{
  PangoLayout **layout = &canvas->digits[typeface][digit - 1];
  const double size = type_size (canvas, typeface);
  const NfRect box = nf_rect_around (centre, size * DIGIT_WIDTH, size * DIGIT_HEIGHT);
  const NfRect padded = nf_rect_inset (box, -canvas->geometry.cell * 0.015);

  g_array_append_val (canvas->digit_boxes, padded);
  if (*layout == NULL)
    *layout = shape (canvas, typeface, size, (const char[]){ '0' + digit, '\0' });
  show_centred (canvas, *layout, size, centre, colour);
}

void
nf_canvas_draw_bold (NfCanvas *canvas, const char *text, NfPoint centre, double size,
                     NfColour colour)
{
  g_autoptr (PangoLayout) layout = shape (canvas, NF_FACE_BOLD_MARK, size, text);

  show_centred (canvas, layout, size, centre, colour);
}
