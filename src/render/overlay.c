#include "render/overlay.h"

#include "render/overlay-strokes.h"

#include <math.h>

/* How bad it is for an arrow to cross a disc, a pencil mark (which then looks struck out) or a
 * large digit, or to graze any of them. */
#define DISC_WEIGHT 5.0
#define MARK_WEIGHT 2.5
#define DIGIT_WEIGHT 0.6
#define MARGIN_WEIGHT 0.35

static void
for_each_unit (NfCanvas *canvas, const NfFigure *figure,
               void (*draw) (NfCanvas *canvas, NfRect rect, NfUnitRole role))
{
  for (NfUnitRole role = 0; role < NF_UNIT_ROLES; role++)
    for (int unit = 0; unit < NF_UNITS; unit++)
      if ((figure->units[role] >> unit & 1) != 0)
        draw (canvas, nf_geometry_bounds (&canvas->geometry, nf_unit_sets[unit]), role);
}

/* The enclosures before @end that share a cell with @cells. */
static int
count_overlapping (const NfFigure *figure, guint end, NfCellSet cells)
{
  int count = 0;

  for (guint i = 0; i < end; i++)
    count += nf_cells_overlap (g_array_index (figure->enclosures, NfEnclosure, i).cells, cells);
  return count;
}

/* Tints never mix: a cell that several enclosures share has a stripe of each. */
static void
clip_to_share (NfCanvas *canvas, const NfFigure *figure, guint index)
{
  NF_FOR_EACH_CELL (cell, g_array_index (figure->enclosures, NfEnclosure, index).cells)
    {
      const NfRect rect =
          nf_rect_inset (nf_geometry_cell (&canvas->geometry, cell), -canvas->geometry.thin);
      const double height =
          rect.height / count_overlapping (figure, figure->enclosures->len, nf_cells_of (cell));

      cairo_rectangle (canvas->cr, rect.x,
                       rect.y + height * count_overlapping (figure, index, nf_cells_of (cell)),
                       rect.width, height);
    }
  cairo_clip (canvas->cr);
}

static void
draw_enclosures (NfCanvas *canvas, const NfFigure *figure)
{
  const double line = nf_enclosure_line_width (&canvas->geometry);

  for (guint i = 0; i < figure->enclosures->len; i++)
    {
      const NfEnclosure *enclosure = &g_array_index (figure->enclosures, NfEnclosure, i);
      /* Where sets share a cell, the later outline runs inside the earlier, with a gap between. */
      const double inset =
          line * (0.5 + 1.6 * MIN (2, count_overlapping (figure, i, enclosure->cells)));

      cairo_save (canvas->cr);
      clip_to_share (canvas, figure, i);
      nf_trace_cells (canvas, enclosure->cells, inset);
      nf_tint_enclosure (canvas, enclosure->kind, enclosure->letter);
      cairo_restore (canvas->cr);
      nf_trace_cells (canvas, enclosure->cells, inset);
      nf_outline_enclosure (canvas, enclosure->kind, enclosure->letter);
    }
}

static NfPoint
centre_of (const NfCanvas *canvas, int cell, int digit)
{
  return nf_geometry_mark (&canvas->geometry, (NfCandidate){ cell, digit });
}

static void
draw_groups (NfCanvas *canvas, const NfFigure *figure)
{
  for (guint i = 0; i < figure->groups->len; i++)
    {
      const NfNode *group = &g_array_index (figure->groups, NfNode, i);
      const int first = nf_cells_first (group->cells);
      int last = first;

      NF_FOR_EACH_CELL (cell, group->cells)
        last = cell;
      nf_draw_group (canvas, centre_of (canvas, first, group->digit),
                     centre_of (canvas, last, group->digit));
    }
}

void
nf_overlay_draw_under (NfCanvas *canvas, const NfFigure *figure)
{
  for_each_unit (canvas, figure, nf_tint_unit);
  for_each_unit (canvas, figure, nf_outline_unit);
  draw_enclosures (canvas, figure);
  draw_groups (canvas, figure);
  g_array_set_size (canvas->digit_boxes, 0);
}

/* An arrow between groups joins their two nearest candidates. */
static NfCurve
route_arrow (NfCanvas *canvas, NfArrowRouter *router, const NfArrow *arrow)
{
  double nearest = G_MAXDOUBLE;
  NfPoint ends[2] = { { 0 } };

  NF_FOR_EACH_CELL (first, arrow->from.cells)
    NF_FOR_EACH_CELL (second, arrow->to.cells)
      {
        const NfPoint from = centre_of (canvas, first, arrow->from.digit);
        const NfPoint to = centre_of (canvas, second, arrow->to.digit);
        const double distance = hypot (to.x - from.x, to.y - from.y);

        if (distance < nearest)
          {
            nearest = distance;
            ends[0] = from;
            ends[1] = to;
          }
      }
  return nf_arrow_router_connect (router, ends[0], ends[1],
                                  nf_disc_radius (&canvas->geometry)
                                      * (arrow->emphasis == NF_EMPHASIS_LIT ? 1.45 : 1.2));
}

/* Where an arrow cannot go round a digit, it passes behind it. */
static void
clip_out_digits (NfCanvas *canvas)
{
  const NfRect all = nf_rect_inset (canvas->geometry.grid, -canvas->geometry.cell);

  cairo_rectangle (canvas->cr, all.x, all.y, all.width, all.height);
  for (guint i = 0; i < canvas->digit_boxes->len; i++)
    {
      const NfRect box = g_array_index (canvas->digit_boxes, NfRect, i);

      cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
    }
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (canvas->cr);
}

static void
avoid_with_margin (NfArrowRouter *router, const NfGeometry *geometry, NfRect area, double weight)
{
  nf_arrow_router_avoid (router, nf_rect_inset (area, -geometry->cell * 0.015), weight);
  nf_arrow_router_avoid (router, nf_rect_inset (area, -geometry->cell * 0.05), MARGIN_WEIGHT);
}

static void
draw_arrows (NfCanvas *canvas, const NfFigure *figure)
{
  const NfGeometry *geometry = &canvas->geometry;
  g_autofree NfArrowRouter *router = nf_arrow_router_new (geometry);

  for (guint i = 0; i < canvas->digit_boxes->len; i++)
    {
      const NfRect box = g_array_index (canvas->digit_boxes, NfRect, i);

      avoid_with_margin (router, geometry, box,
                         box.height > nf_geometry_mark_pitch (geometry) ? DIGIT_WEIGHT
                                                                        : MARK_WEIGHT);
    }
  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      if (nf_figure_draws_mark (figure, (NfCandidate){ cell, digit }))
        avoid_with_margin (router, geometry, nf_disc_area (geometry, (NfCandidate){ cell, digit }),
                           DISC_WEIGHT);

  cairo_save (canvas->cr);
  clip_out_digits (canvas);
  /* Arrows inside a cell come last, since they can loop to whichever side is free. */
  for (int inside = FALSE; inside <= TRUE; inside++)
    for (guint i = 0; i < figure->arrows->len; i++)
      {
        const NfArrow *arrow = &g_array_index (figure->arrows, NfArrow, i);
        NfCurve curve;

        if (nf_cells_overlap (arrow->from.cells, arrow->to.cells) != inside)
          continue;
        curve = route_arrow (canvas, router, arrow);
        nf_draw_arrow (canvas, &curve, arrow->strong, arrow->emphasis);
      }
  cairo_restore (canvas->cr);
}

static void
draw_discs (NfCanvas *canvas, const NfFigure *figure, gboolean lit)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      {
        const NfMark mark = figure->marks[cell][digit - 1];

        if (mark.role != NF_ROLE_NONE
            && lit == (mark.emphasis == NF_EMPHASIS_LIT || mark.role == NF_ROLE_PLACED))
          nf_draw_disc (canvas, mark, digit, centre_of (canvas, cell, digit));
      }
}

void
nf_overlay_draw_over (NfCanvas *canvas, const NfFigure *figure)
{
  nf_draw_link_numbers (canvas, figure);
  if (figure->arrows->len > 0)
    draw_arrows (canvas, figure);
  nf_draw_set_letters (canvas, figure);
  draw_discs (canvas, figure, FALSE);
  draw_discs (canvas, figure, TRUE);
}
