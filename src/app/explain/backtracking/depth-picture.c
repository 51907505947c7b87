#include "app/explain/backtracking/depth-picture.h"

#include "app/widgets/widgets.h"

enum
{
  WIDTH = 960,
  HEIGHT = 540
};

static void
draw (cairo_t *cr, double scale, gconstpointer data)
{
  NfDepthChart chart = *(const NfDepthChart *) data;
  g_auto (NfPlotPainter) painter = { cr, nf_current_palette (), pango_cairo_create_layout (cr),
                                     1 / scale };

  nf_plot_painter_set_font (&painter, "Sans 18px");
  nf_plot_painter_fill (&painter, (NfRect){ 0, 0, WIDTH, HEIGHT }, painter.palette.paper);
  chart.area = nf_depth_chart_area (&painter, WIDTH, HEIGHT);
  nf_depth_chart_draw (&chart, &painter);
}

NfDrawing
nf_depth_picture_of (const NfDepthChart *chart)
{
  return (NfDrawing){ WIDTH, HEIGHT, draw, chart };
}
