/* The Search and Compare pages. */
#include "ui/harness/window.h"

#define PLOT ATSPI_ROLE_IMAGE

/* Plain backtracking on PUZZLE_EASY ends at this step. */
enum
{
  LAST_STEP = 7411
};

static void
click_plot (Program *program, double fraction)
{
  const cairo_rectangle_int_t plot = locate (program, PLOT, "Search depth*");

  click_at (plot.x + (int) (fraction * plot.width), plot.y + plot.height / 2);
}

static void
the_plot_seeks_and_zooms_down_to_single_steps (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, "backtracking");
  press ("alt+2 ctrl+Return");
  wait_for (program, PLOT, "*Step 7,411: depth 51. Steps 0 to 7,411: depth 0 to 51.");

  click_plot (program, 0.5);
  WAIT_UNTIL (program,
              get_step (program) > LAST_STEP / 3 && get_step (program) < LAST_STEP * 2 / 3);

  press ("Home plus plus plus plus plus Right");
  wait_for (program, PLOT, "*Step 1: depth 1. Steps 0 to 15: *");
  press ("shift+Right");
  wait_for (program, PLOT, "*Step 1: depth 1. Steps 4 to 19: *");
  press ("0");
  wait_for (program, PLOT, "*Steps 0 to 7,411: *");
}

static void
the_stack_and_the_jumps_follow_a_dead_end (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("alt+2");
  click_button (program, "Watch Backtracking");
  wait_for (program, PLOT, "Search ?epth*");
  go_to_step (program, "2");
  wait_for (program, ROLE_ROW, "Depth 2: 2 in r1c4, guessed at step 2. Tried: none. Left: 6.");

  click (program, ROLE_ROW, "Depth 1: 1 in r1c3, guessed at step 1. Tried: none. Left: 2 4.");
  wait_for_step (program, 1);
  wait_for_text (program, "The 1 in r1c3 is a dead end that costs 2,270 steps.");
  click_button (program, "Skip This Dead End");
  wait_for_step (program, 2270);
  click_button (program, "Previous Backtrack");
  wait_for_step (program, 2269);
  press ("Right Right");
  wait_for (program, ROLE_ROW, "Depth 1: 2 in r1c3, guessed at step *. Tried: 1. Left: 4.");
}

static void
a_comparison_is_copied_exported_and_watched (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("alt+3");
  wait_for_text (program, "Naked singles first saves all of the backtracks.");

  click_button (program, "Copy Table");
  wait_for_text (program, "Copied the table");

  g_autofree char *copied = get_clipboard ();

  assert_contains (copied, "\nBacktracking\tSolved\t0\t3731\t3680\t0.");

  click_button (program, "Export as CSV…");
  choose_file (program, "Export Comparison", "table.csv", BY_KEYBOARD);
  wait_for_text (program, "Exported “table.csv”");

  g_autofree char *exported = read_file (program, "table.csv");

  assert_contains (exported, "\nhidden-singles,solved,51,0,0,0.");

  click (program, ROLE_ROW, "Backtracking: Solved. Deductions: 0. Guesses: 3,731. *");
  WAIT_UNTIL (program, get_step_count (program) == LAST_STEP);
}

static void
a_slow_strategy_is_stopped_alone_and_another_puzzle_starts_afresh (void **state)
{
  Program *program = *state;

  write_file (program, "two.txt", PUZZLE_ENDLESS "\n" PUZZLE_EASY "\n");
  program_start (program, "two.txt", NULL);
  wait_for_board (program, PUZZLE_ENDLESS);
  press ("alt+3");
  wait_for (program, ROLE_ROW, "Human Logic: No solution.*");
  click_button (program, "Time");
  press ("Tab Tab Return");
  wait_for (program, ROLE_ROW, "Backtracking: Stopped.*");
  assert_non_null (find (program, ROLE_ROW, "Naked Singles First is running"));

  click_button (program, "Next Puzzle");
  WAIT_UNTIL (program, count (program, ROLE_ROW, "*: Solved. *") == 5);
}

static void
a_collection_is_compared_with_totals_and_a_row_for_each_puzzle (void **state)
{
  Program *program = *state;

  write_file (program, "three.txt", PUZZLE_EASY "\n" SOLUTION_EASY "\n" PUZZLE_EASY "\n");
  program_start (program, "three.txt", NULL);
  wait_for_board (program, PUZZLE_EASY);
  press ("alt+3");
  click (program, ROLE_ANY, "Collection");
  click_button (program, "Compare All");
  wait_for_text (program, "Compared 3 of 3 puzzles");
  wait_for (program, ROLE_ROW, "Backtracking: Finished. Deductions: 0. Guesses: 7,462. *");
  WAIT_UNTIL (program,
              count (program, ATSPI_ROLE_TABLE_ROW, "Puzzle ?, Backtracking 3,680, Naked*") == 2);

  /* Another puzzle of the same collection leaves the figures in place. */
  press ("Page_Down");
  wait_for_board (program, SOLUTION_EASY);
  wait_for_text (program, "Compared 3 of 3 puzzles");

  /* Past the five strategies, into the list, and down to its third row. */
  click_button (program, "Time");
  press ("Tab Tab Tab Tab Tab Tab Down Down Return");
  wait_for_text (program, "Puzzle 3 of 3");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    ui_test (the_plot_seeks_and_zooms_down_to_single_steps),
    ui_test (the_stack_and_the_jumps_follow_a_dead_end),
    ui_test (a_comparison_is_copied_exported_and_watched),
    ui_test (a_slow_strategy_is_stopped_alone_and_another_puzzle_starts_afresh),
    ui_test (a_collection_is_compared_with_totals_and_a_row_for_each_puzzle),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
