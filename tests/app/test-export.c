#include "app/fixture.h"
#include "app/model/base/logic-settings.h"
#include "app/model/products/drawings.h"
#include "app/model/products/products.h"

#include <math.h>

static GBytes *
make (const char *id, const char *line, NfStrategy strategy, GError **error)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (line);

  nf_playback_set_strategy (workspace->playback, strategy);

  g_autoptr (NfExcerpt) excerpt = nf_excerpt_new (workspace);
  return nf_product_make_file (nf_product_from_id (id), excerpt, NULL, error);
}

static char *
make_text (const char *id, const char *line, NfStrategy strategy)
{
  g_autoptr (GBytes) bytes = make (id, line, strategy, NULL);

  assert_non_null (bytes);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
the_solution_is_the_full_grid (void **state)
{
  g_autofree char *text = make_text ("solution", PUZZLE_EASY, NF_STRATEGY_LOGIC);

  assert_true (g_str_has_prefix (text, "5,3,4,6,7,8,9,1,2\n9,8,1,"));
  assert_true (g_str_has_suffix (text, "\n8,1,6,3,2,4,5,7,9\n"));
}

static void
no_solution_is_made_up (void **state)
{
  g_autoptr (GError) error = NULL;

  assert_null (make ("solution-pdf", PUZZLE_ENDLESS, NF_STRATEGY_LOGIC, &error));
  assert_contains (error->message, "no solution");
}

static void
a_walkthrough_runs_from_clues_to_solution (void **state)
{
  g_autofree char *text = make_text ("walkthrough", PUZZLE_EASY, NF_STRATEGY_LOGIC);

  assert_true (g_str_has_prefix (text, "<b>name</b>\n"));
  assert_contains (text, "5 3 . | . 7 . | . . .\n");
  assert_contains (text, "51.");
  assert_true (g_str_has_suffix (text, "8 1 6 | 3 2 4 | 5 7 9\n"));
}

static void
a_walkthrough_that_is_cut_says_so (void **state)
{
  g_autofree char *text = make_text ("walkthrough", PUZZLE_LONG_SEARCH, NF_STRATEGY_BACKTRACKING);

  assert_contains (text, "Only the first 100,000 steps");
  assert_null (g_strrstr (text, "is solved"));
}

static void
pictures_and_pages_are_of_their_kind (void **state)
{
  g_autofree char *png = make_text ("png", PUZZLE_EASY, NF_STRATEGY_LOGIC);
  g_autofree char *svg = make_text ("svg", PUZZLE_EASY, NF_STRATEGY_LOGIC);
  g_autofree char *pdf = make_text ("walkthrough-pdf", PUZZLE_EASY, NF_STRATEGY_LOGIC);

  assert_true (g_str_has_prefix (png, "\x89PNG"));
  assert_contains (svg, "</svg>");
  assert_true (g_str_has_prefix (pdf, "%PDF-"));
}

/* The pixels of @area, whose measures are shares of the picture's, that are neither white nor grey.
 * With @any_ink, the grey ones too. */
static int
count_ink (cairo_surface_t *image, NfRect area, gboolean any_ink)
{
  const int width = cairo_image_surface_get_width (image);
  const int height = cairo_image_surface_get_height (image);
  const guint32 *pixels = (void *) cairo_image_surface_get_data (image);
  int count = 0;

  for (int y = (int) (area.y * height); y < (area.y + area.height) * height; y++)
    for (int x = (int) (area.x * width); x < (area.x + area.width) * width; x++)
      {
        const int red = (int) (pixels[y * width + x] >> 16 & 0xff);
        const int blue = (int) (pixels[y * width + x] & 0xff);

        count += ABS (red - blue) > 60 || (any_ink && red < 128);
      }
  return count;
}

static cairo_surface_t *
make_slide (NfStrategy strategy, guint64 step)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);

  g_settings_set_boolean (workspace->settings, "heat-map", TRUE);
  start_run (workspace, strategy, NF_START_PAUSED);
  wait_until (!nf_playback_is_running (workspace->playback));
  nf_playback_seek (workspace->playback, step);

  g_autoptr (NfExcerpt) excerpt = nf_excerpt_new (workspace);
  const NfDrawing slide = nf_drawing_for_slide (excerpt);

  g_settings_reset (workspace->settings, "heat-map");
  return nf_drawing_render (&slide);
}

static void
a_slide_has_its_sentence_legend_and_scale (void **state)
{
  const NfRect sentence = { 0.58, 0.13, 0.4, 0.1 };
  const NfRect legend = { 0.58, 0.8, 0.4, 0.19 };
  const NfRect scale = { 0.1, 0.94, 0.45, 0.03 };
  cairo_surface_t *deduced = make_slide (NF_STRATEGY_LOGIC, 1);
  cairo_surface_t *guessed = make_slide (NF_STRATEGY_BACKTRACKING, 2);

  assert_true (count_ink (deduced, sentence, TRUE) > 1000);
  assert_true (count_ink (deduced, legend, FALSE) > 100);
  assert_true (count_ink (guessed, scale, FALSE) > 2000);
  assert_int_equal (count_ink (guessed, legend, FALSE), 0);
  cairo_surface_destroy (deduced);
  cairo_surface_destroy (guessed);
}

static void
a_walkthrough_obeys_the_preferences (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);

  nf_settings_allow_techniques (workspace->settings, NF_ALL_TECHNIQUES, FALSE);

  g_autofree char *text = make_text ("walkthrough", PUZZLE_EASY, NF_STRATEGY_LOGIC);

  nf_settings_allow_techniques (workspace->settings, NF_ALL_TECHNIQUES, TRUE);
  assert_contains (text, "Single would help");
}

static void
a_booklet_takes_the_pages_that_it_needs (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (NfBooklet) booklet = nf_booklet_new ("Title");
  NfScene scene;

  nf_scene_init (&scene, &puzzle);
  for (int i = 0; i < 5; i++)
    {
      nf_booklet_begin_diagram (booklet, &scene, NULL);
      nf_booklet_add_paragraph (booklet, NF_PARAGRAPH_BODY, "Beside it.");
      nf_booklet_end_diagram (booklet);
    }
  assert_int_equal (nf_booklet_paginate (booklet, 500, 750), 2);
  assert_int_equal (nf_booklet_paginate (booklet, 500, 2000), 1);
}

static void
cells_lie_on_whole_pixels_at_any_size (void **state)
{
  for (int side = 220; side < 2200; side += 37)
    for (int scale = 1; scale <= 2; scale++)
      {
        NfGeometry geometry;

        nf_geometry_init (&geometry, (NfRect){ 0, 0, side + 100, side }, scale);
        assert_true (geometry.grid.y + geometry.grid.height <= side);
        for (int cell = 0; cell < NF_CELLS; cell++)
          {
            const NfRect rect = nf_geometry_cell (&geometry, cell);

            assert_true (fmod (rect.x * scale, 1) == 0 && fmod (rect.y * scale, 1) == 0);
            assert_int_equal (nf_geometry_cell_at (&geometry, nf_rect_centre (rect)), cell);
          }
      }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_solution_is_the_full_grid),
    cmocka_unit_test (no_solution_is_made_up),
    cmocka_unit_test (a_walkthrough_runs_from_clues_to_solution),
    cmocka_unit_test (a_walkthrough_that_is_cut_says_so),
    cmocka_unit_test (pictures_and_pages_are_of_their_kind),
    cmocka_unit_test (a_slide_has_its_sentence_legend_and_scale),
    cmocka_unit_test (a_walkthrough_obeys_the_preferences),
    cmocka_unit_test (a_booklet_takes_the_pages_that_it_needs),
    cmocka_unit_test (cells_lie_on_whole_pixels_at_any_size),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
