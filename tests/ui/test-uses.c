/* The three main uses, each by keyboard and by mouse. */
#include "ui/harness/window.h"

static void
open_solve_and_save_by_keyboard (void **state)
{
  Program *program = *state;

  write_file (program, "in.csv",
              "5,3,,,7,,,,\n9,8,,,,,,6,\n,6,,9,,1,,3,\n,,,,8,7,,5,\n4,7,,1,,,3,9,\n"
              "6,,,4,,,,2,\n,,5,8,6,,1,,\n,,,7,,,,,\n,1,,,2,,,7,9\n");
  program_start (program, NULL);
  press ("ctrl+o");
  choose_file (program, "Open Puzzle", "in.csv", BY_KEYBOARD);
  wait_for_board (program, PUZZLE_EASY);
  wait_for_focused_window (program, "in.csv*");

  press ("ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);
  assert_int_equal (count (program, ROLE_CELL, "*: clue ?"), 30);

  press ("ctrl+e");
  choose_file (program, "Export Solution", "solution.csv", BY_KEYBOARD);
  wait_for_puzzle_file (program, "solution.csv", SOLUTION_EASY);

  /* Saving gives the clues, though the solution is on show. */
  press ("Escape ctrl+n");
  wait_for_board (program, BOARD_EMPTY);
  paste_puzzle (program, PUZZLE_EASY);
  press ("ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);
  press ("ctrl+s");
  choose_file (program, "Save Puzzle", "clues.csv", BY_KEYBOARD);
  wait_for_puzzle_file (program, "clues.csv", PUZZLE_EASY);
}

static void
open_solve_and_save_by_mouse (void **state)
{
  Program *program = *state;

  write_puzzle (program, "in.csv", PUZZLE_EASY);
  program_start (program, NULL);
  click_button (program, "Open");
  click_first_file (program);
  wait_for_board (program, PUZZLE_EASY);

  click_button (program, "Solve");
  wait_for_board (program, SOLUTION_EASY);

  click_main_menu (program, "Save As…", NULL);
  choose_file (program, "Save Puzzle", "clues.csv", BY_MOUSE);
  wait_for_puzzle_file (program, "clues.csv", PUZZLE_EASY);

  click_main_menu (program, "Export", "Solution…", NULL);
  choose_file (program, "Export Solution", "solution.csv", BY_MOUSE);
  wait_for_puzzle_file (program, "solution.csv", SOLUTION_EASY);
}

static void
watch_by_keyboard (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, "backtracking");
  press ("F5");
  WAIT_UNTIL (program, get_step (program) >= 2 && find (program, ROLE_BUTTON, "Pause"));
  press ("space");
  wait_for (program, ROLE_BUTTON, "Play");

  press ("Home");
  wait_for_step (program, 1);
  wait_for (program, ROLE_CELL, "Row 1, column 3: guess 1");
  press ("Right Right Left");
  wait_for_step (program, 2);
  wait_for_board (program, "53127....9*");

  go_to_step (program, "8");
  wait_for (program, ROLE_STATUS, "*Nothing fits r1c9, so the 8 in r1c8 is taken back*");
  wait_for (program, ROLE_CELL, "Row 1, column 8: blank, 8 taken back");
  wait_for_text (program, "Guesses: 6 of 3,731");
  wait_for_text (program, "Backtracks: 2 of 3,680");

  assert_non_null (find (program, ROLE_CELL, "*candidates*"));
  press ("m");
  wait_until_gone (program, ROLE_CELL, "*candidates*");

  press ("End");
  wait_for_step (program, 3731 + 3680);
  wait_for_board (program, SOLUTION_EASY);

  /* At a million steps a second, playing gets to the end and stops there. */
  press ("Home plus plus plus plus plus plus plus plus");
  wait_for_step (program, 1);
  wait_for_text (program, "1M/s");
  press ("space");
  WAIT_UNTIL (program, get_step (program) == 3731 + 3680 && find (program, ROLE_BUTTON, "Play"));
}

static void
watch_by_mouse (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  click_strategy (program, "Backtracking");
  click_button (program, "Watch");
  WAIT_UNTIL (program, get_step (program) >= 2);
  click_button (program, "Pause");
  wait_for (program, ROLE_BUTTON, "Play");

  click_button (program, "Last Step");
  wait_for_board (program, SOLUTION_EASY);
  click_button (program, "Previous Step");
  wait_for_step (program, 3731 + 3680 - 1);

  click (program, ATSPI_ROLE_SLIDER, "Step");
  WAIT_UNTIL (program, get_step (program) > 3400 && get_step (program) < 4000);

  click_button (program, "First Step");
  wait_for_step (program, 1);
  click_button (program, "Next Step");
  wait_for_step (program, 2);
  click (program, ROLE_ROW, "Step 4:*");
  wait_for_step (program, 4);
  wait_for_board (program, "5312748..9*");

  click_button (program, "Speed");
  click (program, ROLE_ANY, "100,000 steps a second");
  wait_until_gone (program, ATSPI_ROLE_MENU, "*");
  click_button (program, "Play");
  wait_for_board (program, SOLUTION_EASY);
}

static void
type_in_by_keyboard (void **state)
{
  Program *program = *state;
  g_autofree char *keys = g_strdup (PUZZLE_EASY);

  /* A blank may be a dot, a zero or a space. */
  keys[2] = '0';
  keys[3] = ' ';
  program_start (program, NULL);
  wait_for_cursor (program, 1, 1);

  press ("5 KP_5");
  WAIT_UNTIL (program, count (program, ROLE_CELL, "*clue 5, in conflict") == 2);
  press ("BackSpace BackSpace");
  wait_for_board (program, BOARD_EMPTY);

  type_text (keys);
  wait_for_board (program, PUZZLE_EASY);
  wait_for (program, ROLE_STATUS, "One solution · 30 clues*");

  press ("Up Up Left Left Delete");
  wait_for_board (program, "*..586.......7......1..2..79");
  press ("ctrl+z");
  wait_for_board (program, PUZZLE_EASY);
  press ("ctrl+shift+z");
  wait_for_board (program, "*..586.......7......1..2..79");
  press ("ctrl+z ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);

  /* While viewing, a digit changes nothing. */
  press ("1");
  wait_for_text (program, "Press Escape to edit*");
  press ("Escape");
  wait_for_board (program, PUZZLE_EASY);
}

static void
type_in_by_mouse (void **state)
{
  Program *program = *state;
  g_autofree char *rest = g_strdup (PUZZLE_EASY);
  const char *const first_row[] = { "5", "3", "Blank", "6", "Erase", "Blank", "7" };

  rest[0] = rest[1] = rest[4] = '.';
  start_with_puzzle (program, rest, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (first_row); i++)
    click_button (program, first_row[i]);
  wait_for_board (program, PUZZLE_EASY);

  click (program, ROLE_CELL, "Row 1, column 3:*");
  click_button (program, "4");
  wait_for_board (program, "534.7*");
  click_button (program, "Undo");
  wait_for_board (program, PUZZLE_EASY);
  click_button (program, "Redo");
  wait_for_board (program, "534.7*");

  click_button (program, "Solve");
  wait_for_board (program, SOLUTION_EASY);
}

static void
undo_never_reaches_the_puzzle_before (void **state)
{
  Program *program = *state;

  program_start (program, NULL);
  type_text ("12");
  set_clipboard (PUZZLE_EASY);
  press ("ctrl+v");
  answer (program, "Save Changes?", "Discard");
  wait_for_board (program, PUZZLE_EASY);
  wait_for_focused_window (program, "* – Ninefold");

  press ("ctrl+z ctrl+z ctrl+z Right Right 4");
  wait_for_board (program, "534.7....9*");
  press ("ctrl+z ctrl+z");
  wait_for_board (program, PUZZLE_EASY);
  assert_false (has_state (program, ROLE_BUTTON, "Undo", ATSPI_STATE_SENSITIVE));
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    ui_test (open_solve_and_save_by_keyboard),
    ui_test (open_solve_and_save_by_mouse),
    ui_test (watch_by_keyboard),
    ui_test (watch_by_mouse),
    ui_test (type_in_by_keyboard),
    ui_test (type_in_by_mouse),
    ui_test (undo_never_reaches_the_puzzle_before),
  };

  return run_ui_tests (tests, argv);
}
