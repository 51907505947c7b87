/* Awkward puzzles, and everything that can be done while the solver is running. */
#include "ui/harness/window.h"

static void
start_endless_search (Program *program)
{
  press ("ctrl+Return");
  WAIT_UNTIL (program, find (program, ROLE_BUTTON, "Stop") && get_step_count (program) > 1000);
}

/* The counts are those of plain backtracking on this puzzle alone. */
static void
expect_only_the_easy_run (Program *program)
{
  press ("ctrl+Return");
  wait_for_text (program, "Solved in 7,411 steps*");
  wait_for_board (program, SOLUTION_EASY);
  wait_for_text (program, "Guesses: 3,731 of 3,731");
}

static void
repeated_clues_are_pointed_at_and_nothing_runs (void **state)
{
  Program *program = *state;

  program_start (program, NULL);
  type_text ("1.7.....7");
  press ("ctrl+Return");
  wait_for_text (program, "The marked clues repeat*");
  wait_for_cursor (program, 1, 3);
  WAIT_UNTIL (program, count (program, ROLE_CELL, "*in conflict") == 2);
  assert_true (shows_board (program, "1.7.....7.........*"));
  assert_int_equal (get_step (program), -1);
}

static void
a_search_that_runs_out_says_no_solution (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_SLIP, "backtracking");
  press ("ctrl+Return");
  wait_for_text (program, "No solution: shown in*");
  assert_null (find (program, ROLE_ANY, "Solved*"));
}

static void
full_nearly_full_and_empty_grids_are_solved (void **state)
{
  Program *program = *state;
  g_autofree char *first_blank = g_strdup (SOLUTION_EASY);
  g_autofree char *last_blank = g_strdup (SOLUTION_EASY);

  first_blank[0] = last_blank[NF_CELLS - 1] = '.';
  program_start (program, NULL);
  press ("ctrl+Return");
  wait_for_text (program, "Solved in*one of several*");
  wait_until_gone (program, ROLE_CELL, "*blank*");

  const char *const puzzles[] = { first_blank, last_blank, SOLUTION_EASY };
  const char *const endings[] = { "Solved in 1 step,*", "Solved in 1 step,*",
                                  "Solved in 0 steps*" };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      press ("Escape ctrl+n");
      discard_until_board (program, BOARD_EMPTY);
      paste_puzzle (program, puzzles[i]);
      press ("ctrl+Return");
      wait_for_text (program, endings[i]);
      press ("Home Right End");
      wait_for_board (program, SOLUTION_EASY);
    }
}

static void
an_endless_search_can_be_stopped_and_browsed (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_ENDLESS, "backtracking");
  start_endless_search (program);
  wait_for_text (program, "This puzzle has no solution. Searching*");

  const gint64 earlier = get_step_count (program);

  WAIT_UNTIL (program, get_step_count (program) > earlier);
  press ("Escape");
  wait_for_text (program, "Stopped after*");
  assert_null (find (program, ROLE_ANY, "Solved*"));

  const gint64 steps = get_step_count (program);

  press ("Home");
  wait_for_step (program, 1);
  press ("End Left");
  wait_for_step (program, steps - 1);
  press ("Escape");
  wait_for_board (program, PUZZLE_ENDLESS);
}

static void
any_step_of_138_million_can_be_reached (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_LONG_SEARCH, "backtracking");
  press ("ctrl+Return");
  wait_for_text (program, "Solved in 138,350,568 steps*");
  wait_for_text (program, "Backtracks: 69,175,252 of 69,175,252");

  go_to_step (program, "100000000");
  wait_for (program, ROLE_ROW, "Step 100,000,000:*");
  press ("Left");
  wait_for_step (program, 99999999);
  click (program, ROLE_ROW, "Step 100,000,000:*");
  wait_for_step (program, 100000000);
}

static void
solving_again_or_changing_strategy_replaces_the_run (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_ENDLESS, "backtracking");
  start_endless_search (program);
  press ("F5 ctrl+Return F5 ctrl+Return");
  click_strategy (program, "Human Logic");
  wait_for_text (program, "No solution: shown in*");
  wait_for_text (program, "Backtracks: 0 of 0");
  assert_null (find (program, ROLE_BUTTON, "Stop"));
}

static void
editing_or_opening_ends_the_run (void **state)
{
  Program *program = *state;

  write_puzzle (program, "easy.csv", PUZZLE_EASY);
  start_with_puzzle (program, PUZZLE_ENDLESS, "backtracking");
  press ("9");
  start_endless_search (program);
  press ("ctrl+z");
  wait_for_board (program, PUZZLE_ENDLESS);
  assert_null (find (program, ROLE_BUTTON, "Stop"));

  start_endless_search (program);
  paste_puzzle (program, PUZZLE_EASY);
  expect_only_the_easy_run (program);

  paste_puzzle (program, PUZZLE_ENDLESS);
  start_endless_search (program);
  press ("ctrl+o");
  choose_file (program, "Open Puzzle", "easy.csv", BY_KEYBOARD);
  discard_until_board (program, PUZZLE_EASY);
  wait_for_focused_window (program, "easy.csv*");
  expect_only_the_easy_run (program);
}

static void
a_window_can_be_closed_in_mid_run (void **state)
{
  Program *program = *state;

  write_puzzle (program, "other.csv", PUZZLE_ENDLESS);
  start_with_puzzle (program, PUZZLE_ENDLESS, "backtracking");
  start_endless_search (program);
  program_launch_again (program, "--strategy", "backtracking", "other.csv", NULL);
  wait_for_focused_window (program, "other.csv*");
  press ("ctrl+Return");
  WAIT_UNTIL (program, count (program, ROLE_BUTTON, "Stop") == 2);

  press ("ctrl+w");
  wait_for_focused_window (program, "puzzle.csv*");
  WAIT_UNTIL (program, count (program, ROLE_BUTTON, "Stop") == 1);
  press ("alt+F4");
  program_wait_for_exit (program);
}

static void
the_list_catches_up_when_play_slows_down (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_LONG_SEARCH, "backtracking");
  press ("F5");
  WAIT_UNTIL (program, has_state (program, ROLE_ROW, "Step *", ATSPI_STATE_SELECTED));
  press ("plus plus plus plus plus plus plus");
  WAIT_UNTIL (program, get_step (program) > 100000);
  press ("minus minus minus minus minus minus minus");
  WAIT_UNTIL (program, has_state (program, ROLE_ROW, "Step *???,???:*", ATSPI_STATE_SELECTED));
  assert_non_null (find (program, ROLE_BUTTON, "Pause"));
}

static void
messages_may_follow_each_other_at_once (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, "backtracking");
  press ("ctrl+c ctrl+shift+c ctrl+c ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);
  wait_until_gone (program, ROLE_ANY, "Board copied*");
}

static void
backspace_takes_back_the_key_and_one_too_many_changes_nothing (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("1 BackSpace");
  wait_for_board (program, ".3..7*");
  type_text (PUZZLE_EASY "4");
  wait_for_text (program, "That was the last cell*");
  wait_for_board (program, PUZZLE_EASY);
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    ui_test (repeated_clues_are_pointed_at_and_nothing_runs),
    ui_test (a_search_that_runs_out_says_no_solution),
    ui_test (full_nearly_full_and_empty_grids_are_solved),
    ui_test (an_endless_search_can_be_stopped_and_browsed),
    ui_test (any_step_of_138_million_can_be_reached),
    ui_test (solving_again_or_changing_strategy_replaces_the_run),
    ui_test (editing_or_opening_ends_the_run),
    ui_test (a_window_can_be_closed_in_mid_run),
    ui_test (the_list_catches_up_when_play_slows_down),
    ui_test (messages_may_follow_each_other_at_once),
    ui_test (backspace_takes_back_the_key_and_one_too_many_changes_nothing),
  };

  return run_ui_tests (tests, argv);
}
