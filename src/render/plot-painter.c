#include "render/plot-painter.h"

#include <math.h>

NfPlotPainter
nf_plot_painter_for_image (cairo_t *cr, double scale, NfPalette palette, const char *font)
{
  NfPlotPainter painter = { cr, palette, pango_cairo_create_layout (cr), 1 / scale };

  nf_plot_painter_set_font (&painter, font);
  nf_paint_with (cr, palette.paper);
  cairo_paint (cr);
  return painter;
}

void
nf_plot_painter_clear (NfPlotPainter *painter)
{
  g_clear_object (&painter->layout);
}

double
nf_plot_painter_snap (const NfPlotPainter *painter, double coordinate)
{
  return round (coordinate / painter->pixel) * painter->pixel;
}

void
nf_plot_painter_set_font (NfPlotPainter *painter, const char *name)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (name);

  pango_layout_set_font_description (painter->layout, font);
}

NfPoint
nf_plot_painter_measure (NfPlotPainter *painter, const char *text)
{
  pango_layout_set_text (painter->layout, text, -1);
  return nf_layout_size (painter->layout);
}

void
nf_plot_painter_write (NfPlotPainter *painter, const char *text, NfPoint at, NfPoint align,
                       NfColour colour)
{
  const NfPoint size = nf_plot_painter_measure (painter, text);
  const NfPoint corner = { nf_plot_painter_snap (painter, at.x - size.x * align.x),
                           nf_plot_painter_snap (painter, at.y - size.y * align.y) };

  nf_paint_layout (painter->cr, painter->layout, corner, colour);
}
