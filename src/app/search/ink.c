#include "app/search/ink.h"

#include "app/widgets.h"

#include <math.h>

void
nf_ink_init (NfInk *ink, GtkWidget *widget, cairo_t *cr)
{
  *ink = (NfInk){
    .cr = cr,
    .palette = nf_current_palette (),
    .layout = gtk_widget_create_pango_layout (widget, NULL),
    .pixel = 1.0 / gtk_widget_get_scale_factor (widget),
  };
}

void
nf_ink_clear (NfInk *ink)
{
  g_clear_object (&ink->layout);
}

double
nf_ink_snap (const NfInk *ink, double coordinate)
{
  return round (coordinate / ink->pixel) * ink->pixel;
}

void
nf_ink_set_colour (NfInk *ink, NfColour colour)
{
  cairo_set_source_rgba (ink->cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
nf_ink_fill (NfInk *ink, NfRect rect, NfColour colour)
{
  nf_ink_set_colour (ink, colour);
  cairo_rectangle (ink->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (ink->cr);
}

void
nf_ink_trace_rounded (NfInk *ink, NfRect rect, double radius)
{
  cairo_new_sub_path (ink->cr);
  for (int corner = 0; corner < 4; corner++)
    {
      const double x = corner == 0 || corner == 3 ? rect.x + rect.width - radius : rect.x + radius;
      const double y = corner < 2 ? rect.y + rect.height - radius : rect.y + radius;

      cairo_arc (ink->cr, x, y, radius, corner * G_PI_2, (corner + 1) * G_PI_2);
    }
  cairo_close_path (ink->cr);
}

static NfPoint
text_size (const NfInk *ink)
{
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (ink->layout, &width, &height);
  return (NfPoint){ width, height };
}

NfPoint
nf_ink_set_text (NfInk *ink, const char *text)
{
  pango_layout_set_text (ink->layout, text, -1);
  return text_size (ink);
}

void
nf_ink_draw_text (NfInk *ink, NfPoint at, NfPoint align, NfColour colour)
{
  const NfPoint size = text_size (ink);

  nf_ink_set_colour (ink, colour);
  cairo_move_to (ink->cr, nf_ink_snap (ink, at.x - size.x * align.x),
                 nf_ink_snap (ink, at.y - size.y * align.y));
  pango_cairo_show_layout (ink->cr, ink->layout);
  cairo_new_path (ink->cr);
}
