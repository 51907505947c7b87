#include "render/example-image.h"

#include "render/overlay.h"

enum
{
  MARGIN = 6,
  SAMPLE_WIDTH = 28,
  SAMPLE_HEIGHT = 18,
  LEGEND_LINE = 24,
  LEGEND_COLUMN = 168,
};

NfGeometry
example_image_geometry (int side)
{
  NfGeometry geometry;

  nf_geometry_init (&geometry, nf_rect_inset ((NfRect){ 0, 0, side, side }, MARGIN), 1);
  return geometry;
}

static int
count_keys (const NfFigure *figure)
{
  int count = 0;

  for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
    count += nf_legend_applies (key, figure);
  return count;
}

static void
draw_legend (NfCanvas *canvas, const NfFigure *figure, int top, int columns)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell 13px");
  g_autoptr (PangoLayout) layout = pango_layout_new (canvas->pango);
  int drawn = 0;

  pango_layout_set_font_description (layout, font);
  for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
    if (nf_legend_applies (key, figure))
      {
        const int line = drawn / columns;
        const NfRect sample = { canvas->geometry.grid.x + drawn++ % columns * LEGEND_COLUMN,
                                top + line * LEGEND_LINE, SAMPLE_WIDTH, SAMPLE_HEIGHT };

        nf_legend_draw (canvas->cr, key, &canvas->palette, sample);
        nf_paint_with (canvas->cr, canvas->palette.clue);
        pango_layout_set_text (layout, nf_legend_label (key), -1);
        cairo_move_to (canvas->cr, sample.x + sample.width + MARGIN, sample.y);
        pango_cairo_show_layout (canvas->cr, layout);
      }
}

cairo_surface_t *
example_image_new (const NfWorkedExample *example, const NfFigure *figure, const NfPalette *palette,
                   int side, gboolean legend)
{
  const NfGeometry geometry = example_image_geometry (side);
  const int columns = MAX (1, side / LEGEND_COLUMN);
  const int lines = legend ? (count_keys (figure) + columns - 1) / columns : 0;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side + lines * LEGEND_LINE);
  cairo_t *cr = cairo_create (image);
  g_auto (NfCanvas) canvas = { 0 };
  NfScene scene;

  nf_scene_init (&scene, &example->puzzle);
  nf_scene_show_step (&scene, example->step, &example->before);
  scene.show_marks = TRUE;

  nf_canvas_init (&canvas, cr, &geometry, palette, NULL);
  nf_paint_with (canvas.cr, palette->paper);
  cairo_paint (cr);
  nf_draw_board (&canvas, &scene, figure);
  if (legend)
    draw_legend (&canvas, figure, side + 2, columns);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
