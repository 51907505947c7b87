/* The view of a search: its tree, its plot, the jumps and its code. */
#include "window/harness.h"

/* Plain backtracking on PUZZLE_EASY ends at this step. */
enum
{
  LAST_STEP = 7411
};

WINDOW_TEST (the_plot_seeks_and_zooms_down_to_single_steps)
{
  start_with_puzzle (PUZZLE_EASY, "backtracking");
  press ("alt+2 ctrl+Return");
  wait_for_text ("*Step 7,411: depth 51. Steps 0 to 7,411: depth 0 to 51.");

  click_along (ANY, "Search depth*", 0.5, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (get_step () > LAST_STEP / 3 && get_step () < LAST_STEP * 2 / 3);

  press ("Home plus plus plus plus plus Right");
  wait_for_text ("*Step 1: depth 1. Steps 0 to 15: *");
  press ("shift+Right");
  wait_for_text ("*Step 1: depth 1. Steps 4 to 19: *");
  press ("0");
  wait_for_text ("*Steps 0 to 7,411: *");

  click (BUTTON, "Copy or Export the Plot");
  click (BUTTON, "Export as SVG…");
  choose_file ("Export Plot", "plot.svg");
  WAIT_UNTIL (file_matches ("plot.svg", "*<svg*<path*</svg>*"));
}

WINDOW_TEST (the_solved_card_leads_to_the_first_wrong_guess)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  solve ();
  wait_for_text ("Plain backtracking takes 3,731 guesses, 3,680 backtracks.");
  click (BUTTON, "Watch");
  wait_for_text ("Search tree*");
  go_to_step ("1");
  wait_for_text ("The first wrong guess is the 1 in r1c3. It costs 2,270 steps.");
  click (BUTTON, "Skip This Dead End");
  wait_for_step (2270);
  click (BUTTON, "Previous Backtrack");
  wait_for_step (2269);
  press ("Right Right");
  wait_for_text ("Search tree. r1c3 = 2, level 1, step 2,271.*");
  press ("End");
  wait_for_step (LAST_STEP);
  assert_false (is_enabled ("win.skip-dead-end"));
}

static void
solve_whiteboard (void)
{
  launch (NULL, NULL);
  activate ("win.open-example(uint32 7)");
  wait_for_board (PUZZLE_WHITEBOARD);
  solve ();
  wait_for_step (24);
}

WINDOW_TEST (an_example_lends_its_strategy_and_names_the_cause_of_a_dead_end)
{
  solve_whiteboard ();
  go_to_step ("2");
  wait_for (CELL, "Row 1, column 9: blank, a dead end");
  press ("Right");
  wait_for_text ("The 7 in r1c1 left nothing for r1c9.");
  wait_for_text ("Took its last option");

  activate ("win.open-example(uint32 0)");
  wait_for_no (CELL, "*a dead end");
  solve ();
  wait_for (BUTTON, "Strategy: Human Logic");
}

WINDOW_TEST (the_tree_is_walked_opened_greyed_and_exported)
{
  solve_whiteboard ();
  gtk_widget_grab_focus (wait_for (ANY, "Search tree. r2c6 = 5, *That solves the puzzle."));
  press ("Up Up Left");
  wait_for_text ("Search tree. r1c1 = 7, *Failed after 2 guesses, 2 backtracks. Folded.");
  press ("space");
  wait_for_text ("Search tree. r1c1 = 7, * 1 forced step follows. Nothing fits r1c9: a dead end.");
  press ("Return");
  wait_for_step (1);
  /* What came later is still there to go back to. */
  press ("Right Down");
  wait_for_text ("Search tree. r2c1 = 2, *");

  click (BUTTON, "Grey What*");
  click (BUTTON, "Singles Throughout");
  wait_for_text ("Search tree. r2c1 = 2, *The better strategy never tries it.*");

  const float width = get_bounds (ANY, "Search tree*").size.width;

  click (BUTTON, "Let the Tree Take the Window");
  WAIT_UNTIL (get_bounds (ANY, "Search tree*").size.width > width * 1.3);
  click (BUTTON, "Copy or Export the Tree");
  click (BUTTON, "Export as SVG…");
  choose_file ("Export Tree", "tree.svg");
  WAIT_UNTIL (file_matches ("tree.svg", "*<svg*<path*</svg>*"));
  /* Until the next frame the focus is on the closed menu's item, where keys are lost. */
  settle ();
  press ("Escape");
  wait_for (BUTTON, "Skip This Dead End");
}

WINDOW_TEST (the_code_lights_the_line_of_the_step_and_a_clicker_steps)
{
  solve_whiteboard ();
  press ("alt+4 Home");
  WAIT_UNTIL (gtk_widget_has_css_class (wait_for (ROW, "*# guess"), "lit"));
  press ("F11");
  WAIT_UNTIL (gtk_window_is_fullscreen (get_front_window ()));
  press ("Page_Down Page_Down Page_Down Page_Up");
  wait_for_step (3);
  WAIT_UNTIL (gtk_widget_has_css_class (wait_for (ROW, "*# backtrack"), "lit"));
  click (BUTTON, "Copy the Whole Program");
  wait_for_text ("Program copied");

  g_autofree char *program = get_clipboard ();

  assert_contains (program, "csv.reader");
}
