#include "app/guide/illustration.h"

#include "app/widgets/widgets.h"
#include "words/names.h"

enum
{
  NAMES_SIDE = 360,
  SAMPLE_SIDE = 52,
  /* The board from whose middle a sample is cut. */
  SAMPLE_BOARD_SIDE = 480,
  SAMPLE_CELL = NF_CELLS / 2,
  SAMPLE_DIGIT = 5,
};

void
nf_illustration_init_canvas (NfCanvas *canvas, GtkDrawingArea *area, cairo_t *cr, int width,
                             int height)
{
  GtkWidget *widget = GTK_WIDGET (area);
  const NfPalette palette = nf_current_palette ();
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  NfGeometry geometry;

  nf_geometry_init (&geometry, (NfRect){ 0, 0, width, height },
                    gtk_widget_get_scale_factor (widget));
  nf_canvas_init (canvas, cr, &geometry, &palette, pango_font_description_get_family (font));
}

static void
draw_names (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const int cell = GPOINTER_TO_INT (data);
  g_auto (NfCanvas) canvas = { 0 };
  const NfGeometry *geometry = &canvas.geometry;
  const NfPalette *palette = &canvas.palette;
  NfScene scene;

  nf_scene_init (&scene, &(NfPuzzle){ 0 });
  nf_illustration_init_canvas (&canvas, area, cr, width, height);
  nf_draw_board (&canvas, &scene, NULL);
  for (NfUnitKind kind = NF_UNIT_ROW; kind != NF_UNIT_BOX; kind++)
    nf_paint_rect (canvas.cr,
                   nf_geometry_bounds (geometry, nf_unit_sets[nf_cell_units[cell][kind]]),
                   nf_colour_faded (palette->deduced, 0.14));
  for (int box = 0; box < NF_SIDE; box++)
    nf_canvas_draw_bold (
        &canvas, (char[]){ (char) ('1' + box), '\0' },
        nf_rect_centre (nf_geometry_bounds (geometry, nf_unit_sets[nf_unit_at (NF_UNIT_BOX, box)])),
        1.15 * geometry->cell,
        nf_colour_faded (palette->clue, palette->high_contrast ? 0.7 : 0.25));
  nf_paint_rect (canvas.cr, nf_geometry_cell (geometry, cell), palette->deduced);
  nf_canvas_draw_bold (&canvas, nf_cell_name (cell).text,
                       nf_rect_centre (nf_geometry_cell (geometry, cell)), 0.35 * geometry->cell,
                       palette->paper);
}

GtkWidget *
nf_illustration_of_names (int cell, const char *name)
{
  GtkWidget *area = nf_drawing_area_new (name, draw_names, GINT_TO_POINTER (cell));

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area), NAMES_SIDE);
  gtk_widget_add_css_class (area, "figure");
  return area;
}

static void
compose_sample (NfScene *scene, NfCellSample sample)
{
  const NfCellSet cell = nf_cells_of (SAMPLE_CELL);

  nf_scene_init (scene, &(NfPuzzle){ 0 });
  scene->show_marks = sample == NF_SAMPLE_MARKS || sample == NF_SAMPLE_NOTES;
  scene->position = (NfPosition){ 0 };
  if (scene->show_marks)
    scene->position.candidates.in[SAMPLE_CELL] =
        nf_digit_bit (1) | nf_digit_bit (SAMPLE_DIGIT) | nf_digit_bit (6) | nf_digit_bit (7);
  else
    scene->position.grid.digits[SAMPLE_CELL] = SAMPLE_DIGIT;
  scene->clues = sample == NF_SAMPLE_CLUE ? cell : NF_NO_CELLS;
  scene->entries = sample == NF_SAMPLE_ENTRY ? cell : NF_NO_CELLS;
  scene->guesses = sample == NF_SAMPLE_GUESS ? cell : NF_NO_CELLS;
  scene->noted = sample == NF_SAMPLE_NOTES ? cell : NF_NO_CELLS;
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sample)
{
  g_auto (NfCanvas) canvas = { 0 };
  NfScene scene;

  compose_sample (&scene, GPOINTER_TO_INT (sample));
  nf_illustration_init_canvas (&canvas, area, cr, SAMPLE_BOARD_SIDE, SAMPLE_BOARD_SIDE);

  const NfRect cut =
      nf_rect_inset (nf_geometry_cell (&canvas.geometry, SAMPLE_CELL), -canvas.geometry.thin);

  cairo_translate (cr, -cut.x, -cut.y);
  cairo_rectangle (cr, cut.x, cut.y, cut.width, cut.height);
  cairo_clip (cr);
  nf_draw_board (&canvas, &scene, NULL);
}

GtkWidget *
nf_illustration_of_cell (NfCellSample sample)
{
  GtkWidget *area = nf_drawing_area_new (NULL, draw_sample, GINT_TO_POINTER (sample));

  g_object_set (area, "content-width", SAMPLE_SIDE, "content-height", SAMPLE_SIDE, "valign",
                GTK_ALIGN_CENTER, NULL);
  return area;
}
