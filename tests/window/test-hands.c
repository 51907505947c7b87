/* Play with quick hands: several cells at once, a digit in hand, lit cells and the pause. */
#include "app/window/window.h"
#include "ui/desktop.h"
#include "window/harness.h"

static void
start_playing (void)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  activate ("win.mode::play");
  wait_for_cursor (1, 3);
}

static void
drag (const char *from, const char *to)
{
  settle ();
  point_at (wait_for (CELL, from));
  desktop_set_button (GDK_BUTTON_PRIMARY, TRUE);
  handle_events ();
  point_at (wait_for (CELL, to));
  desktop_set_button (GDK_BUTTON_PRIMARY, FALSE);
  handle_events ();
}

static void
control_click (const char *cell)
{
  desktop_hold_key ("Control_L", TRUE);
  click (CELL, cell);
  desktop_hold_key ("Control_L", FALSE);
}

static void
wait_for_cells (const char *pattern, guint number)
{
  WAIT_FOR_THIS (pattern, count (CELL, pattern) == number);
}

WINDOW_TEST (several_cells_are_noted_erased_and_coloured_in_one_move)
{
  start_playing ();
  press ("shift+2");
  wait_for (CELL, "Row 1, column 3: blank, notes 2");

  /* The clue between them is passed over, and the cell that has the note keeps it. */
  drag ("Row 1, column 3*", "Row 1, column 6*");
  wait_for_cells ("*selected", 4);
  press ("2");
  wait_for_cells ("*notes 2, selected", 3);
  press ("ctrl+z");
  wait_for_cells ("*notes 2, selected", 1);
  click (BUTTON, "2");
  press ("shift+2");
  wait_for_cells ("*notes*", 0);

  control_click ("Row 5, column 3*");
  control_click ("Row 1, column 4*");
  press ("ctrl+6 ctrl+8");
  wait_for (CELL, "Row 5, column 3: blank, notes 6 8, selected");
  wait_for_cells ("*notes 6 8*", 3);
  press ("Delete");
  wait_for_cells ("*notes*", 0);
  press ("ctrl+z Escape");
  wait_for_cells ("*notes 6 8", 3);

  click (CELL, "Row 7, column 1*");
  press ("shift+Right shift+Down ctrl+Right ctrl+Right shift+space k space");
  wait_for_cells ("*Yellow, selected", 4);
  wait_for (CELL, "Row 8, column 4*Yellow, selected");
  press ("ctrl+z Left");
  wait_for_cells ("*Yellow*", 0);
  wait_for_cells ("*selected", 0);

  /* A diagonal takes none of the cells whose corners it touches. */
  drag ("Row 4, column 4*", "Row 6, column 6*");
  wait_for_cells ("*Yellow, selected", 3);
}

WINDOW_TEST (a_digit_is_picked_first_and_then_tapped_in)
{
  start_playing ();
  click (BUTTON, "4");
  wait_for_text ("Tap the cells for 4");
  assert_true (shows_board (PUZZLE_EASY));
  click (CELL, "Row 1, column 3*");
  click (CELL, "Row 2, column 9*");
  wait_for_cells ("*entry 4*", 2);
  click (CELL, "Row 2, column 9*");
  wait_for_cells ("*entry 4*", 1);

  click (BUTTON, "Notes");
  click (BUTTON, "2");
  click (CELL, "Row 1, column 4*");
  wait_for (CELL, "Row 1, column 4: blank, notes 2");

  /* Once it is put down, the pad writes in the chosen cell again. */
  click (BUTTON, "2");
  click (BUTTON, "6");
  wait_for (CELL, "Row 1, column 4: blank, notes 2 6");
  click_along (BUTTON, "8", 0.5, GDK_BUTTON_SECONDARY);
  click (CELL, "Row 1, column 6*");
  wait_for (CELL, "Row 1, column 6: blank, notes 8");

  press ("Escape");
  point_at (wait_for (BUTTON, "1"));
  desktop_set_button (GDK_BUTTON_PRIMARY, TRUE);
  wait_for_text ("Tap the cells for 1");
  desktop_set_button (GDK_BUTTON_PRIMARY, FALSE);
  click (CELL, "Row 1, column 7*");
  wait_for (CELL, "Row 1, column 7: blank, notes 1");
  wait_for (CELL, "Row 1, column 6: blank, notes 8");
}

WINDOW_TEST (cells_with_two_candidates_are_lit)
{
  start_playing ();
  press ("a b");
  wait_for (CELL, "Row 1, column 4: blank, notes 2 6, two candidates");
  assert_int_equal (count (CELL, "*two candidates"), count (CELL, "*notes ? ?, two candidates"));
  assert_null (find (CELL, "*notes ? ?"));
  press ("shift+1");
  wait_for (CELL, "Row 1, column 3: blank, notes 2 4, two candidates");
  press ("b");
  wait_for_cells ("*two candidates", 0);
}

static gboolean
is_clock_running (void)
{
  const NfWorkspace *workspace = nf_window_get_workspace (NF_WINDOW (get_front_window ()));

  return nf_stopwatch_is_running (nf_document_get_stopwatch (workspace->document));
}

WINDOW_TEST (a_pause_hides_the_board_and_what_ends_it_writes_nothing)
{
  start_playing ();
  press ("h");
  wait_for (STATUS, "Hint*");
  click (BUTTON, "Pause the Game");
  wait_for_cells ("Paused", NF_CELLS);
  assert_null (find (STATUS, "Hint*"));
  assert_false (is_clock_running ());
  press ("4");
  wait_for_board (PUZZLE_EASY);
  assert_true (is_clock_running ());

  press ("k p");
  click (CELL, "Paused");
  wait_for_board (PUZZLE_EASY);
  assert_false (is_enabled ("win.undo"));
}
