/* Help for a solver who is stuck: the verdict, repairs, hints, links and other deductions. */
#include "ui/harness/window.h"

static void
a_slip_is_found_repaired_and_undone (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_SLIP, NULL);
  wait_for (program, ROLE_STATUS, "No solution*");
  wait_for (program, ROLE_CELL, "Row 5, column 4: clue 6, in conflict");
  assert_true (shows_board (program, PUZZLE_SLIP));

  click_button (program, "Should r5c4 be 1?");
  wait_for (program, ROLE_STATUS, "One solution*");
  wait_until_gone (program, ROLE_CELL, "*in conflict");

  press ("ctrl+z");
  wait_for_board (program, PUZZLE_SLIP);
  wait_for (program, ROLE_BUTTON, "Should r5c4 be 1?");
  press ("ctrl+r");
  wait_for (program, ROLE_STATUS, "One solution*");
}

static void
several_solutions_are_counted_and_flipped_through (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_TWO_SOLUTIONS, NULL);
  wait_for (program, ROLE_STATUS, "2 solutions*");
  WAIT_UNTIL (program, count (program, ROLE_CELL, "*undecided") == 4);

  click_button (program, "Next Solution");
  wait_until_gone (program, ROLE_CELL, "*blank*");

  const gboolean first_is_easy = shows_board (program, SOLUTION_EASY);

  press ("f");
  wait_for_board (program, first_is_easy ? "234678915*" : SOLUTION_EASY);
  press ("ctrl+Return");
  wait_for_text (program, "*This answer is one of several*");
}

static void
a_hint_comes_in_stages (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  click_button (program, "Hint");

  const Accessible *card = wait_for (program, ROLE_STATUS, "Where to Look*box 2*");

  assert_false (g_pattern_match_simple ("*r1c6*", card->name));
  click_button (program, "Show the Technique");
  card = wait_for (program, ROLE_STATUS, "Hidden Single*");
  assert_false (g_pattern_match_simple ("*r1c6*", card->name));
  assert_true (shows_board (program, PUZZLE_EASY));

  press ("h");
  wait_for (program, ROLE_STATUS, "Hidden Single*only r1c6 can hold an 8*");
  assert_null (find (program, ROLE_ROW, "Step 2:*"));
}

static void
a_position_is_explained_from_its_pencil_marks (void **state)
{
  Program *program = *state;
  g_autoptr (GString) marks = g_string_new (NULL);

  /* Every cell is settled but the first, where the marks leave 5 or 9. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    for (const char *digit = "123456789"; *digit != '\0'; digit++)
      g_string_append_c (marks, *digit == SOLUTION_EASY[cell] ? *digit : '.');
  marks->str[8] = '9';

  program_start (program, NULL);
  set_clipboard (marks->str);
  press ("ctrl+v");
  wait_for (program, ROLE_CELL, "Row 1, column 1: blank, candidates 5*");
  press ("ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);
}

static void
the_links_of_a_chain_are_walked_through (void **state)
{
  Program *program = *state;

  program_start (program, NULL);
  click (program, ROLE_ROW, "Extreme*");
  wait_until_gone (program, ROLE_STATUS, "Empty grid*");
  press ("ctrl+Return");
  wait_for_text (program, "Solved in*");
  press ("Home");
  wait_for_step (program, 1);
  while (find (program, ROLE_ROW, "Link 2:*") == NULL)
    {
      const gint64 step = get_step (program);

      press ("n");
      WAIT_UNTIL (program, get_step (program) > step);
      assert_null (find (program, ROLE_STATUS, "* Single\n*"));
    }

  const gint64 step = get_step (program);

  press ("l l");
  WAIT_UNTIL (program, has_state (program, ROLE_ROW, "Link 2:*", ATSPI_STATE_SELECTED));
  click (program, ROLE_ROW, "Link 1:*");
  WAIT_UNTIL (program, has_state (program, ROLE_ROW, "Link 1:*", ATSPI_STATE_SELECTED));
  assert_int_equal (get_step (program), step);
}

static void
other_deductions_are_listed_and_shown (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("ctrl+Return");
  wait_for_text (program, "Solved in*");
  press ("Home");
  wait_for_step (program, 1);

  click_button (program, "Other Deductions Here");
  wait_for_text (program, "* other deductions here");
  click (program, ROLE_ROW, "Hidden Single, r1c7 = 9*");
  wait_for (program, ROLE_STATUS, "*only r1c7 can hold a 9*");
  wait_for (program, ROLE_CELL, "Row 1, column 7: 9");

  press ("Escape");
  wait_for (program, ROLE_STATUS, "*only r1c6 can hold an 8*");
  assert_int_equal (get_step (program), 1);
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    ui_test (a_slip_is_found_repaired_and_undone),
    ui_test (several_solutions_are_counted_and_flipped_through),
    ui_test (a_hint_comes_in_stages),
    ui_test (a_position_is_explained_from_its_pencil_marks),
    ui_test (the_links_of_a_chain_are_walked_through),
    ui_test (other_deductions_are_listed_and_shown),
  };

  return run_ui_tests (tests, argv);
}
