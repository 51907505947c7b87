#include "app/compare/chart.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

enum
{
  /* So that a count of one has a bar, where zero has none. */
  SHORTEST_BAR = 2,
  HATCH_PITCH = 8,
  RADIUS = 4,
};

/* The picture. */
enum
{
  WIDTH = 1280,
  HEIGHT = 720,
  MARGIN = 56,
  TITLE_MIDDLE = 56,
  CHANGE_MIDDLE = 112,
  ROWS_TOP = 148,
  ROW_HEIGHT = 98,
  LINE_HEIGHT = 38,
  FULL_SIZE_ROWS = 5,
  BAR_HEIGHT = 30,
  FOOT_MIDDLE = 668,
};

/* How text stands on its point. */
static const NfPoint from_left = { 0, 0.5 }, from_right = { 1, 0.5 };

static void
hatch (NfPlotPainter *painter, NfRect bar)
{
  for (int x = -(int) bar.height; x < bar.width; x += HATCH_PITCH)
    {
      cairo_move_to (painter->cr, bar.x + x, bar.y + bar.height + 1);
      cairo_line_to (painter->cr, bar.x + x + bar.height, bar.y - 1);
    }
  nf_paint_stroke (painter->cr, nf_colour_faded (painter->palette.paper, 0.75), 2);
}

void
nf_comparison_chart_draw_bar (const NfComparisonChart *chart, int row, NfPlotPainter *painter,
                              NfRect track)
{
  const NfPalette *palette = &painter->palette;
  const NfBarScale scale = nf_bar_scale_for (chart->metric, &chart->comparison);
  const double fraction = nf_bar_scale_locate (scale, &chart->comparison.of[row]);
  NfRect bar = track;

  bar.width =
      fraction < 0 ? 0 : nf_plot_painter_snap (painter, MAX (fraction * track.width, SHORTEST_BAR));
  cairo_save (painter->cr);
  nf_trace_rounded (painter->cr, track, RADIUS);
  cairo_clip (painter->cr);
  nf_paint_rect (painter->cr, track,
                 nf_colour_faded (palette->label, palette->high_contrast ? 0.25 : 0.14));
  nf_paint_rect (painter->cr, bar, palette->deduced);
  for (int decade = 1; decade < scale.decades; decade++)
    {
      const double x = nf_plot_painter_snap (painter, track.width * decade / scale.decades);

      nf_paint_rect (painter->cr, (NfRect){ track.x + x - 1, track.y, 2, track.height },
                     palette->paper);
    }
  if (!nf_comparison_has_ended (&chart->comparison, row))
    {
      cairo_rectangle (painter->cr, bar.x, bar.y, bar.width, bar.height);
      cairo_clip (painter->cr);
      hatch (painter, bar);
    }
  cairo_restore (painter->cr);
}

static void
draw_row (const NfComparisonChart *chart, int row, NfPlotPainter *painter)
{
  const NfComparison *comparison = &chart->comparison;
  const NfStrategy strategy = comparison->lineup.rows[row].strategy;
  const NfPalette *palette = &painter->palette;
  /* Many rows are drawn smaller, and so have more room across. */
  const double scale = MIN (1, (double) FULL_SIZE_ROWS / comparison->lineup.count);
  const double right = (WIDTH - 2 * MARGIN) / scale;
  const double left = right * 0.4;
  const double upper = row * ROW_HEIGHT + LINE_HEIGHT / 2.0;
  const double lower = upper + LINE_HEIGHT;
  g_autofree char *saving = nf_metric_describe_saving (chart->metric, comparison, row);
  g_autofree char *figure =
      nf_metric_format (chart->metric, &comparison->of[row], nf_time_format_for (comparison));

  cairo_save (painter->cr);
  cairo_translate (painter->cr, MARGIN, ROWS_TOP);
  cairo_scale (painter->cr, scale, scale);
  pango_layout_set_width (painter->layout, (int) (left - RADIUS) * PANGO_SCALE);
  pango_layout_set_ellipsize (painter->layout, PANGO_ELLIPSIZE_END);
  nf_plot_painter_set_font (painter, "Sans Bold 26px");
  nf_plot_painter_write (painter, nf_strategy_name (strategy), (NfPoint){ 0, upper }, from_left,
                         palette->clue);
  nf_plot_painter_write (painter, saving, (NfPoint){ left, upper }, from_left, palette->clue);
  nf_plot_painter_set_font (painter, "Sans 26px");
  nf_plot_painter_write (painter, figure, (NfPoint){ right, upper }, from_right, palette->clue);
  nf_plot_painter_set_font (painter, "Sans 17px");
  pango_layout_set_height (painter->layout, -2);
  nf_plot_painter_write (painter, nf_strategy_description (strategy), (NfPoint){ 0, lower },
                         from_left, palette->label);
  pango_layout_set_height (painter->layout, -1);
  nf_comparison_chart_draw_bar (
      chart, row, painter, (NfRect){ left, lower - BAR_HEIGHT / 2.0, right - left, BAR_HEIGHT });
  cairo_restore (painter->cr);
}

static char *
make_foot (const NfComparisonChart *chart)
{
  g_autofree char *scale =
      nf_bar_scale_describe (nf_bar_scale_for (chart->metric, &chart->comparison));
  const char *scope = chart->comparison.is_partial
                          ? _ ("Partial totals: not every puzzle of the collection was compared")
                          : _ ("Totals of the collection");

  return g_strjoin ("\n", scale, chart->comparison.is_total ? scope : NULL, NULL);
}

static void
draw_picture (cairo_t *cr, double scale, gconstpointer data)
{
  const NfComparisonChart *chart = data;
  g_auto (NfPlotPainter) painter =
      nf_plot_painter_for_image (cr, scale, nf_current_palette (), "Sans Bold 30px");
  g_autofree char *finding = nf_comparison_finding (&chart->comparison);
  g_autofree char *change = nf_comparison_best_change (&chart->comparison);
  g_autofree char *foot = make_foot (chart);

  pango_layout_set_width (painter.layout, (WIDTH - 2 * MARGIN) * PANGO_SCALE);
  nf_plot_painter_write (&painter, finding, (NfPoint){ MARGIN, TITLE_MIDDLE }, from_left,
                         painter.palette.clue);
  nf_plot_painter_set_font (&painter, "Sans 19px");
  nf_plot_painter_write (&painter, change != NULL ? change : "", (NfPoint){ MARGIN, CHANGE_MIDDLE },
                         from_left, painter.palette.clue);
  nf_plot_painter_write (&painter, foot, (NfPoint){ MARGIN, FOOT_MIDDLE }, from_left,
                         painter.palette.clue);
  for (int row = 0; row < chart->comparison.lineup.count; row++)
    draw_row (chart, row, &painter);
}

NfDrawing
nf_comparison_chart_picture (const NfComparisonChart *chart)
{
  return (NfDrawing){ WIDTH, HEIGHT, draw_picture, chart };
}
