/* Each arrow tries a few dozen curves against a coarse map of what is already drawn. Free path
 * finding would clear more, but wiggles; and the eye follows a simple curve best. */
#include "render/arrow-router.h"

#include <math.h>

enum
{
  SPOTS_PER_CELL = 32,
  SPOTS = NF_SIDE * SPOTS_PER_CELL,
  POINTS_PER_CELL = 20,
  FEWEST_POINTS = 40,
  BENDS = 24, /* to either side */
};

/* Lengths are in cells, and costs are per cell of length. */
#define BEND_STEP 0.03
#define SHOULDER 0.24
#define SHORTEST_ARROW 0.26
#define SHORTEST_LOOP 0.42 /* between marks that touch */
#define COST_OF_BEND 0.3
#define COST_OF_SHORT_BEND 1.0 /* between near marks, where it soon becomes a hoop */
#define COST_OF_SHOULDERS 0.03
#define COST_OF_ARROW 0.9
#define COST_OF_GRID_LINE 3.0
#define GRID_LINE_REACH 0.17
#define COST_OF_STRAYING 1.2
#define COST_OFF_BOARD 3.0
#define COST_OF_STUB 40.0

struct NfArrowRouter
{
  NfRect board;
  double cell;
  float cost[SPOTS][SPOTS];
};

typedef struct
{
  NfPoint from;
  NfPoint to;
  double length;
  double gap;
  int count;
  double plateau[NF_CURVE_MAX_POINTS]; /* rises from 0 at either end to 1 */
} ArrowSpan;

NfArrowRouter *
nf_arrow_router_new (const NfGeometry *geometry)
{
  NfArrowRouter *router = g_new0 (NfArrowRouter, 1);

  router->board = geometry->grid;
  router->cell = geometry->cell;
  return router;
}

static NfPoint
to_spots (const NfArrowRouter *router, NfPoint point)
{
  return (NfPoint){ (point.x - router->board.x) * SPOTS / router->board.width,
                    (point.y - router->board.y) * SPOTS / router->board.height };
}

void
nf_arrow_router_avoid (NfArrowRouter *router, NfRect area, double weight)
{
  const NfPoint low = to_spots (router, (NfPoint){ area.x, area.y });
  const NfPoint high = to_spots (router, (NfPoint){ area.x + area.width, area.y + area.height });

  for (int y = MAX (0, (int) (low.y + 0.5)); y < MIN (SPOTS, (int) (high.y + 0.5)); y++)
    for (int x = MAX (0, (int) (low.x + 0.5)); x < MIN (SPOTS, (int) (high.x + 0.5)); x++)
      router->cost[y][x] = MAX (router->cost[y][x], (float) weight);
}

static double
cost_at (const NfArrowRouter *router, NfPoint point)
{
  const NfPoint spot = to_spots (router, point);

  if (spot.x < 0 || spot.y < 0 || spot.x >= SPOTS || spot.y >= SPOTS)
    return COST_OFF_BOARD;
  return router->cost[(int) spot.y][(int) spot.x];
}

static double
distance (NfPoint a, NfPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Adds the point that is @along the span and @aside from it, unless it is within an end's gap. */
static void
add_point (NfCurve *curve, const ArrowSpan *span, double along, double aside)
{
  const double x = (span->to.x - span->from.x) / span->length;
  const double y = (span->to.y - span->from.y) / span->length;
  const NfPoint point = { span->from.x + x * along + y * aside,
                          span->from.y + y * along - x * aside };

  if (distance (point, span->from) >= span->gap && distance (point, span->to) >= span->gap)
    curve->points[curve->count++] = point;
}

/* Part of a circle, which between neighbouring marks is most of one. */
static void
trace_arc (NfCurve *curve, const ArrowSpan *span, double height)
{
  const double half_angle = 2 * atan (2 * height / span->length);
  const double radius = span->length / 2 / sin (half_angle);

  curve->count = 0;
  for (int i = 0; i < span->count; i++)
    {
      const double angle = half_angle * (2.0 * i / (span->count - 1) - 1);

      add_point (curve, span, span->length / 2 + radius * sin (angle),
                 height - radius * (1 - cos (angle)));
    }
}

/* Steps aside and runs straight, which suits the lanes between pencil marks. */
static void
trace_lane (NfCurve *curve, const ArrowSpan *span, double height)
{
  curve->count = 0;
  for (int i = 0; i < span->count; i++)
    add_point (curve, span, span->length * i / (span->count - 1), height * span->plateau[i]);
}

/* 1 on a line of the grid, falling to 0 at a little distance. @share is of the board's side. */
static double
nearness_to_line (double share)
{
  return MAX (0, 1 - fabs (share * NF_SIDE - round (share * NF_SIDE)) / GRID_LINE_REACH);
}

/* An arrow that runs along a line of the grid is lost in it. Crossing one is free. */
static double
cost_of_grid (const NfArrowRouter *router, NfPoint from, NfPoint to)
{
  const double across = fabs (to.x - from.x);
  const double down = fabs (to.y - from.y);

  if (down < across / 2)
    return COST_OF_GRID_LINE * nearness_to_line ((to.y - router->board.y) / router->board.height);
  if (across < down / 2)
    return COST_OF_GRID_LINE * nearness_to_line ((to.x - router->board.x) / router->board.width);
  return 0;
}

static gboolean
share_a_line (double a, double b)
{
  return (int) (a / SPOTS_PER_CELL) == (int) (b / SPOTS_PER_CELL);
}

/* A link within a row or column should be seen to stay in it. */
static double
cost_of_straying (const NfArrowRouter *router, const ArrowSpan *span, NfPoint point)
{
  const NfPoint from = to_spots (router, span->from);
  const NfPoint to = to_spots (router, span->to);
  const NfPoint spot = to_spots (router, point);
  const gboolean in_row = share_a_line (from.y, to.y);

  if (in_row == share_a_line (from.x, to.x))
    return 0;
  return (in_row ? share_a_line (from.y, spot.y) : share_a_line (from.x, spot.x))
             ? 0
             : COST_OF_STRAYING;
}

static double
cost_of (const NfArrowRouter *router, const ArrowSpan *span, const NfCurve *curve)
{
  const double shortest = span->length < 3 * span->gap ? SHORTEST_LOOP : SHORTEST_ARROW;
  double cost = 0;
  double length = 0;

  if (curve->count < 2)
    return G_MAXDOUBLE;
  for (int i = 1; i < curve->count; i++)
    {
      const double piece = distance (curve->points[i - 1], curve->points[i]) / router->cell;

      length += piece;
      cost +=
          piece
          * (cost_at (router, curve->points[i]) + cost_of_straying (router, span, curve->points[i])
             + cost_of_grid (router, curve->points[i - 1], curve->points[i]));
    }
  return cost + MAX (0, shortest - length) * COST_OF_STUB;
}

static void
span_init (ArrowSpan *span, const NfArrowRouter *router, NfPoint from, NfPoint to, double gap)
{
  const double length = distance (from, to);
  const double shoulder = SHOULDER * router->cell;

  *span = (ArrowSpan){ .from = from, .to = to, .length = length, .gap = gap };
  span->count =
      CLAMP ((int) (length / router->cell * POINTS_PER_CELL), FEWEST_POINTS, NF_CURVE_MAX_POINTS);
  for (int i = 0; i < span->count; i++)
    {
      const double along = length * i / (span->count - 1);

      span->plateau[i] = tanh (along / shoulder) * tanh ((length - along) / shoulder);
    }
}

static void
keep_if_better (const NfArrowRouter *router, const ArrowSpan *span, const NfCurve *curve,
                double surcharge, NfCurve *best, double *least)
{
  const double cost = surcharge + cost_of (router, span, curve);

  if (cost < *least)
    {
      *least = cost;
      *best = *curve;
    }
}

/* Moves the end of a curve up to @gap off @centre, which its spaced points only come near. */
static void
settle_end (NfPoint *end, NfPoint centre, double gap)
{
  const double share = gap / distance (*end, centre);

  *end =
      (NfPoint){ centre.x + (end->x - centre.x) * share, centre.y + (end->y - centre.y) * share };
}

NfCurve
nf_arrow_router_connect (NfArrowRouter *router, NfPoint from, NfPoint to, double gap)
{
  const double width = router->cell * 0.11;
  const double step_cost =
      BEND_STEP * (distance (from, to) < router->cell ? COST_OF_SHORT_BEND : COST_OF_BEND);
  NfCurve best = { 2, { from, to } };
  double least = G_MAXDOUBLE;
  NfCurve curve;
  ArrowSpan span;

  span_init (&span, router, from, to, gap);
  if (span.length == 0)
    return best;
  trace_lane (&curve, &span, 0);
  keep_if_better (router, &span, &curve, 0, &best, &least);

  /* Ever wider, for as long as the bend alone costs less than the best so far. */
  for (int step = 1; step <= BENDS && step * step_cost < least; step++)
    for (int side = -1; side <= 1; side += 2)
      {
        const double height = side * step * BEND_STEP * router->cell;
        const double surcharge = step * step_cost;

        trace_arc (&curve, &span, height);
        keep_if_better (router, &span, &curve, surcharge, &best, &least);
        if (span.length < 1.5 * router->cell)
          continue;
        trace_lane (&curve, &span, height);
        keep_if_better (router, &span, &curve, 1.5 * surcharge + COST_OF_SHOULDERS, &best, &least);
      }

  if (least < G_MAXDOUBLE)
    {
      settle_end (&best.points[0], from, gap);
      settle_end (&best.points[best.count - 1], to, gap);
    }
  for (int i = 0; i < best.count; i++)
    nf_arrow_router_avoid (router, nf_rect_around (best.points[i], width, width), COST_OF_ARROW);
  return best;
}
