#include "render/player-marks.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (G_N_ELEMENTS (((NfPalette *) NULL)->player) == NF_PLAYER_COLOURS);

const char *
nf_player_colour_name (int colour)
{
  static const char *const names[NF_PLAYER_COLOURS] = { N_ ("Yellow"), N_ ("Green"), N_ ("Pink"),
                                                        N_ ("Cyan") };

  return _ (names[colour - 1]);
}

/* Clockwise from the top left, as -1 or 1 along each axis. */
static NfPoint
get_corner (int colour)
{
  return (NfPoint){ colour == 2 || colour == 3 ? 1 : -1, colour > 2 ? 1 : -1 };
}

void
nf_draw_blot (cairo_t *cr, const NfPalette *palette, int colour, NfRect rect)
{
  const NfPoint corner = get_corner (colour);
  const NfPoint centre = nf_rect_centre (rect);
  const double radius = MIN (rect.width, rect.height) / 2;

  nf_paint_with (cr, palette->player[colour - 1]);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_rectangle (cr, centre.x, centre.y, corner.x * radius, corner.y * radius);
  cairo_fill (cr);
}

static void
draw_coloured_cell (NfCanvas *canvas, int cell, int colour)
{
  nf_paint_rect (canvas->cr, nf_geometry_cell (&canvas->geometry, cell),
                 nf_colour_faded (canvas->palette.player[colour - 1], 0.55));
  nf_canvas_fold_corner (canvas, cell, get_corner (colour), 0.16, canvas->palette.thick_line);
}

void
nf_draw_player_tints (NfCanvas *canvas, const NfScene *scene)
{
  const NfPalette *palette = &canvas->palette;

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfRect rect = nf_geometry_cell (&canvas->geometry, cell);

      if (scene->colours.cells[cell] != 0)
        draw_coloured_cell (canvas, cell, scene->colours.cells[cell]);
      else if (nf_cells_has (scene->shaded, cell))
        nf_paint_rect (canvas->cr, rect, nf_colour_faded (palette->clue, 0.045));

      if (nf_cells_has (scene->pairs, cell))
        {
          nf_paint_rect (canvas->cr, rect, nf_colour_faded (palette->proven, 0.16));
          nf_canvas_outline (canvas, nf_rect_inset (rect, canvas->geometry.thin),
                             canvas->geometry.thin, TRUE, palette->proven);
        }
      if (scene->lit_digit != 0 && scene->position.grid.digits[cell] == scene->lit_digit)
        nf_paint_rounded (canvas->cr, nf_rect_inset (rect, rect.width * 0.09), rect.width * 0.16,
                          nf_colour_faded (palette->cursor, 0.24));
    }
  if (scene->lit_unit != NF_NO_UNIT)
    {
      const NfRect bounds = nf_geometry_bounds (&canvas->geometry, nf_unit_sets[scene->lit_unit]);

      nf_paint_rect (canvas->cr, bounds, nf_colour_faded (palette->cursor, 0.12));
      nf_canvas_outline (canvas, bounds, canvas->geometry.thick, FALSE, palette->cursor);
    }
}

void
nf_draw_mark (NfCanvas *canvas, const NfScene *scene, NfCandidate mark, NfColour ink)
{
  const NfPalette *palette = &canvas->palette;
  const NfPoint centre = nf_geometry_mark (&canvas->geometry, mark);
  const double radius = nf_geometry_mark_pitch (&canvas->geometry) * 0.49;
  const NfRect rect = nf_rect_around (centre, 2 * radius, 2 * radius);
  const int colour = scene->colours.notes[mark.cell][mark.digit - 1];
  const gboolean lit = mark.digit == scene->lit_digit;

  if (colour != 0)
    nf_draw_blot (canvas->cr, palette, colour, rect);
  else if (lit)
    nf_paint_rounded (canvas->cr, rect, radius * 0.4, nf_colour_faded (palette->cursor, 0.3));
  nf_canvas_draw_digit (canvas, lit ? NF_FACE_BOLD_MARK : NF_FACE_MARK, mark.digit, centre,
                        lit || colour != 0 ? palette->clue : ink);
}

void
nf_draw_mistakes (NfCanvas *canvas, const NfScene *scene)
{
  const NfGeometry *geometry = &canvas->geometry;

  NF_FOR_EACH_CELL (cell, scene->mistakes)
    {
      const NfRect rect = nf_geometry_cell (geometry, cell);
      const double radius = MAX (5, rect.width * 0.115);
      const NfPoint badge = { rect.x + rect.width - radius / 3, rect.y + radius / 3 };

      nf_canvas_outline (canvas, rect, geometry->thick, FALSE, canvas->palette.fault);
      cairo_arc (canvas->cr, badge.x, badge.y, radius, 0, 2 * G_PI);
      cairo_fill (canvas->cr);
      nf_canvas_draw_bold (canvas, "!", badge, radius * 1.6, canvas->palette.paper);
    }
}
