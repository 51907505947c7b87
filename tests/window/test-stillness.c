/* In Play nothing moves the board, and no slip spoils the game. */
#include "app/window/window.h"
#include "window/harness.h"

typedef struct
{
  graphene_rect_t first;
  graphene_rect_t last;
  graphene_rect_t hint;
  GtkWidget *button;
} Places;

static void
expect_place (graphene_rect_t place, graphene_rect_t expected)
{
  assert_int_equal (place.origin.x, expected.origin.x);
  assert_int_equal (place.origin.y, expected.origin.y);
  assert_int_equal (place.size.width, expected.size.width);
}

static void
expect_still (const Places *places, const char *keys)
{
  graphene_rect_t hint;

  press (keys);
  expect_place (get_bounds (CELL, "Row 1, column 1:*"), places->first);
  expect_place (get_bounds (CELL, "Row 9, column 9:*"), places->last);
  assert_true (gtk_widget_compute_bounds (places->button, GTK_WIDGET (get_front_window ()), &hint));
  expect_place (hint, places->hint);
}

/* Returns how far the board's middle is from the window's. */
static float
play_at (int width, int height)
{
  static const char *const keys[] = { "h",      "h", "h",        "4",   "Right 2 c",
                                      "c",      "c", "c",        "F9",  "c",
                                      "Escape", "k", "Escape n", "p p", "ctrl+z ctrl+z" };

  resize_window (width, height);
  click (CELL, "Row 1, column 3*");

  const Places places = { get_bounds (CELL, "Row 1, column 1:*"),
                          get_bounds (CELL, "Row 9, column 9:*"), get_bounds (BUTTON, "Hint"),
                          wait_for (BUTTON, "Hint") };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    expect_still (&places, keys[i]);
  nf_messages_set_notice (nf_window_get_workspace (NF_WINDOW (get_front_window ()))->messages,
                          "Your game cannot be kept, since there is no space left on the disk.");
  expect_still (&places, "Escape Escape");
  click (BUTTON, "Hint");
  click (BUTTON, "Dismiss");
  expect_still (&places, "Escape");
  return (places.first.origin.x + places.last.origin.x + places.last.size.width - (float) width)
         / 2;
}

WINDOW_TEST (neither_the_board_nor_the_hint_button_moves)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  activate ("win.mode::play");
  assert_float_equal (play_at (1366, 768), 0, 2);
  assert_null (find (LABEL, "Quick Hands"));
  assert_float_equal (play_at (360, 720), 0, 8);

  /* Here the board cannot be in the middle, so the panel stays. */
  play_at (900, 700);
  wait_for (LABEL, "Quick Hands");
}

WINDOW_TEST (a_sheet_rises_for_a_long_hint_and_the_notes_keep_their_size)
{
  /* Three idle Pointings are open, and then a Two-String Kite gives a digit. */
  start_with_puzzle (
      "8.72.....9..3..82.1.2.8...6.8...43....1....5..2.51..48....962............1..5..83", NULL);
  resize_window (360, 720);
  press ("alt+p a");

  const graphene_rect_t cell = get_bounds (CELL, "Row 9, column 9:*");

  press ("h");
  wait_for (BUTTON, "Skip Ahead");
  wait_for_no (BUTTON, "Hint");

  const graphene_rect_t words = get_bounds (STATUS, "*Pointing*");
  const graphene_rect_t button = get_bounds (BUTTON, "Remove These Notes");

  assert_true (words.origin.y > cell.origin.y + cell.size.height);
  assert_true (button.origin.y + button.size.height < get_bounds (BUTTON, "Compare").origin.y);
  expect_place (get_bounds (CELL, "Row 9, column 9:*"), cell);
  press ("Escape");
  wait_for (BUTTON, "Hint");

  /* It rises too when the window is narrowed around the hint. */
  resize_window (1000, 720);
  press ("Escape h");
  wait_for (BUTTON, "Where?");
  press ("h h");
  wait_for (BUTTON, "Apply");
  resize_window (360, 720);
  wait_for_no (BUTTON, "Hint");
}

WINDOW_TEST (a_hint_goes_on_from_the_sheet_that_covers_its_button)
{
  start_with_puzzle (
      "8.72.....9..3..82.1.2.8...6.8...43....1....5..2.51..48....962............1..5..83", NULL);
  resize_window (360, 720);
  press ("alt+p a");
  click (BUTTON, "Hint");
  wait_for_no (BUTTON, "Hint");
  click (BUTTON, "Skip Ahead");
  click (BUTTON, "Where?");
  click (BUTTON, "Show the Step");
  click (BUTTON, "Apply");
  wait_for (BUTTON, "Next Hint");
  wait_for (BUTTON, "Hint");
}

WINDOW_TEST (explain_shows_nothing_of_a_game_under_way_until_it_is_asked)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  solve ();
  press ("alt+p 4");
  wait_for_board ("534*");

  const NfWorkspace *workspace = nf_window_get_workspace (NF_WINDOW (get_front_window ()));

  click (BUTTON, "Explain");
  wait_for (STATUS, "Show the Solution?*");
  wait_for_board (PUZZLE_EASY);
  assert_null (find (ROW, "Step *"));
  assert_null (find (BUTTON, "Save Solution…"));
  assert_false (is_enabled ("win.other-deductions"));
  assert_true (workspace->veiled);

  resize_window (360, 720);
  click (BUTTON, "Show Solution");
  wait_for_board (SOLUTION_EASY);
  press ("alt+p");
  wait_for_board ("534.7*");
  press ("alt+e");
  wait_for_board (SOLUTION_EASY);
}

WINDOW_TEST (a_veiled_run_counts_as_help_only_once_it_is_stepped_through)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("alt+p 4 alt+e");
  wait_for (STATUS, "Show the Solution?*");
  wait_for_step (1);

  NfDocument *document = nf_window_get_workspace (NF_WINDOW (get_front_window ()))->document;

  press ("End Right space");
  handle_events ();
  assert_null (find (ANY, "Deductions: *"));
  assert_int_equal (nf_history_sum_help (nf_document_get_history (document)), NF_HELP_NONE);
  activate ("win.next-step");
  wait_for (ROW, "Step 2:*");
  wait_for_step (2);
  assert_int_equal (nf_history_sum_help (nf_document_get_history (document)), NF_HELP_SOLUTION);
}

WINDOW_TEST (continue_lists_what_another_window_has_played)
{
  launch (NULL, NULL);
  wait_for (ROW, "Open a CSV File*");
  activate ("app.new-window");
  WAIT_UNTIL (count (WINDOW, "*") == 2 && gtk_window_is_active (get_front_window ()));
  paste_puzzle (PUZZLE_EASY);
  press ("alt+p 4");
  wait_for_board ("534*");
  press ("ctrl+w");
  wait_for (ROW, "Pasted Puzzle*");
}

WINDOW_TEST (no_slip_spoils_a_game)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  wait_for (LABEL, "*hardest step*");
  press ("alt+p 4 Escape Escape Escape Right 6");
  wait_for (CELL, "Row 1, column 4: entry 6");
  assert_null (find (BUTTON, "Solve"));
  press ("ctrl+Return");
  answer ("Show the Solution?", "Cancel");
  press ("F5");
  answer ("Show the Solution?", "Cancel");

  activate ("win.mode::compare");
  click (ROW, "Backtracking*");
  answer ("Show the Solution?", "Cancel");

  press ("alt+c");
  wait_for (LABEL, "Easy. Your game is waiting*");
  assert_null (find (ANY, "*hardest step*"));
  click (BUTTON, "Show the Hardest Technique");
  wait_for (LABEL, "*hardest step*");

  click (BUTTON, "Solve");
  answer ("Show the Solution?", "Show Solution");
  wait_for_board (SOLUTION_EASY);
  press ("alt+p");
  wait_for_board ("53467....98*");
  solve ();

  /* The action is for programs, and never asks. */
  activate ("win.open-example(uint32 0)");
  wait_for (LABEL, "*hardest step*");
  activate ("win.mode::play");
  activate ("win.solve");
  WAIT_UNTIL (get_step_count () > 0);
}

WINDOW_TEST (without_a_puzzle_a_game_can_be_continued_in_a_narrow_window)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  resize_window (360, 720);
  press ("alt+p 4 ctrl+n");

  const graphene_rect_t row = get_bounds (ROW, "puzzle.csv*");

  assert_true (row.origin.y + row.size.height < get_bounds (BUTTON, "Compare").origin.y);
  wait_for (ROW, "Open a CSV File*");
  assert_null (find (ROW, "Medium*"));

  press ("alt+p");
  wait_for (BUTTON, "New Puzzle…");
  press ("h c");
  assert_null (nf_window_get_workspace (NF_WINDOW (get_front_window ()))->aid);
  click (ROW, "puzzle.csv*");
  wait_for (CELL, "Row 1, column 3: entry 4");
  wait_for (BUTTON, "Hint");
}

WINDOW_TEST (the_details_of_a_step_are_one_click_away_and_stay_open)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("h h h");
  wait_for (BUTTON, "How It Works");
  assert_null (find (BUTTON, "Learn: *"));
  click (BUTTON, "How It Works");
  wait_for (BUTTON, "Learn: Hidden Single");
  assert_true (g_settings_get_boolean (get_settings (), "step-details"));
  activate ("win.explain-from-here");
  WAIT_UNTIL (get_step_count () > 0);
  wait_for (BUTTON, "Learn: *");
}

WINDOW_TEST (a_finished_game_is_called_solved_and_cannot_be_paused)
{
  char line[] = SOLUTION_EASY;

  line[0] = '.';
  start_with_puzzle (line, NULL);
  press ("alt+p");
  wait_for (BUTTON, "Pause the Game");
  press ("5");
  wait_for_no (BUTTON, "Pause the Game");
  press ("p c");
  wait_for_text ("The puzzle is solved.");
  assert_true (shows_board (SOLUTION_EASY));
}

WINDOW_TEST (good_news_does_not_outlast_a_later_check)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("alt+p c");
  wait_for_text ("No mistakes so far.");
  press ("1 c");
  wait_for_text ("Something is wrong.");
  assert_null (find (ANY, "No mistakes so far."));
}
