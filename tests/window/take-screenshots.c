/* Takes the manual's pictures of the window, into $SCREENSHOT_DIR. Run by build-aux/screenshots. */
#include "window/harness.h"

static void
take (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("SCREENSHOT_DIR"), name, NULL);

  save_picture (path);
}

static void
solve_example (const char *action)
{
  launch (NULL, NULL);
  activate (action);
  wait_for (LABEL, "*hardest step*");
  solve ();
}

static void
go_to_step_with (const char *pattern)
{
  press ("Home");
  wait_for_step (1);
  while (find (STATUS, pattern) == NULL)
    {
      const gint64 step = get_step ();

      press ("n");
      WAIT_UNTIL (get_step () > step);
    }
}

WINDOW_TEST (window)
{
  solve_example ("win.open-example(uint32 3)");
  go_to_step_with ("XY-Chain*");
  take ("window.png");
}

WINDOW_TEST (window_dark)
{
  set_dark ();
  solve_example ("win.open-example(uint32 4)");
  go_to_step_with ("*Forcing Chain\n*");
  take ("window-dark.png");
}

WINDOW_TEST (window_narrow)
{
  solve_example ("win.open-example(uint32 2)");
  go_to_step_with ("XY-Wing*");
  resize_window (360, 740);
  take ("window-narrow.png");
}

WINDOW_TEST (window_start)
{
  launch (NULL, NULL);
  wait_for (ROW, "Learn…");
  take ("window-start.png");
}

WINDOW_TEST (window_verdict)
{
  start_with_puzzle (PUZZLE_SLIP, NULL);
  wait_for (BUTTON, "Should*");
  take ("window-verdict.png");
}

WINDOW_TEST (window_search)
{
  start_with_puzzle (PUZZLE_LONG_SEARCH, "backtracking");
  solve ();
  go_to_step ("80000000");
  wait_for_step (80000000);
  press ("shift+m alt+2");
  wait_for_text ("Search depth*Step 80,000,000:*");
  wait_for_text ("The first wrong guess*");
  wait_for_text ("Search tree*");
  take ("window-search.png");
}

WINDOW_TEST (window_compare)
{
  launch (NULL, NULL);
  activate ("win.open-example(uint32 6)");
  wait_for (STATUS, "*One solution*");
  press ("alt+3");
  wait_for_text ("*best search*");
  wait_for_no (BUTTON, "Stop*");
  take ("window-compare.png");
}

WINDOW_TEST (play)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("alt+p 4 Right 6 Right Right 8 Down 2 a h");
  click (BUTTON, "Where?");
  wait_for (BUTTON, "Show the Step");
  take ("play.png");
}

WINDOW_TEST (practice)
{
  launch (NULL, NULL);
  activate ("win.practise::x-wing");
  wait_for (STATUS, "Select the cells*");
  press ("h h h");
  wait_for (STATUS, "It is made of*");
  take ("practice.png");
}

WINDOW_TEST (window_guide)
{
  launch (NULL, NULL);
  activate ("win.guide::xy-chain");
  wait_for (ROW, "Link 1: *");
  take ("window-guide.png");
}
