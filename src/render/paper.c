#include "render/paper.h"

/* The board is drawn in units of about a screen's pixel, for which its strokes are made. */
#define UNITS_PER_POINT 2.5
/* In points. Anything finer is lost by cheap printers, and by viewers at 96 pixels to the inch. */
#define THIN_LINE 0.8
#define THICK_LINE 1.8

static const NfColour black = { 0, 0, 0, 1 };

static const char *const fonts[NF_PARAGRAPH_STYLES] = {
  [NF_PARAGRAPH_TITLE] = "Cantarell, sans-serif Bold 18px",
  [NF_PARAGRAPH_HEADING] = "Cantarell, sans-serif Bold 11px",
  [NF_PARAGRAPH_BODY] = "Cantarell, sans-serif 9.5px",
  [NF_PARAGRAPH_DETAIL] = "Cantarell, sans-serif 8px",
};

PangoLayout *
nf_paper_layout_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);

  PangoLayout *layout = pango_layout_new (context);

  g_object_unref (context);
  return layout;
}

double
nf_paper_set_text (PangoLayout *layout, NfParagraphStyle style, const char *text, double width)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (fonts[style]);
  int height;

  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

void
nf_paper_draw_text (cairo_t *cr, PangoLayout *layout, NfParagraphStyle style, const char *text,
                    NfRect area)
{
  nf_paper_set_text (layout, style, text, area.width);
  nf_paint_layout (cr, layout, (NfPoint){ area.x, area.y }, black);
}

NfPalette
nf_paper_palette (void)
{
  NfPalette palette = nf_palette_for (FALSE, FALSE);

  /* A printer would lose the screen's faint lines. */
  palette.thin_line = nf_palette_for (FALSE, TRUE).thin_line;
  palette.thick_line = palette.clue;
  return palette;
}

static void
draw (cairo_t *cr, NfRect square, double gutter, const NfPalette *palette, const NfScene *scene,
      const NfFigure *figure)
{
  const double side = square.width - gutter;
  const NfGeometry geometry = {
    .cell = UNITS_PER_POINT * (side - 4 * THICK_LINE - 6 * THIN_LINE) / NF_SIDE,
    .thin = UNITS_PER_POINT * THIN_LINE,
    .thick = UNITS_PER_POINT * THICK_LINE,
    .gutter = UNITS_PER_POINT * gutter,
    .grid = { 0, 0, UNITS_PER_POINT * side, UNITS_PER_POINT * side },
  };
  g_auto (NfCanvas) canvas;

  cairo_save (cr);
  cairo_translate (cr, square.x + gutter, square.y + gutter);
  cairo_scale (cr, 1 / UNITS_PER_POINT, 1 / UNITS_PER_POINT);
  nf_canvas_init (&canvas, cr, &geometry, palette, NULL);
  nf_draw_board (&canvas, scene, figure);
  cairo_restore (cr);
}

void
nf_paper_draw_board (cairo_t *cr, NfRect square, const NfScene *scene, const NfFigure *figure)
{
  const NfPalette palette = nf_paper_palette ();

  draw (cr, square, 0.036 * square.width, &palette, scene, figure);
}

void
nf_paper_draw_grid (cairo_t *cr, NfRect square, const NfScene *scene)
{
  NfPalette palette = nf_paper_palette ();

  palette.clue = palette.thick_line = palette.deduced = black;
  draw (cr, square, 0, &palette, scene, NULL);
}
