#include "render/overlay-strokes.h"

#include <math.h>

typedef enum
{
  INK_PATTERN,
  INK_TRUE,
  INK_SPECIAL,
  INK_FAULT,
} Ink;

/* Roles that can meet in one figure differ in shape or fill, not just in ink. */
static const struct
{
  Ink ink;
  gboolean square;
  gboolean solid;
} looks[NF_ROLES] = {
  [NF_ROLE_PATTERN] = { INK_PATTERN, FALSE, TRUE },
  [NF_ROLE_FIN] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_DEADLY] = { INK_PATTERN, FALSE, TRUE }, /* but pale, as there are many */
  [NF_ROLE_EXTRA] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_CONTESTED] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_FROM_LINE] = { INK_PATTERN, FALSE, TRUE },
  [NF_ROLE_FROM_BOX] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_FROM_ROW] = { INK_PATTERN, FALSE, TRUE },
  [NF_ROLE_FROM_COLUMN] = { INK_TRUE, TRUE, TRUE },
  [NF_ROLE_GUARDIAN] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_OUTSIDE] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_EITHER] = { INK_TRUE, TRUE, TRUE },
  [NF_ROLE_TRUE] = { INK_TRUE, FALSE, TRUE },
  [NF_ROLE_FALSE] = { INK_PATTERN, FALSE, FALSE },
  [NF_ROLE_SUPPOSED_TRUE] = { INK_SPECIAL, TRUE, TRUE },
  [NF_ROLE_SUPPOSED_FALSE] = { INK_SPECIAL, TRUE, FALSE },
  [NF_ROLE_PLACED] = { INK_TRUE, FALSE, TRUE },       /* and ringed */
  [NF_ROLE_ELIMINATED] = { INK_FAULT, FALSE, FALSE }, /* and struck out */
};

static NfColour
colour_of (const NfPalette *palette, Ink ink)
{
  const NfColour colours[] = {
    [INK_PATTERN] = palette->deduced,
    [INK_TRUE] = palette->proven,
    [INK_SPECIAL] = palette->guessed,
    [INK_FAULT] = palette->fault,
  };

  return colours[ink];
}

/* Opaque, so that what lies beneath a disc does not show through it. */
static NfColour
mix_with_paper (const NfPalette *palette, NfColour colour, double strength)
{
  const NfColour paper = palette->paper;

  return (NfColour){ paper.red + (colour.red - paper.red) * strength,
                     paper.green + (colour.green - paper.green) * strength,
                     paper.blue + (colour.blue - paper.blue) * strength, 1 };
}

static double
hairline (const NfGeometry *geometry)
{
  return MAX (1, geometry->cell * 0.02);
}

double
nf_disc_radius (const NfGeometry *geometry)
{
  return nf_geometry_mark_pitch (geometry) / 2;
}

NfRect
nf_disc_area (const NfGeometry *geometry, NfCandidate candidate)
{
  const double side = 1.7 * nf_disc_radius (geometry);

  return nf_rect_around (nf_geometry_mark (geometry, candidate), side, side);
}

static void
trace_shape (NfCanvas *canvas, gboolean square, NfPoint centre, double radius)
{
  const double side = radius * (square ? 1.92 : 2);

  nf_trace_rounded (canvas->cr, nf_rect_around (centre, side, side),
                    square ? radius * 0.26 : radius);
}

/* Bold at its ends and faint across the digit, which has to stay legible. */
static void
strike (NfCanvas *canvas, NfPoint centre, double radius)
{
  const double line = hairline (&canvas->geometry);
  const double outer = radius * 1.02;
  const double inner = radius * 0.52;

  cairo_move_to (canvas->cr, centre.x - inner, centre.y + inner);
  cairo_line_to (canvas->cr, centre.x + inner, centre.y - inner);
  nf_paint_stroke (canvas->cr, nf_colour_faded (canvas->palette.fault, 0.45), line);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (canvas->cr, centre.x + side * inner, centre.y - side * inner);
      cairo_line_to (canvas->cr, centre.x + side * outer, centre.y - side * outer);
    }
  nf_paint_stroke (canvas->cr, canvas->palette.fault, 1.5 * line);
}

static void
draw_halo (NfCanvas *canvas, NfMark mark, NfPoint centre, NfColour ink)
{
  const double radius = nf_disc_radius (&canvas->geometry);
  const double line = hairline (&canvas->geometry);

  trace_shape (canvas, looks[mark.role].square, centre, radius + 2 * line);
  nf_paint_inside (canvas->cr, mix_with_paper (&canvas->palette, ink,
                                               mark.emphasis == NF_EMPHASIS_LIT ? 0.3 : 0));
  nf_paint_stroke (canvas->cr, ink, line);
}

void
nf_draw_disc (NfCanvas *canvas, NfMark mark, int digit, NfPoint centre)
{
  const NfPalette *palette = &canvas->palette;
  const NfColour ink = colour_of (palette, looks[mark.role].ink);
  const gboolean faded = mark.role == NF_ROLE_DEADLY || mark.emphasis == NF_EMPHASIS_FADED;
  const gboolean solid = looks[mark.role].solid;
  const double radius = nf_disc_radius (&canvas->geometry);
  const double line = hairline (&canvas->geometry);
  NfColour fill = mix_with_paper (palette, ink, solid ? 1 : mark.role == NF_ROLE_FALSE ? 0 : 0.2);
  NfColour text = solid ? palette->paper : palette->clue;

  if (faded && solid)
    {
      fill = mix_with_paper (palette, ink, 0.36);
      text = palette->clue;
    }
  if (mark.emphasis == NF_EMPHASIS_LIT || mark.role == NF_ROLE_PLACED)
    draw_halo (canvas, mark, centre, ink);

  trace_shape (canvas, looks[mark.role].square, centre, radius - line / 2);
  nf_paint_inside (canvas->cr, fill);
  nf_paint_stroke (canvas->cr, solid ? fill : mix_with_paper (palette, ink, faded ? 0.5 : 1), line);
  if (mark.role == NF_ROLE_ELIMINATED)
    strike (canvas, centre, radius);
  if (digit != 0)
    nf_canvas_draw_digit (canvas, faded ? NF_FACE_MARK : NF_FACE_BOLD_MARK, digit, centre, text);
}

static void
draw_head (NfCanvas *canvas, NfPoint base, NfPoint tip, gboolean solid)
{
  const NfPoint wing = { (tip.y - base.y) * 0.46, (base.x - tip.x) * 0.46 };

  cairo_move_to (canvas->cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (canvas->cr, tip.x, tip.y);
  cairo_line_to (canvas->cr, base.x - wing.x, base.y - wing.y);
  cairo_set_line_width (canvas->cr, hairline (&canvas->geometry) * (solid ? 0.8 : 1.35));
  if (solid)
    {
      cairo_close_path (canvas->cr);
      cairo_fill_preserve (canvas->cr);
    }
  cairo_stroke (canvas->cr);
}

/* Finds where a head of @length begins, and returns the last point of the shaft before it. */
static int
find_head_base (const NfCurve *curve, double length, NfPoint *head_base)
{
  const NfPoint tip = curve->points[curve->count - 1];
  int last = curve->count - 1;
  double reach = 0;

  while (last > 0 && reach < length)
    {
      last--;
      reach = hypot (tip.x - curve->points[last].x, tip.y - curve->points[last].y);
    }
  *head_base = tip;
  if (reach > 0)
    *head_base = (NfPoint){ tip.x + (curve->points[last].x - tip.x) * length / reach,
                            tip.y + (curve->points[last].y - tip.y) * length / reach };
  return last;
}

void
nf_draw_arrow (NfCanvas *canvas, const NfCurve *curve, gboolean strong, NfEmphasis emphasis)
{
  const NfPalette *palette = &canvas->palette;
  const NfColour ink = colour_of (palette, strong ? INK_TRUE : INK_PATTERN);
  const gboolean lit = emphasis == NF_EMPHASIS_LIT;
  const gboolean faded = emphasis == NF_EMPHASIS_FADED && !palette->high_contrast;
  const double line = hairline (&canvas->geometry);
  const double width = line * (strong ? 1.7 : 1.35) * (lit ? 1.5 : 1);
  const double dashes[] = { 2.2 * line, 1.4 * line + width };
  const NfPoint tip = curve->points[curve->count - 1];
  NfPoint head_base;
  const int last =
      find_head_base (curve, MAX (3.5, canvas->geometry.cell * (lit ? 0.135 : 0.11)), &head_base);

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  nf_paint_with (canvas->cr, faded ? mix_with_paper (palette, ink, 0.5) : ink);
  draw_head (canvas, head_base, tip, strong);

  /* From the head back, so that an open head always meets a dash. */
  if (!strong)
    {
      cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
      cairo_move_to (canvas->cr, tip.x, tip.y);
    }
  cairo_line_to (canvas->cr, head_base.x, head_base.y);
  for (int i = last; i >= 0; i--)
    cairo_line_to (canvas->cr, curve->points[i].x, curve->points[i].y);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

void
nf_draw_group (NfCanvas *canvas, NfPoint first, NfPoint last)
{
  const double line = hairline (&canvas->geometry);
  const double radius = nf_disc_radius (&canvas->geometry) + line;
  const NfRect centres = { first.x, first.y, last.x - first.x, last.y - first.y };

  nf_trace_rounded (canvas->cr, nf_rect_inset (centres, -radius), radius);
  nf_paint_inside (canvas->cr, nf_colour_faded (canvas->palette.undecided, 0.12));
  nf_paint_stroke (canvas->cr, canvas->palette.undecided, line * 0.8);
}

static NfColour
unit_colour (const NfPalette *palette, NfUnitRole role)
{
  if (role == NF_UNIT_DEAD)
    return palette->fault;
  return role == NF_UNIT_DECIDING ? palette->deduced : palette->undecided;
}

void
nf_tint_unit (NfCanvas *canvas, NfRect rect, NfUnitRole role)
{
  nf_paint_rect (canvas->cr, rect,
                 nf_colour_faded (unit_colour (&canvas->palette, role),
                                  role == NF_UNIT_AFFECTED ? 0.045 : 0.09));
}

void
nf_outline_unit (NfCanvas *canvas, NfRect rect, NfUnitRole role)
{
  const NfColour colour = unit_colour (&canvas->palette, role);
  const double width =
      canvas->geometry.thick * (role == NF_UNIT_DEAD || canvas->palette.high_contrast ? 1.6 : 1);
  const NfRect outer = nf_rect_inset (rect, -canvas->geometry.thick);

  /* Clears the grid's own line, which would fill the gaps between the dashes. */
  if (role == NF_UNIT_AFFECTED)
    nf_canvas_outline (canvas, outer, width, FALSE,
                       mix_with_paper (&canvas->palette, colour, 0.15));
  nf_canvas_outline (canvas, outer, width, role == NF_UNIT_AFFECTED, colour);
}

NfColour
nf_enclosure_colour (const NfPalette *palette, NfEnclosureKind kind, char letter)
{
  const NfColour sets[NF_SET_LOOKS] = { palette->undecided, palette->second_set,
                                        palette->third_set };

  switch (kind)
    {
    case NF_ENCLOSURE_PATTERN:
    case NF_ENCLOSURE_PINCER:
    case NF_ENCLOSURE_MIRROR:
      return palette->deduced;
    case NF_ENCLOSURE_BLOCKER:
    case NF_ENCLOSURE_OBSTACLE:
    case NF_ENCLOSURE_PIVOT:
    case NF_ENCLOSURE_BASE:
      return palette->undecided;
    case NF_ENCLOSURE_TARGET:
      return palette->proven;
    case NF_ENCLOSURE_SET:
      return sets[nf_set_look (letter)];
    case NF_ENCLOSURE_DEAD_END:
    case NF_ENCLOSURE_CULPRIT:
      return palette->fault;
    }
  g_assert_not_reached ();
}

double
nf_enclosure_line_width (const NfGeometry *geometry)
{
  return hairline (geometry) * 1.2;
}

void
nf_tint_enclosure (NfCanvas *canvas, NfEnclosureKind kind, char letter)
{
  nf_paint_with (canvas->cr, nf_colour_faded (nf_enclosure_colour (&canvas->palette, kind, letter),
                                              canvas->palette.dark ? 0.14 : 0.1));
  cairo_fill (canvas->cr);
}

void
nf_outline_enclosure (NfCanvas *canvas, NfEnclosureKind kind, char letter)
{
  const gboolean broken = kind == NF_ENCLOSURE_TARGET || kind == NF_ENCLOSURE_MIRROR;
  const gboolean heavy = kind == NF_ENCLOSURE_PIVOT || kind == NF_ENCLOSURE_BASE
                         || kind == NF_ENCLOSURE_TARGET || kind == NF_ENCLOSURE_CULPRIT;
  const double line = nf_enclosure_line_width (&canvas->geometry);

  nf_paint_with (canvas->cr, nf_enclosure_colour (&canvas->palette, kind, letter));
  /* A double line, which nothing else has. */
  if (kind == NF_ENCLOSURE_DEAD_END)
    {
      cairo_set_line_width (canvas->cr, line * 3);
      cairo_stroke_preserve (canvas->cr);
      nf_paint_with (canvas->cr, canvas->palette.paper);
    }
  cairo_set_line_width (canvas->cr, line * (heavy ? 2 : 1));
  cairo_set_dash (canvas->cr, (double[]){ 4 * line, 3 * line }, broken ? 2 : 0, 0);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}
