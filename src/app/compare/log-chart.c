#include "app/compare/log-chart.h"

enum
{
  /* The scale starts this far in, so that a count of one has a bar and zero has none. */
  ORIGIN = 4,
  TICK = 4,
  LABEL_GAP = 8,
  HATCH_PITCH = 6
};

static double
x_of (const NfInk *ink, double fraction, int width)
{
  return nf_ink_snap (ink, ORIGIN + fraction * (width - ORIGIN - 1));
}

static void
hatch (NfInk *ink, double length, int height)
{
  for (int x = -height; x < length; x += HATCH_PITCH)
    {
      cairo_move_to (ink->cr, x, height + 1);
      cairo_line_to (ink->cr, x + height, -1);
    }
  nf_ink_set_colour (ink, nf_colour_faded (ink->palette.paper, 0.75));
  cairo_set_line_width (ink->cr, 2);
  cairo_stroke (ink->cr);
}

void
nf_log_chart_draw_bar (NfInk *ink, NfLogScale scale, const NfSummary *summary, int width,
                       int height)
{
  const NfPalette *palette = &ink->palette;
  const double fraction = nf_log_scale_locate (scale, summary);
  const double faint = palette->high_contrast ? 0.25 : 0.14;

  nf_ink_trace_rounded (ink, (NfRect){ 0, 0, width, height }, 2);
  cairo_clip (ink->cr);
  nf_ink_fill (ink, (NfRect){ 0, 0, width, height }, nf_colour_faded (palette->label, faint));
  for (int decade = 1; decade < scale.decades; decade++)
    nf_ink_fill (ink, (NfRect){ x_of (ink, (double) decade / scale.decades, width), 0, 1, height },
                 nf_colour_faded (palette->label, 1.5 * faint));
  if (fraction < 0)
    return;

  const double length = x_of (ink, fraction, width) + 1;

  cairo_rectangle (ink->cr, 0, 0, length, height);
  cairo_clip (ink->cr);
  nf_ink_fill (ink, (NfRect){ 0, 0, length, height }, palette->deduced);
  if (summary->result == NF_RESULT_RUNNING || summary->result == NF_RESULT_STOPPED)
    hatch (ink, length, height);
}

/* Where the label of @decade starts, now that it is set on @ink and is @label_width wide. */
static double
label_start (const NfInk *ink, NfLogScale scale, int decade, double label_width, int width)
{
  return CLAMP (x_of (ink, (double) decade / scale.decades, width) - label_width / 2, 0,
                width - label_width);
}

static double
set_label (NfInk *ink, NfLogScale scale, int decade)
{
  g_autofree char *label = nf_log_scale_label (scale, decade);

  return nf_ink_set_text (ink, label).x;
}

static gboolean
labels_fit (NfInk *ink, NfLogScale scale, int stride, int width)
{
  double taken = 0;

  for (int decade = 0; decade <= scale.decades; decade += stride)
    {
      const double label_width = set_label (ink, scale, decade);
      const double start = label_start (ink, scale, decade, label_width, width);

      if (start < taken)
        return FALSE;
      taken = start + label_width + LABEL_GAP;
    }
  return TRUE;
}

void
nf_log_chart_draw_axis (NfInk *ink, NfLogScale scale, int width)
{
  int stride = 1;

  while (stride <= scale.decades && !labels_fit (ink, scale, stride, width))
    stride++;

  nf_ink_fill (ink, (NfRect){ ORIGIN, 0, width - ORIGIN, 1 }, ink->palette.label);
  for (int decade = 0; decade <= scale.decades; decade++)
    {
      nf_ink_fill (ink, (NfRect){ x_of (ink, (double) decade / scale.decades, width), 0, 1, TICK },
                   ink->palette.label);
      if (decade % stride == 0)
        {
          const double start =
              label_start (ink, scale, decade, set_label (ink, scale, decade), width);

          nf_ink_draw_text (ink, (NfPoint){ start, TICK }, (NfPoint){ 0, 0 }, ink->palette.label);
        }
    }
}
