/* What only the real process shows: its command line, the desktop's file chooser, what a screen
 * reader is told, and what outlives it. All else about the window is tested in tests/window. */
#include "ui/home.h"
#include "ui/program.h"

#include <gtk/gtk.h>
#include <string.h>

#define BUTTON ATSPI_ROLE_PUSH_BUTTON
#define CELL ATSPI_ROLE_TABLE_CELL
/* The role of a widget that has been given none. */
#define CONTAINER (GTK_CHECK_VERSION (4, 12, 0) ? ATSPI_ROLE_PANEL : ATSPI_ROLE_FILLER)
#define LOG ATSPI_ROLE_LOG
#define ROW ATSPI_ROLE_LIST_ITEM
/* See status-line.c. */
#define STATUS                                                                                     \
  (GTK_CHECK_VERSION (4, 12, 0) && !GTK_CHECK_VERSION (4, 24, 0) ? LOG : ATSPI_ROLE_STATUS_BAR)

static void
start_with_puzzle (const char *line)
{
  write_puzzle ("puzzle.csv", line);
  program_start ("$NINEFOLD puzzle.csv");
  wait_for_window ("puzzle.csv*");
}

static gboolean
can_press (const char *button)
{
  const GPtrArray *tree = get_accessibles ();

  for (guint i = 0; i < tree->len; i++)
    if (accessible_matches (tree->pdata[i], BUTTON, button)
        && !accessible_has_state (tree->pdata[i], ATSPI_STATE_SENSITIVE))
      return FALSE;
  return TRUE;
}

/* @key leads to the chooser's entry, and selects all that is in it. */
static void
choose_file (const char *title, const char *key, const char *name, const char *button)
{
  g_autofree char *path = g_canonicalize_filename (name, NULL);

  wait_for_window (title);
  press (key);
  type_text (path);
  WAIT_UNTIL (has_entry (path) && can_press (button));
  press ("Return");
  wait_for_window ("*Ninefold");
}

static void
a_file_is_opened_solved_and_its_solution_saved (void **state)
{
  write_puzzle ("in.csv", PUZZLE_EASY);
  program_start ("$NINEFOLD");
  press ("ctrl+o");
  choose_file ("Open Puzzle", "ctrl+l", "in.csv", "*Open");
  wait_for_window ("in.csv*");
  press ("ctrl+Return");
  wait_for (ROLE_ANY, "Solved in*");
  press ("ctrl+e");
  choose_file ("Export Solution", "ctrl+a", "solution.csv", "*Save");
  WAIT_UNTIL (file_holds_puzzle ("solution.csv", SOLUTION_EASY));
}

/* Without a label, GTK 4.8 reads out a widget's type; with two, it reads out both. */
static gboolean
is_proper_name (const char *name)
{
  const gsize half = strlen (name) / 2;
  const gboolean doubled = name[half] == ' ' && strncmp (name, name + half + 1, half) == 0;

  return !doubled && !g_regex_match_simple ("^$|^(Gtk|Adw|Nf)[A-Z]|_", name, 0, 0);
}

static void
expect_proper_names (void)
{
  const GPtrArray *tree = get_accessibles ();
  g_autoptr (GString) nameless = g_string_new (NULL);

  for (guint i = 0; i < tree->len; i++)
    {
      const Accessible *accessible = tree->pdata[i];
      const gboolean is_control = accessible_has_state (accessible, ATSPI_STATE_FOCUSABLE)
                                  && accessible->role != ATSPI_ROLE_SCROLL_PANE
                                  && accessible->role != CONTAINER;

      if ((is_control || accessible->role == BUTTON || accessible->role == LOG
           || accessible->role == ATSPI_ROLE_STATUS_BAR)
          && !is_proper_name (accessible->name))
        g_string_append_printf (nameless, " “%s” (role %d, in “%s”)", accessible->name,
                                accessible->role, accessible->parent->name);
    }
  assert_string_equal (nameless->str, "");
}

static void
a_screen_reader_has_a_name_for_everything_and_hears_of_changes (void **state)
{
  start_with_puzzle (PUZZLE_SLIP);
  wait_for (BUTTON, "Should*");
  assert_int_equal (count (CELL, "Row ?, column ?: *"), NF_CELLS);
  expect_proper_names ();

  press ("ctrl+r Right Right 3");
  WAIT_UNTIL (was_announced ("Clues clash*Row 5 has 3 twice*"));
  press ("ctrl+z ctrl+Return");
  wait_for (ROW, "Step 51:*");
  assert_int_equal (count (ROW, "Step *: *, r?c? = ?, difficulty *"), count (ROW, "Step *"));
  expect_proper_names ();

  press ("Home");
  WAIT_UNTIL (was_announced ("*only r1c6 can hold an 8*"));
  press ("Right");
  WAIT_UNTIL (was_announced ("*only r1c4 can hold a 6*"));

  wait_for (ROW, "Step 1:*");
  press ("alt+2");
  wait_for (BUTTON, "Watch Backtracking");
  expect_proper_names ();
  press ("alt+3");
  wait_for (ROLE_ANY, "*best search*");
  expect_proper_names ();
  program_launch_again ("$NINEFOLD --strategy backtracking puzzle.csv");
  wait_for (ROLE_ANY, "*No solution*");
  press ("ctrl+Return");
  wait_for (ROLE_ANY, "Search tree. *");
  expect_proper_names ();
}

static void
two_windows_clues_are_back_after_a_kill (void **state)
{
  start_with_puzzle (PUZZLE_EASY);
  press ("Right Right 4 ctrl+shift+n");
  wait_for_window ("Untitled Puzzle*");
  type_text ("987");
  WAIT_UNTIL (has_draft ("*534.7*") && has_draft ("*987....*"));
  program_kill ();

  program_start ("$NINEFOLD");
  wait_for (CELL, "Row 1, column 3: clue 4");
  wait_for (CELL, "Row 1, column 3: clue 7");
  WAIT_UNTIL (count (CELL, "*: clue ?") == 31 + 3);
  assert_int_equal (count (ATSPI_ROLE_FRAME, "*"), 2);

  /* Once discarded, they do not come back again. */
  program_quit ();
  assert_false (has_draft ("*534.7*") || has_draft ("*987....*"));
}

static void
a_game_goes_from_paper_through_a_kill_to_the_finish (void **state)
{
  g_autoptr (GString) rest = g_string_new (NULL);

  write_puzzle ("puzzle.csv", PUZZLE_EASY);
  program_start ("$NINEFOLD");
  type_text (PUZZLE_EASY);
  wait_for (STATUS, "One solution*");
  press ("h");
  WAIT_UNTIL (was_announced ("Look for this: Hidden Single*"));
  press ("Escape 4 Right 2 c c c c");
  WAIT_UNTIL (was_announced ("*r1c4 cannot be 2*"));
  expect_proper_names ();
  wait_for_window ("Untitled Puzzle*");
  program_kill ();

  program_start ("$NINEFOLD");
  wait_for (ROW, "Sudoku*");
  expect_proper_names ();
  program_launch_again ("$NINEFOLD puzzle.csv");
  wait_for_window ("puzzle.csv*");
  wait_for (BUTTON, "Continue");
  press ("alt+p");
  wait_for (CELL, "Row 1, column 4: entry 2*");

  /* The cursor is on the first blank, in the first row. */
  g_string_append (rest, "Home");
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      if (PUZZLE_EASY[cell] == '.' && cell != 2)
        g_string_append_printf (rest, " %c", SOLUTION_EASY[cell]);
      g_string_append (rest, cell % NF_SIDE == NF_SIDE - 1 ? " Down Home" : " Right");
    }
  press (rest->str);
  wait_for (LOG, "Finished in *");
  assert_true (file_holds_puzzle ("puzzle.csv", PUZZLE_EASY));
}

static void
a_second_launch_is_handed_over_and_settings_outlive_the_program (void **state)
{
  write_puzzle ("puzzle.csv", PUZZLE_EASY);
  program_start ("$NINEFOLD");
  program_launch_again ("$NINEFOLD --strategy backtracking puzzle.csv");
  wait_for_window ("puzzle.csv*");
  press ("ctrl+Return");
  wait_for (ROLE_ANY, "Solved in 7,411 steps*");
  press ("plus");
  wait_for (ROLE_ANY, "*5/s*");
  program_quit ();

  program_start ("LANGUAGE=zh_CN $NINEFOLD puzzle.csv");
  wait_for_window ("puzzle.csv*");
  wait_for (STATUS, "*唯一解*");
  press ("ctrl+Return");
  wait_for (ROLE_ANY, "51 / 51");
  wait_for (ROLE_ANY, "*5*/秒*");
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest journeys[] = {
    journey (a_file_is_opened_solved_and_its_solution_saved),
    journey (a_screen_reader_has_a_name_for_everything_and_hears_of_changes),
    journey (two_windows_clues_are_back_after_a_kill),
    journey (a_game_goes_from_paper_through_a_kill_to_the_finish),
    journey (a_second_launch_is_handed_over_and_settings_outlive_the_program),
  };

  cmocka_set_test_filter (argv[1]);
  return cmocka_run_group_tests (journeys, NULL, NULL);
}
