#include "render/plot-painter.h"

#include <math.h>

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
nf_plot_painter_set_colour (NfPlotPainter *painter, NfColour colour)
{
  cairo_set_source_rgba (painter->cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
nf_plot_painter_fill (NfPlotPainter *painter, NfRect rect, NfColour colour)
{
  nf_plot_painter_set_colour (painter, colour);
  cairo_rectangle (painter->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (painter->cr);
}

void
nf_plot_painter_trace_rounded (NfPlotPainter *painter, NfRect rect, double radius)
{
  cairo_new_sub_path (painter->cr);
  for (int corner = 0; corner < 4; corner++)
    {
      const double x = corner == 0 || corner == 3 ? rect.x + rect.width - radius : rect.x + radius;
      const double y = corner < 2 ? rect.y + rect.height - radius : rect.y + radius;

      cairo_arc (painter->cr, x, y, radius, corner * G_PI_2, (corner + 1) * G_PI_2);
    }
  cairo_close_path (painter->cr);
}

void
nf_plot_painter_set_font (NfPlotPainter *painter, const char *name)
{
  PangoFontDescription *font = pango_font_description_from_string (name);

  pango_layout_set_font_description (painter->layout, font);
  pango_font_description_free (font);
}

static NfPoint
text_size (const NfPlotPainter *painter)
{
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (painter->layout, &width, &height);
  return (NfPoint){ width, height };
}

NfPoint
nf_plot_painter_set_text (NfPlotPainter *painter, const char *text)
{
  pango_layout_set_text (painter->layout, text, -1);
  return text_size (painter);
}

void
nf_plot_painter_draw_text (NfPlotPainter *painter, NfPoint at, NfPoint align, NfColour colour)
{
  const NfPoint size = text_size (painter);

  nf_plot_painter_set_colour (painter, colour);
  cairo_move_to (painter->cr, nf_plot_painter_snap (painter, at.x - size.x * align.x),
                 nf_plot_painter_snap (painter, at.y - size.y * align.y));
  pango_cairo_show_layout (painter->cr, painter->layout);
  cairo_new_path (painter->cr);
}
