#include "core/proof.h"
#include "logic/finder.h"
#include "patterns/specimens.h"
#include "render/arrow-router.h"
#include "render/example-image.h"
#include "render/figure-parts.h"
#include "render/overlay-strokes.h"
#include "render/overlay.h"
#include "support/testing.h"

#include <math.h>

enum
{
  SIDE = 560,
  SAMPLE_WIDTH = 56,
  SAMPLE_HEIGHT = 36,
};

static gboolean
has_key (const NfFigure *figure, const char *label)
{
  for (NfLegendKey key = 0; key < NF_LEGEND_KEYS; key++)
    if (g_str_equal (nf_legend_label (key), label))
      return nf_legend_applies (key, figure);
  fail_msg ("The legend has no “%s”", label);
  return FALSE;
}

static guint32
pixel_at (cairo_surface_t *image, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image);

  return ((const guint32 *) row)[x] & 0xffffff;
}

static int
brightness_at (cairo_surface_t *image, int x, int y)
{
  const guint32 pixel = pixel_at (image, x, y);

  return (int) (3 * (pixel >> 16) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

/* The pixels of @area whose brightness differs by more than @tolerance. */
static int
count_differences (cairo_surface_t *a, cairo_surface_t *b, NfRect area, int tolerance)
{
  int count = 0;

  for (int y = (int) ceil (area.y); y < (int) (area.y + area.height); y++)
    for (int x = (int) ceil (area.x); x < (int) (area.x + area.width); x++)
      count += ABS (brightness_at (a, x, y) - brightness_at (b, x, y)) > tolerance;
  return count;
}

static NfRect
box_round (NfPoint centre, double width, double height)
{
  return (NfRect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

static int
count_marks (const NfFigure *figure)
{
  int count = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      count += nf_figure_draws_mark (figure, (NfCandidate){ cell, digit });
  return count;
}

static void
assert_marks_only_candidates (const NfFigure *figure, const NfPosition *position)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS & ~position->candidates.in[cell])
      assert_false (nf_figure_draws_mark (figure, (NfCandidate){ cell, digit }));
}

static void
test_every_conclusion_is_drawn_in_every_palette (void **state)
{
  const NfGeometry geometry = example_image_geometry (SIDE);
  const double pitch = nf_geometry_mark_pitch (&geometry);

  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      const NfPalette palette = nf_palette_for ((i & 1) != 0, (i & 2) != 0);
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);
      g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, NF_NO_LINK);
      g_autoptr (cairo_surface_t) bare = example_image_new (&example, NULL, &palette, SIDE, FALSE);
      g_autoptr (cairo_surface_t) drawn =
          example_image_new (&example, figure, &palette, SIDE, FALSE);
      const NfCandidateSet *concluded =
          nf_step_places_digit (example.step) ? &example.step->place : &example.step->eliminate;

      assert_marks_only_candidates (figure, &example.before);
      if (nf_step_is_single (example.step))
        {
          assert_true (has_key (figure, "Where to look") || has_key (figure, "Where it applies")
                       || has_key (figure, "No place left"));
          continue;
        }
      for (int cell = 0; cell < NF_CELLS; cell++)
        NF_FOR_EACH_DIGIT (digit, concluded->in[cell])
          {
            const NfPoint centre = nf_geometry_mark (&geometry, (NfCandidate){ cell, digit });

            assert_true (count_differences (bare, drawn, box_round (centre, pitch, pitch), 60)
                         > pitch);
          }
    }
}

static void
test_arrows_leave_every_digit_untouched (void **state)
{
  static const char *const names[] = { "x-chain", "x-chain-loop", "xy-chain", "aic", "aic-loop" };
  const NfGeometry geometry = example_image_geometry (SIDE);
  const NfPalette palette = nf_palette_for (FALSE, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_auto (NfWorkedExample) example = example_named (names[i]);
      g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, NF_NO_LINK);
      g_autoptr (cairo_surface_t) bare = example_image_new (&example, NULL, &palette, SIDE, FALSE);
      g_autoptr (cairo_surface_t) drawn =
          example_image_new (&example, figure, &palette, SIDE, FALSE);

      assert_true (has_key (figure, "Strong link"));
      for (int cell = 0; cell < NF_CELLS; cell++)
        {
          const NfRect large = box_round (nf_rect_centre (nf_geometry_cell (&geometry, cell)),
                                          geometry.cell * 0.31, geometry.cell * 0.42);

          if (example.before.grid.digits[cell] != 0)
            assert_int_equal (count_differences (bare, drawn, large, 0), 0);
          NF_FOR_EACH_DIGIT (digit, example.before.candidates.in[cell])
            {
              const NfCandidate mark = { cell, digit };
              const NfRect small = box_round (nf_geometry_mark (&geometry, mark),
                                              geometry.cell * 0.12, geometry.cell * 0.17);

              if (!nf_figure_draws_mark (figure, mark))
                assert_int_equal (count_differences (bare, drawn, small, 0), 0);
            }
        }
    }
}

static gboolean
crosses (const NfCurve *curve, NfRect area)
{
  for (const NfPoint *point = curve->points; point < curve->points + curve->count; point++)
    if (point->x > area.x && point->x < area.x + area.width && point->y > area.y
        && point->y < area.y + area.height)
      return TRUE;
  return FALSE;
}

static void
test_a_route_bends_only_for_what_is_in_its_way (void **state)
{
  const NfGeometry geometry = example_image_geometry (SIDE);
  const NfPoint from = nf_geometry_mark (&geometry, (NfCandidate){ 39, 5 });
  const NfPoint to = nf_geometry_mark (&geometry, (NfCandidate){ 41, 5 });
  const NfRect digit = nf_rect_inset (nf_geometry_cell (&geometry, 40), geometry.cell * 0.3);
  g_autofree NfArrowRouter *clear = nf_arrow_router_new (&geometry);
  g_autofree NfArrowRouter *blocked = nf_arrow_router_new (&geometry);
  NfCurve curve = nf_arrow_router_connect (clear, from, to, 10);

  assert_true (crosses (&curve, box_round (nf_rect_centre (digit), digit.width, 1)));
  nf_arrow_router_avoid (blocked, nf_rect_inset (digit, -1), 1);
  curve = nf_arrow_router_connect (blocked, from, to, 10);
  assert_false (crosses (&curve, digit));
}

static void
test_a_link_between_touching_marks_is_long_enough_to_see (void **state)
{
  const NfGeometry geometry = example_image_geometry (SIDE);
  const double pitch = nf_geometry_mark_pitch (&geometry);
  g_autofree NfArrowRouter *router = nf_arrow_router_new (&geometry);
  const NfCurve curve =
      nf_arrow_router_connect (router, nf_geometry_mark (&geometry, (NfCandidate){ 40, 4 }),
                               nf_geometry_mark (&geometry, (NfCandidate){ 40, 5 }), pitch * 0.6);
  double length = 0;

  for (int i = 1; i < curve.count; i++)
    length += hypot (curve.points[i].x - curve.points[i - 1].x,
                     curve.points[i].y - curve.points[i - 1].y);
  assert_true (length > pitch);
}

static void
test_a_chosen_link_shows_only_its_branch_so_far (void **state)
{
  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);

      for (guint index = 0; index < nf_step_count_links (example.step); index++)
        {
          const NfLink *link = nf_step_get_link (example.step, index);
          g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, (int) index);

          assert_marks_only_candidates (figure, &example.before);
          if (link->kind != NF_LINK_CONTRADICTION)
            NF_FOR_EACH_CELL (cell, link->node.cells)
              assert_true (nf_figure_draws_mark (figure, (NfCandidate){ cell, link->node.digit }));
          /* A Tridagon's guardians are always marked. */
          if (link->kind == NF_LINK_ASSUME && link->depth == 1
              && example.step->technique != NF_TECHNIQUE_TRIDAGON
              && !nf_link_ends_branch (example.step, index))
            assert_int_equal (count_marks (figure), nf_cells_count (link->node.cells));
        }
    }
}

static void
test_a_whole_net_has_numbers_for_arrows (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("forcing-net");
  g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, NF_NO_LINK);

  assert_false (has_key (figure, "Strong link"));
  assert_false (has_key (figure, "Weak link"));
  assert_true (has_key (figure, "No place left") || has_key (figure, "Nothing fits"));
  assert_int_equal (figure->numbers->len, nf_step_count_links (example.step) - 1);
  for (guint i = 0; i < figure->numbers->len; i++)
    {
      const NfLinkNumber *number = &g_array_index (figure->numbers, NfLinkNumber, i);
      const NfNode node = nf_step_get_link (example.step, number->number - 1)->node;

      assert_int_equal (number->beside.digit, node.digit);
      assert_true (nf_cells_has (node.cells, number->beside.cell));
    }
}

static void
test_a_forcing_chain_of_any_length_has_its_arrows (void **state)
{
  g_auto (NfWorkedExample) example = example_named ("forcing-chain");
  g_auto (NfFinder) finder = { 0 };
  guint longest = 0;

  nf_finder_init (&finder, &example.before, TRUE);
  nf_finder_run (&finder, NF_TECHNIQUE_FORCING_CHAIN);
  for (guint i = 0; i < finder.found->len; i++)
    {
      const NfStep *step = g_ptr_array_index (finder.found, i);
      g_autoptr (NfFigure) figure = nf_figure_new (step, &example.before, NF_NO_LINK);

      assert_true (has_key (figure, "Strong link"));
      assert_true (has_key (figure, "Weak link"));
      longest = MAX (longest, nf_step_count_links (step));
    }
  assert_true (longest > 16);
}

static void
test_a_route_keeps_off_the_lines_of_the_grid (void **state)
{
  const NfGeometry geometry = example_image_geometry (SIDE);
  const NfRect between =
      nf_geometry_bounds (&geometry, nf_cells_or (nf_cells_of (38), nf_cells_of (42)));
  g_autofree NfArrowRouter *router = nf_arrow_router_new (&geometry);
  NfCurve curve;

  /* All that is free in the row is a strip along each edge. */
  nf_arrow_router_avoid (router, nf_rect_inset (between, geometry.cell * 0.08), 1);
  curve = nf_arrow_router_connect (router, nf_geometry_mark (&geometry, (NfCandidate){ 36, 2 }),
                                   nf_geometry_mark (&geometry, (NfCandidate){ 44, 2 }), 10);
  assert_true (fabs (curve.points[curve.count / 2].y - between.y) > geometry.cell * 0.1);
}

static void
test_a_cell_of_two_sets_has_the_tint_of_each (void **state)
{
  const NfGeometry geometry = example_image_geometry (SIDE);
  const NfPalette palette = nf_palette_for (FALSE, FALSE);
  g_auto (NfWorkedExample) example = { .step =
                                           nf_step_new (NF_STEP_CONTRADICTION, NF_TECHNIQUE_NONE) };
  g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, NF_NO_LINK);

  nf_figure_enclose (figure, NF_ENCLOSURE_SET, nf_cells_or (nf_cells_of (39), nf_cells_of (40)),
                     'A');
  nf_figure_enclose (figure, NF_ENCLOSURE_SET, nf_cells_or (nf_cells_of (40), nf_cells_of (41)),
                     'B');

  g_autoptr (cairo_surface_t) image = example_image_new (&example, figure, &palette, SIDE, FALSE);
  const NfPoint shared = nf_rect_centre (nf_geometry_cell (&geometry, 40));
  const int side = (int) geometry.cell;

  for (int way = -1; way <= 1; way += 2)
    assert_int_equal (pixel_at (image, (int) shared.x, (int) shared.y + way * side / 4),
                      pixel_at (image, (int) shared.x + way * side, (int) shared.y));
}

/* In black on white, so that only shape and fill are left to tell keys apart. */
static cairo_surface_t *
draw_sample_in_one_ink (NfLegendKey key)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, SAMPLE_WIDTH, SAMPLE_HEIGHT);
  cairo_t *cr = cairo_create (image);
  NfPalette palette = nf_palette_for (FALSE, TRUE);

  palette.deduced = palette.guessed = palette.fault = palette.undecided = palette.proven =
      palette.second_set = palette.third_set = palette.clue;
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  nf_legend_draw (cr, key, &palette, (NfRect){ 0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT });
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static void
test_keys_that_meet_differ_without_colour (void **state)
{
  gboolean meet[NF_LEGEND_KEYS][NF_LEGEND_KEYS] = { { FALSE } };

  for (gsize i = 0; i < nf_n_specimens; i++)
    {
      g_auto (NfWorkedExample) example = nf_specimen_work_out (&nf_specimens[i], NULL);

      for (int link = NF_NO_LINK; link < (int) nf_step_count_links (example.step); link++)
        {
          g_autoptr (NfFigure) figure = nf_figure_new (example.step, &example.before, link);

          for (NfLegendKey a = 0; a < NF_LEGEND_KEYS; a++)
            for (NfLegendKey b = 0; b < a && nf_legend_applies (a, figure); b++)
              meet[a][b] |= nf_legend_applies (b, figure);
        }
    }

  for (NfLegendKey a = 0; a < NF_LEGEND_KEYS; a++)
    for (NfLegendKey b = 0; b < a; b++)
      if (meet[a][b])
        {
          g_autoptr (cairo_surface_t) first = draw_sample_in_one_ink (a);
          g_autoptr (cairo_surface_t) second = draw_sample_in_one_ink (b);

          if (count_differences (first, second, (NfRect){ 0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT }, 100)
              < 20)
            fail_msg ("“%s” looks like “%s”", nf_legend_label (a), nf_legend_label (b));
        }
}

static void
test_an_outline_encloses_just_its_cells (void **state)
{
  const NfGeometry geometry = example_image_geometry (SIDE);
  const NfPalette palette = nf_palette_for (FALSE, FALSE);
  const guint8 *box = nf_unit_cells[nf_unit_at (NF_UNIT_BOX, 2)];
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);
  g_auto (NfCanvas) canvas = { 0 };

  nf_canvas_init (&canvas, cr, &geometry, &palette, NULL);
  for (guint members = 1; members < 1U << NF_SIDE; members++)
    {
      NfCellSet cells = NF_NO_CELLS;

      NF_FOR_EACH_DIGIT (place, members)
        nf_cells_add (&cells, box[place - 1]);
      cairo_new_path (cr);
      nf_trace_cells (&canvas, cells, 1);
      for (int i = 0; i < NF_SIDE; i++)
        {
          const NfPoint centre = nf_rect_centre (nf_geometry_cell (&geometry, box[i]));

          assert_int_equal (cairo_in_fill (cr, centre.x, centre.y), nf_cells_has (cells, box[i]));
        }
    }
  cairo_destroy (cr);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_every_conclusion_is_drawn_in_every_palette),
    cmocka_unit_test (test_arrows_leave_every_digit_untouched),
    cmocka_unit_test (test_a_route_bends_only_for_what_is_in_its_way),
    cmocka_unit_test (test_a_link_between_touching_marks_is_long_enough_to_see),
    cmocka_unit_test (test_a_chosen_link_shows_only_its_branch_so_far),
    cmocka_unit_test (test_a_whole_net_has_numbers_for_arrows),
    cmocka_unit_test (test_a_forcing_chain_of_any_length_has_its_arrows),
    cmocka_unit_test (test_a_route_keeps_off_the_lines_of_the_grid),
    cmocka_unit_test (test_a_cell_of_two_sets_has_the_tint_of_each),
    cmocka_unit_test (test_keys_that_meet_differ_without_colour),
    cmocka_unit_test (test_an_outline_encloses_just_its_cells),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
