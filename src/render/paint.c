#include "render/paint.h"

void
nf_paint_with (cairo_t *cr, NfColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
nf_paint_rect (cairo_t *cr, NfRect rect, NfColour colour)
{
  nf_paint_with (cr, colour);
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (cr);
}

void
nf_trace_rounded (cairo_t *cr, NfRect rect, double radius)
{
  const NfRect centres = nf_rect_inset (rect, radius);

  cairo_new_sub_path (cr);
  cairo_arc (cr, centres.x + centres.width, centres.y, radius, -G_PI_2, 0);
  cairo_arc (cr, centres.x + centres.width, centres.y + centres.height, radius, 0, G_PI_2);
  cairo_arc (cr, centres.x, centres.y + centres.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
nf_paint_rounded (cairo_t *cr, NfRect rect, double radius, NfColour colour)
{
  nf_paint_with (cr, colour);
  nf_trace_rounded (cr, rect, radius);
  cairo_fill (cr);
}

void
nf_paint_inside (cairo_t *cr, NfColour colour)
{
  nf_paint_with (cr, colour);
  cairo_fill_preserve (cr);
}

void
nf_paint_stroke (cairo_t *cr, NfColour colour, double width)
{
  nf_paint_with (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

NfPoint
nf_layout_size (PangoLayout *layout)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return (NfPoint){ width, height };
}

void
nf_paint_layout (cairo_t *cr, PangoLayout *layout, NfPoint at, NfColour colour)
{
  nf_paint_with (cr, colour);
  cairo_move_to (cr, at.x, at.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
