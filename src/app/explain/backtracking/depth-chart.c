#include "app/explain/backtracking/depth-chart.h"

#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MARGIN = 10,
  GAP = 5,
  TICK = 4,
  LINE = 2,
  MIN_DEPTH_LEVELS = 4,
  PICTURE_WIDTH = 960,
  PICTURE_HEIGHT = 540,
  /* From this width on, single steps are told apart. */
  WIDE_STEP = 5
};

/* The chart, with the ends of its depth axis. */
typedef struct
{
  const NfDepthChart *chart;
  NfPlotPainter *painter;
  NfRect area;
  int lowest;
  int highest;
  int tick;
} Plot;

NfRect
nf_depth_chart_area (NfPlotPainter *painter, int width, int height)
{
  const NfPoint label = nf_plot_painter_measure (painter, "88");
  const double left = MARGIN + label.x + GAP;
  const double top = MARGIN + label.y * 1.5 + LINE;
  const double bottom = TICK + label.y + MARGIN;

  return (NfRect){ left, round (top), MAX (width - left - MARGIN, 1),
                   MAX (height - round (top) - bottom, 1) };
}

/* The first of 1, 2, 5, 10, 20, … that reaches @least. */
static guint64
round_interval (double least)
{
  guint64 interval = 1;

  for (int i = 0; (double) interval < least; i++)
    interval = i % 3 == 1 ? interval / 2 * 5 : interval * 2;
  return interval;
}

static void
fit_depths (Plot *plot)
{
  const NfProfile *profile = plot->chart->profile;
  const NfDepthSpan span = profile != NULL ? nf_profile_get_span (profile) : (NfDepthSpan){ 0, 0 };
  const int highest = MAX (span.highest, span.lowest + MIN_DEPTH_LEVELS);
  const double label_height = nf_plot_painter_measure (plot->painter, "0").y;

  plot->tick =
      (int) round_interval ((highest - span.lowest) * 1.3 * label_height / plot->area.height);
  plot->lowest = span.lowest / plot->tick * plot->tick;
  plot->highest = highest;
}

static double
y_of (const Plot *plot, int depth)
{
  const double share = (double) (depth - plot->lowest) / (plot->highest - plot->lowest);

  return nf_plot_painter_snap (plot->painter,
                               plot->area.y + (1 - CLAMP (share, 0, 1)) * plot->area.height);
}

/* Of the left edge of the step's slot, kept within the area. */
static double
x_of (const Plot *plot, guint64 step)
{
  const double fraction = nf_step_range_fraction_at (plot->chart->range, step);

  return nf_plot_painter_snap (plot->painter,
                               plot->area.x + CLAMP (fraction, 0, 1) * plot->area.width);
}

static double
centre_of (const Plot *plot, guint64 step)
{
  return nf_plot_painter_snap (plot->painter, (x_of (plot, step) + x_of (plot, step + 1)) / 2);
}

static void
draw_depth_axis (const Plot *plot)
{
  NfPlotPainter *painter = plot->painter;

  for (int depth = plot->lowest; depth <= plot->highest; depth += plot->tick)
    {
      g_autofree char *label = nf_format_count (depth);
      const double y = y_of (plot, depth);

      nf_paint_rect (painter->cr, (NfRect){ plot->area.x, y, plot->area.width, 1 },
                     depth == plot->lowest
                         ? painter->palette.label
                         : nf_colour_faded (painter->palette.label,
                                            painter->palette.high_contrast ? 0.5 : 0.2));
      nf_plot_painter_write (painter, label, (NfPoint){ plot->area.x - GAP, y },
                             (NfPoint){ 1, 0.5 }, painter->palette.label);
    }
  nf_plot_painter_write (painter, _ ("Open guesses at each step"),
                         (NfPoint){ MARGIN, MARGIN - LINE }, (NfPoint){ 0, 0 },
                         painter->palette.label);
}

static void
draw_step_axis (const Plot *plot)
{
  NfPlotPainter *painter = plot->painter;
  const NfStepRange range = plot->chart->range;
  const NfRect area = plot->area;
  const double base = area.y + area.height;
  g_autofree char *longest = nf_format_count (range.first + range.count - 1);
  const NfPoint room = nf_plot_painter_measure (painter, longest);
  /* Ticks a fifth of the range apart round to no fewer than two. */
  const double share = MIN ((room.x + 3 * GAP) / area.width, 0.2);
  const guint64 interval = round_interval ((double) range.count * share);
  double taken = 0; /* up to where the labels so far reach */

  for (guint64 step = (range.first + interval - 1) / interval * interval;
       nf_step_range_has (range, step); step += interval)
    {
      g_autofree char *label = nf_format_count (step);
      const double x = centre_of (plot, step);
      const double width = nf_plot_painter_measure (painter, label).x;
      const double left = CLAMP (x - width / 2, GAP, area.x + area.width + MARGIN - GAP - width);

      nf_paint_rect (painter->cr, (NfRect){ x, base, 1, TICK }, painter->palette.label);
      if (left < taken)
        continue;
      nf_plot_painter_write (painter, label, (NfPoint){ left, base + TICK }, (NfPoint){ 0, 0 },
                             painter->palette.label);
      taken = left + width + GAP;
    }
}

/* From the column's highest depth down to its lowest, and at least as thick as a line. */
static NfRect
band_of (const Plot *plot, guint column)
{
  const NfProfile *profile = plot->chart->profile;
  const double left = x_of (plot, nf_profile_column_start (profile, column));
  const double right = x_of (plot, nf_profile_column_start (profile, column + 1));
  const double top = y_of (plot, profile->columns[column].highest);

  return (NfRect){ left, top - LINE / 2.0, right - left,
                   y_of (plot, profile->columns[column].lowest) - top + LINE };
}

static void
trace_rect (const Plot *plot, NfRect rect)
{
  if (rect.width > 0)
    cairo_rectangle (plot->painter->cr, rect.x, rect.y, rect.width, rect.height);
}

static void
fill_traced (const Plot *plot, NfColour colour)
{
  nf_paint_with (plot->painter->cr, colour);
  cairo_fill (plot->painter->cr);
}

static void
draw_bands (const Plot *plot)
{
  const NfPalette *palette = &plot->painter->palette;
  const guint n_columns = plot->chart->profile->n_columns;

  for (guint column = 0; column < n_columns; column++)
    trace_rect (plot, band_of (plot, column));
  fill_traced (plot, nf_colour_faded (palette->deduced, palette->high_contrast ? 0.7 : 0.5));

  for (guint column = 0; column < n_columns; column++)
    {
      const NfRect band = band_of (plot, column);

      trace_rect (plot, (NfRect){ band.x, band.y, band.width, LINE });
      trace_rect (plot, (NfRect){ band.x, band.y + band.height - LINE, band.width, LINE });
    }
  fill_traced (plot, palette->deduced);
}

/* Where each column is one step, joins it to the one before: a guess rises, a backtrack falls. */
static void
draw_risers (const Plot *plot, gboolean falling)
{
  const NfPalette *palette = &plot->painter->palette;
  const gboolean is_wide = plot->area.width >= WIDE_STEP * (double) plot->chart->range.count;
  const double width = is_wide ? LINE : 1;

  for (guint column = 1; column < plot->chart->profile->n_columns; column++)
    {
      const NfRect from = band_of (plot, column - 1);
      const NfRect to = band_of (plot, column);

      if (from.width > 0 && to.width > 0 && (to.y > from.y) == falling)
        trace_rect (plot, (NfRect){ to.x - floor (width / 2), MIN (from.y, to.y), width,
                                    fabs (to.y - from.y) + LINE });
    }
  fill_traced (plot, is_wide && falling ? palette->fault : palette->deduced);
}

static void
draw_playhead (const Plot *plot, const NfFrame *frame)
{
  NfPlotPainter *painter = plot->painter;
  const double x = centre_of (plot, frame->index);

  nf_paint_rect (painter->cr,
                 (NfRect){ x - LINE / 2.0, plot->area.y - GAP, LINE, plot->area.height + GAP },
                 painter->palette.clue);
  cairo_arc (painter->cr, x, y_of (plot, frame->depth), TICK, 0, 2 * G_PI);
  nf_paint_inside (painter->cr, painter->palette.paper);
  nf_paint_stroke (painter->cr, painter->palette.clue, LINE);
}

void
nf_depth_chart_draw (const NfDepthChart *chart, NfPlotPainter *painter)
{
  Plot plot = { .chart = chart, .painter = painter, .area = chart->area };

  fit_depths (&plot);
  draw_depth_axis (&plot);
  draw_step_axis (&plot);
  if (chart->profile != NULL)
    {
      draw_bands (&plot);
      if (chart->profile->n_columns == chart->profile->count)
        {
          draw_risers (&plot, FALSE);
          draw_risers (&plot, TRUE);
        }
    }
  if (chart->playhead != NULL && nf_step_range_has (chart->range, chart->playhead->index))
    draw_playhead (&plot, chart->playhead);
}

static void
draw_picture (cairo_t *cr, double scale, gconstpointer data)
{
  NfDepthChart chart = *(const NfDepthChart *) data;
  g_auto (NfPlotPainter) painter =
      nf_plot_painter_for_image (cr, scale, nf_current_palette (), "Sans 18px");

  chart.area = nf_depth_chart_area (&painter, PICTURE_WIDTH, PICTURE_HEIGHT);
  nf_depth_chart_draw (&chart, &painter);
}

NfDrawing
nf_depth_chart_picture (const NfDepthChart *chart)
{
  return (NfDrawing){ PICTURE_WIDTH, PICTURE_HEIGHT, draw_picture, chart };
}
