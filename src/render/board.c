#include "render/board.h"

#include "render/handwriting.h"
#include "render/overlay.h"
#include "render/player-marks.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  RAMP_STOPS = 16
};

/* The heat map's tint at @share of its scale, which is logarithmic from none to the most. */
static NfColour
heat_colour (const NfPalette *palette, double share)
{
  return nf_colour_faded (palette->heat, 0.06 + 0.64 * share * share);
}

void
nf_draw_heat_ramp (cairo_t *cr, const NfPalette *palette, NfRect area)
{
  cairo_pattern_t *ramp = cairo_pattern_create_linear (area.x, 0, area.x + area.width, 0);

  for (int stop = 0; stop <= RAMP_STOPS; stop++)
    {
      const double share = (double) stop / RAMP_STOPS;
      const NfColour tint = heat_colour (palette, share);

      cairo_pattern_add_color_stop_rgba (ramp, share, tint.red, tint.green, tint.blue, tint.alpha);
    }
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  nf_paint_inside (cr, palette->paper);
  cairo_set_source (cr, ramp);
  cairo_fill (cr);
  cairo_pattern_destroy (ramp);
}

static void
tint_cells (NfCanvas *canvas, NfCellSet cells, NfColour colour, double strength)
{
  NF_FOR_EACH_CELL (cell, cells)
    nf_paint_rect (canvas->cr, nf_geometry_cell (&canvas->geometry, cell),
                   nf_colour_faded (colour, strength));
}

/* The lines go on top: a PDF viewer keeps a thin shape, but closes a thin gap. */
static void
draw_box (NfCanvas *canvas, NfRect box)
{
  const double thin = canvas->geometry.thin;

  nf_paint_rect (canvas->cr, box, canvas->palette.paper);
  for (int line = 1; line < 3; line++)
    {
      const double offset = line * (canvas->geometry.cell + thin) - thin;

      nf_paint_rect (canvas->cr, (NfRect){ box.x + offset, box.y, thin, box.height },
                     canvas->palette.thin_line);
      nf_paint_rect (canvas->cr, (NfRect){ box.x, box.y + offset, box.width, thin },
                     canvas->palette.thin_line);
    }
}

static void
draw_paper (NfCanvas *canvas)
{
  const NfGeometry *geometry = &canvas->geometry;

  nf_paint_rounded (canvas->cr, geometry->grid, 1.5 * geometry->thick, canvas->palette.thick_line);
  for (int box = 0; box < NF_SIDE; box++)
    draw_box (canvas, nf_geometry_bounds (geometry, nf_unit_sets[nf_unit_at (NF_UNIT_BOX, box)]));
}

static void
draw_labels (NfCanvas *canvas)
{
  const NfGeometry *geometry = &canvas->geometry;
  const double away = geometry->gutter * 0.56;

  for (int i = 0; i < NF_SIDE; i++)
    {
      const NfPoint centre = nf_rect_centre (nf_geometry_cell (geometry, nf_cell_at (i, i)));

      nf_canvas_draw_digit (canvas, NF_FACE_LABEL, i + 1,
                            (NfPoint){ centre.x, geometry->grid.y - away }, canvas->palette.label);
      nf_canvas_draw_digit (canvas, NF_FACE_LABEL, i + 1,
                            (NfPoint){ geometry->grid.x - away, centre.y }, canvas->palette.label);
    }
}

static void
draw_heat (NfCanvas *canvas, const NfScene *scene)
{
  const double most = log1p ((double) nf_scene_get_max_heat (scene));

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (scene->heat[cell] != 0)
      tint_cells (canvas, nf_cells_of (cell),
                  heat_colour (&canvas->palette, log1p ((double) scene->heat[cell]) / most), 1);
}

static void
draw_tints (NfCanvas *canvas, const NfScene *scene)
{
  const NfPalette *palette = &canvas->palette;

  if (scene->show_heat)
    draw_heat (canvas, scene);
  tint_cells (canvas, scene->undecided, palette->undecided, 0.07);
  NF_FOR_EACH_CELL (cell, scene->undecided)
    nf_canvas_fold_corner (canvas, cell, (NfPoint){ 1, 1 }, 0.13,
                           nf_colour_faded (palette->undecided, palette->high_contrast ? 1 : 0.35));
  tint_cells (canvas, scene->doubtful, palette->guessed, 0.18);
  nf_draw_player_tints (canvas, scene);
  tint_cells (canvas, nf_cells_or (scene->faulty, scene->mistakes), palette->fault, 0.13);
  tint_cells (canvas, nf_cells_without (scene->just_filled, scene->guesses), palette->deduced, 0.2);
  tint_cells (canvas, nf_cells_and (scene->just_filled, scene->guesses), palette->guessed, 0.2);
  tint_cells (canvas, scene->dead_ends, palette->fault, 0.1);
  if (scene->taken_back_guess != NF_NO_CELL)
    tint_cells (canvas, nf_cells_of (scene->taken_back_guess), palette->fault, 0.18);
  tint_cells (canvas, scene->selected, palette->cursor, 0.16);
  if (scene->cursor != NF_NO_CELL && scene->cursor_has_focus && nf_cells_is_empty (scene->selected))
    tint_cells (canvas, nf_cells_of (scene->cursor), palette->cursor, 0.12);
}

static void
stroke_line (NfCanvas *canvas, NfPoint from, NfPoint to, NfColour colour)
{
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  nf_paint_stroke (canvas->cr, colour, canvas->geometry.thick);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
}

static void
draw_guess (NfCanvas *canvas, int digit, NfPoint centre, NfColour colour)
{
  const double radius = canvas->geometry.cell * 0.39;
  const double dash = G_PI * radius / 14;

  nf_canvas_draw_digit (canvas, NF_FACE_GUESSED, digit, centre, colour);
  cairo_set_dash (canvas->cr, &dash, 1, 0);
  cairo_arc (canvas->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  nf_paint_stroke (canvas->cr, colour, MAX (canvas->geometry.thin, canvas->geometry.cell * 0.022));
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

/* Where an entry clashes with a clue, the clue is not to blame. */
static gboolean
is_blamed (const NfScene *scene, int cell)
{
  const NfCellSet suspect = nf_cells_or (scene->faulty, scene->mistakes);

  return nf_cells_has (suspect, cell)
         && (nf_cells_has (scene->entries, cell) || !nf_cells_overlap (suspect, scene->entries));
}

/* On the heat map, only the darkest ink stays legible. */
static void
draw_filled (NfCanvas *canvas, const NfScene *scene, int cell)
{
  const NfPalette *palette = &canvas->palette;
  const NfPoint centre = nf_rect_centre (nf_geometry_cell (&canvas->geometry, cell));
  const int digit = scene->position.grid.digits[cell];

  if (nf_cells_has (scene->clues, cell))
    nf_canvas_draw_digit (canvas, NF_FACE_CLUE, digit, centre,
                          is_blamed (scene, cell) ? palette->fault : palette->clue);
  else if (nf_cells_has (scene->entries, cell))
    nf_draw_written_digit (canvas, digit, centre,
                           is_blamed (scene, cell) ? palette->fault : palette->entry);
  else if (nf_cells_has (scene->guesses, cell))
    draw_guess (canvas, digit, centre, scene->show_heat ? palette->clue : palette->guessed);
  else if (nf_cells_has (scene->provisional, cell))
    nf_canvas_draw_digit (canvas, NF_FACE_GUESSED, digit, centre,
                          scene->show_heat ? palette->clue : palette->guessed);
  else
    nf_canvas_draw_digit (canvas, NF_FACE_DEDUCED, digit, centre,
                          nf_cells_has (scene->undecided, cell) ? palette->undecided
                                                                : palette->deduced);
}

static void
draw_taken_back (NfCanvas *canvas, const NfScene *scene, int cell)
{
  const NfPoint centre = nf_rect_centre (nf_geometry_cell (&canvas->geometry, cell));
  const double reach = canvas->geometry.cell * 0.27;
  const gboolean guess = cell == scene->taken_back_guess;
  const NfColour colour =
      nf_colour_faded (canvas->palette.fault, guess || canvas->palette.high_contrast ? 1 : 0.5);

  if (guess)
    draw_guess (canvas, scene->taken_back.digits[cell], centre, colour);
  else
    nf_canvas_draw_digit (canvas, NF_FACE_GUESSED, scene->taken_back.digits[cell], centre, colour);
  stroke_line (canvas, (NfPoint){ centre.x - reach, centre.y + reach },
               (NfPoint){ centre.x + reach, centre.y - reach }, colour);
}

static void
draw_dead_end (NfCanvas *canvas, int cell)
{
  const NfPoint centre = nf_rect_centre (nf_geometry_cell (&canvas->geometry, cell));
  const double reach = canvas->geometry.cell * 0.16;

  for (int slope = -1; slope <= 1; slope += 2)
    stroke_line (canvas, (NfPoint){ centre.x - reach, centre.y - slope * reach },
                 (NfPoint){ centre.x + reach, centre.y + slope * reach }, canvas->palette.fault);
}

static void
draw_marks (NfCanvas *canvas, const NfScene *scene, const NfFigure *figure, int cell)
{
  const NfPalette *palette = &canvas->palette;
  const NfColour ink = nf_cells_has (scene->noted, cell) ? palette->entry : palette->mark;

  NF_FOR_EACH_DIGIT (digit, scene->position.candidates.in[cell])
    {
      const NfCandidate candidate = { cell, digit };

      if (figure == NULL || !nf_figure_draws_mark (figure, candidate))
        nf_draw_mark (canvas, scene, candidate, scene->show_heat ? palette->clue : ink);
    }
}

static void
draw_contents (NfCanvas *canvas, const NfScene *scene, const NfFigure *figure)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (scene->position.grid.digits[cell] != 0)
      draw_filled (canvas, scene, cell);
    else if (scene->taken_back.digits[cell] != 0)
      draw_taken_back (canvas, scene, cell);
    else if (nf_cells_has (scene->dead_ends, cell))
      draw_dead_end (canvas, cell);
    else if (scene->show_marks)
      draw_marks (canvas, scene, figure, cell);
}

static void
draw_outlines (NfCanvas *canvas, const NfScene *scene)
{
  const NfGeometry *geometry = &canvas->geometry;

  /* Underlined, so that a fault does not rest on colour alone. */
  NF_FOR_EACH_CELL (cell, scene->faulty)
    {
      const NfRect rect = nf_geometry_cell (geometry, cell);
      const double y =
          rect.y + rect.height * (scene->position.grid.digits[cell] != 0 ? 0.82 : 0.96);

      stroke_line (canvas, (NfPoint){ rect.x + rect.width * 0.32, y },
                   (NfPoint){ rect.x + rect.width * 0.68, y }, canvas->palette.fault);
    }
  NF_FOR_EACH_CELL (cell, scene->doubtful)
    {
      const NfRect rect = nf_geometry_cell (geometry, cell);

      nf_canvas_draw_bold (canvas, "?",
                           (NfPoint){ rect.x + rect.width * 0.85, rect.y + rect.height * 0.2 },
                           rect.height * 0.32, canvas->palette.guessed);
    }
  NF_FOR_EACH_CELL (cell, scene->suspects)
    nf_canvas_outline (canvas, nf_rect_inset (nf_geometry_cell (geometry, cell), geometry->thick),
                       geometry->thick, TRUE, canvas->palette.fault);
  NF_FOR_EACH_CELL (cell, scene->selected)
    nf_canvas_outline (canvas, nf_geometry_cell (geometry, cell), geometry->thick, FALSE,
                       canvas->palette.cursor);
  if (scene->cursor != NF_NO_CELL)
    nf_canvas_outline (canvas,
                       nf_rect_inset (nf_geometry_cell (geometry, scene->cursor), -geometry->thin),
                       geometry->thick + geometry->thin, FALSE,
                       scene->cursor_has_focus ? canvas->palette.cursor
                                               : nf_colour_faded (canvas->palette.label, 0.6));
}

static void
draw_pause (NfCanvas *canvas)
{
  const NfGeometry *geometry = &canvas->geometry;
  const NfPoint centre = nf_rect_centre (geometry->grid);

  nf_paint_rect (canvas->cr, nf_rect_inset (geometry->grid, geometry->thick),
                 canvas->palette.paper);
  nf_canvas_draw_bold (canvas, _ ("Paused"), (NfPoint){ centre.x, centre.y - geometry->cell / 2 },
                       geometry->cell * 0.7, canvas->palette.clue);
  nf_canvas_draw_bold (canvas, _ ("Click here or press P to go on"),
                       (NfPoint){ centre.x, centre.y + geometry->cell / 2 },
                       MAX (13, geometry->cell * 0.28), canvas->palette.label);
}

void
nf_draw_board (NfCanvas *canvas, const NfScene *scene, const NfFigure *figure)
{
  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  draw_paper (canvas);
  if (canvas->geometry.gutter > 0)
    draw_labels (canvas);
  draw_tints (canvas, scene);
  if (figure != NULL)
    nf_overlay_draw_under (canvas, figure);
  draw_contents (canvas, scene, figure);
  if (figure != NULL)
    nf_overlay_draw_over (canvas, figure);
  draw_outlines (canvas, scene);
  nf_draw_mistakes (canvas, scene);
  if (scene->paused)
    draw_pause (canvas);
  cairo_restore (canvas->cr);
}
