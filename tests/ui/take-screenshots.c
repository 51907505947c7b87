/* Takes the manual's pictures of the window, into $SCREENSHOT_DIR. Run by build-aux/screenshots. */
#include "ui/harness/window.h"

#include <string.h>

/* The window is drawn some time after its accessible objects change, so wait until it is still. */
static cairo_surface_t *
take_still (Program *program)
{
  const gint64 began = g_get_monotonic_time ();
  cairo_surface_t *before = NULL;

  park_mouse ();
  for (;;)
    {
      const cairo_rectangle_int_t area = locate (program, ATSPI_ROLE_FRAME, "*");
      cairo_surface_t *image = take_screenshot (&area);
      const gboolean still =
          before != NULL && cairo_image_surface_get_width (before) == area.width
          && cairo_image_surface_get_height (before) == area.height
          && memcmp (cairo_image_surface_get_data (before), cairo_image_surface_get_data (image),
                     (gsize) area.height * cairo_image_surface_get_stride (image))
                 == 0;

      cairo_surface_destroy (before);
      if (still)
        return image;
      before = image;
      g_usleep (G_USEC_PER_SEC / 2);
      program_look (program, began, "the window to be still");
    }
}

static void
save_picture (Program *program, const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("SCREENSHOT_DIR"), name, NULL);
  cairo_surface_t *image = take_still (program);

  assert_int_equal (cairo_surface_write_to_png (image, path), CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
}

static void
solve_example (Program *program, const char *name)
{
  program_start (program, NULL);
  click (program, ROLE_ROW, name);
  wait_for (program, ROLE_STATUS, "*hardest step*");
  press ("ctrl+Return");
  wait_for_text (program, "Solved in*");
}

static void
go_to_step_with (Program *program, const char *pattern)
{
  press ("Home");
  wait_for_step (program, 1);
  while (find (program, ROLE_STATUS, pattern) == NULL)
    {
      const gint64 step = get_step (program);

      press ("n");
      WAIT_UNTIL (program, get_step (program) > step);
    }
}

static void
window (void **state)
{
  solve_example (*state, "Extreme*");
  go_to_step_with (*state, "Alternating Inference Chain*");
  save_picture (*state, "window.png");
}

static void
window_dark (void **state)
{
  Program *program = *state;

  g_subprocess_launcher_setenv (program->launcher, "ADW_DEBUG_COLOR_SCHEME", "prefer-dark", TRUE);
  solve_example (program, "Extreme*");
  go_to_step_with (program, "*Forcing*\n*");
  save_picture (program, "window-dark.png");
}

static void
window_narrow (void **state)
{
  start_with_puzzle (*state, PUZZLE_EASY, NULL);
  press ("ctrl+Return");
  wait_for_board (*state, SOLUTION_EASY);
  go_to_step (*state, "2");
  resize_active_window (370, 800);
  WAIT_UNTIL (*state, locate (*state, ATSPI_ROLE_FRAME, "*").width <= 370);
  save_picture (*state, "window-narrow.png");
}

static void
window_verdict (void **state)
{
  start_with_puzzle (*state, PUZZLE_SLIP, NULL);
  wait_for (*state, ROLE_BUTTON, "Should*");
  save_picture (*state, "window-verdict.png");
}

static void
window_search (void **state)
{
  start_with_puzzle (*state, PUZZLE_LONG_SEARCH, "backtracking");
  press ("ctrl+Return");
  wait_for_text (*state, "Solved in*");
  go_to_step (*state, "80000000");
  wait_for_step (*state, 80000000);
  press ("shift+m alt+2");
  wait_until_gone (*state, ROLE_ROW, "Step 80,000,000*");
  save_picture (*state, "window-search.png");
}

static void
window_compare (void **state)
{
  start_with_puzzle (*state, PUZZLE_LONG_SEARCH, NULL);
  press ("alt+3");
  wait_for_text (*state, "*saves*");
  wait_until_gone (*state, ROLE_BUTTON, "Stop*");
  save_picture (*state, "window-compare.png");
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest pictures[] = {
    ui_test (window),         ui_test (window_dark),   ui_test (window_narrow),
    ui_test (window_verdict), ui_test (window_search), ui_test (window_compare),
  };

  return run_ui_tests (pictures, argv);
}
