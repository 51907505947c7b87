/* Strategies side by side, on one puzzle and on a collection. */
#include "window/harness.h"

WINDOW_TEST (a_comparison_is_copied_exported_and_watched)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("alt+3");
  wait_for_text ("Naked Singles First is the best search: it never goes back.");

  click (BUTTON, "Copy Table");
  wait_for_text ("Copied the table");

  g_autofree char *copied = get_clipboard ();

  assert_contains (copied, "\nBacktracking\tSolved\t0\t3731\t3680\t0.");

  click (BUTTON, "Export as CSV…");
  choose_file ("Export Comparison", "table.csv");
  wait_for_text ("Exported “table.csv”");

  assert_true (file_matches ("table.csv", "*\nhidden-singles,solved,51,0,0,0.*"));

  click (BUTTON, "Copy or Export the Chart");
  click (BUTTON, "Export as SVG…");
  choose_file ("Export Chart", "chart.svg");
  wait_for_text ("Exported “chart.svg”");
  assert_true (file_matches ("chart.svg", "*<svg*1280*</svg>*"));

  click (ROW, "Backtracking: Solved. Deductions: 0. Guesses: 3,731. *");
  WAIT_UNTIL (get_step_count () == 3731 + 3680);
}

WINDOW_TEST (a_slow_strategy_is_stopped_alone_and_another_puzzle_starts_afresh)
{
  write_file ("two.txt", PUZZLE_ENDLESS "\n" PUZZLE_EASY "\n");
  launch ("two.txt", NULL);
  wait_for_board (PUZZLE_ENDLESS);
  press ("alt+3");
  wait_for (ROW, "Human Logic: No solution.*");
  click (BUTTON, "Time");
  press ("Tab Tab Return");
  wait_for (ROW, "Backtracking: Stopped.*");
  assert_non_null (find (ROW, "Naked Singles First is running"));

  click (BUTTON, "Next Puzzle");
  WAIT_UNTIL (count (ROW, "*: Solved. *") == 6);
}

WINDOW_TEST (a_collection_is_compared_with_totals_and_a_row_for_each_puzzle)
{
  write_file ("three.txt", PUZZLE_EASY "\n" SOLUTION_EASY "\n" PUZZLE_EASY "\n");
  launch ("three.txt", NULL);
  wait_for_board (PUZZLE_EASY);
  press ("alt+3");
  click (ANY, "Collection");
  click (BUTTON, "Compare All");
  wait_for_text ("Compared 3 of 3 puzzles");
  wait_for (ROW, "Backtracking: Finished. Deductions: 0. Guesses: 7,462. *");
  WAIT_UNTIL (count (ROW, "Puzzle ?, Backtracking 3,680, Naked*") == 2);

  /* Another puzzle of the same collection leaves the figures in place. */
  press ("Page_Down");
  wait_for_board (SOLUTION_EASY);
  wait_for_text ("Compared 3 of 3 puzzles");

  /* Past the three buttons, into the list, and down to its third row. */
  wait_for (ROW, "Backtracking: * Median 3,680, from 0 to 3,680");
  settle ();
  gtk_widget_grab_focus (wait_for (BUTTON, "Copy Table"));
  press ("Tab Tab Tab");
  /* Each row has to scroll into view before the next key can leave it. */
  for (int row = 1; row < 3; row++)
    {
      settle ();
      press ("Down");
    }
  settle ();
  press ("Return");
  wait_for_text ("Puzzle 3 of 3");
}

WINDOW_TEST (the_examples_teach_what_their_names_say)
{
  launch (NULL, NULL);
  activate ("win.open-example(uint32 6)");
  wait_for_board (".......26*");
  press ("alt+3");
  wait_for (ROW, "Backtracking: Solved. * Backtracks: 979,118. * Backtracks: Baseline.");
  wait_for (ROW, "Hidden Singles First: Solved. * Backtracks: 486,488. * Backtracks: 50% fewer.");
  wait_for_text ("Starts by filling digits that have one place.");
  wait_for_text ("Backtracks, drawn to scale*");

  activate ("win.open-example(uint32 7)");
  wait_for (ROW, "Backtracking: Solved. Deductions: 0. Guesses: 18. Backtracks: 6. *");
  wait_for (STATUS, "*One solution*");
}

WINDOW_TEST (a_row_is_made_by_one_change_remembered_watched_and_removed)
{
  start_with_puzzle (PUZZLE_WHITEBOARD, NULL);
  press ("alt+3");
  wait_for_text ("*Times under 1 ms are too short*");
  click (BUTTON, "Add a Strategy");
  click (BUTTON, "The Ladder*");
  wait_for (ROW, "Tightest Cell + Naked Singles Throughout: Solved. *");
  click (BUTTON, "Remove Hidden Singles First");
  wait_for_no (ROW, "Hidden Singles First*");
  click (BUTTON, "Add a Strategy");
  click (BUTTON, "Backtracking");
  click (BUTTON, "Forward Checking");
  wait_for (ROW, "Forward Checking: Solved. * Backtracks: 2. * Backtracks: 66% fewer.");
  click (BUTTON, "Add a Strategy");
  click (BUTTON, "Forward Checking");
  click (BUTTON, "Falling Digits");
  click (ROW, "Forward Checking + Falling Digits: *Against Forward Checking: 50% fewer");
  WAIT_UNTIL (get_step_count () == 13 + 1);
  wait_for (BUTTON, "Strategy: Forward Checking + Falling Digits");

  g_autoptr (GVariant) rows = g_settings_get_value (get_settings (), "compared-strategies");
  g_autofree char *text = g_variant_print (rows, FALSE);

  assert_contains (
      text, "('ahead=check', 'backtracking'), ('ahead=check,digits=falling', 'ahead=check')");
}

WINDOW_TEST (several_files_are_compared_as_one_collection)
{
  write_file ("a.txt", PUZZLE_EASY "\n");
  write_file ("b.txt", PUZZLE_WHITEBOARD "\n" PUZZLE_WHITEBOARD "\n");
  launch (NULL, NULL);
  press ("alt+3");
  click (BUTTON, "Compare Several Files…");
  choose_file ("Compare Files", "a.txt b.txt missing.txt");
  wait_for_text ("Compared 3 of 3 puzzles");
  wait_for (ROW, "Backtracking: Finished. * Median 6, from 6 to 3,680");
  wait_for (ROW, "b.txt #1, Backtracking 6, *");
  wait_for (ROW, "a.txt, Backtracking 3,680, *");
  wait_for_text ("*1 record cannot be read*");

  click (BUTTON, "Export as CSV…");
  choose_file ("Export Comparison", "table.csv");
  wait_for_text ("Exported “table.csv”");
  assert_true (
      file_matches ("table.csv", "puzzle,*,file\n1,*,\"a.txt\"\n2,*\n3,*,\"b.txt #2\"\ntotal,*"));

  click (BUTTON, "Remove Naked Singles First");
  wait_for (ROW, "b.txt #2, Backtracking 6, Hidden Singles First 0, *");
}

WINDOW_TEST (escape_stops_a_collection_and_leaves_it_partial)
{
  write_file ("two.txt", PUZZLE_EASY "\n" PUZZLE_ENDLESS "\n");
  launch ("two.txt", NULL);
  wait_for_board (PUZZLE_EASY);
  press ("alt+3");
  click (ANY, "Collection");
  click (BUTTON, "Compare All");
  wait_for_text ("Compared 1 of 2 puzzles");
  press ("Escape");
  wait_for_text ("Partial: cancelled after 1 of 2 puzzles");
  wait_for (ROW, "Backtracking: Partial. *");

  click (BUTTON, "Export as CSV…");
  choose_file ("Export Comparison", "table.csv");
  wait_for_text ("Exported “table.csv”");
  assert_true (
      file_matches ("table.csv", "*\n1,logic,solved,*\ntotal,backtracking,partial,0,3731,*"));
  assert_false (file_matches ("table.csv", "*finished*"));

  press ("Escape");
  wait_for_no (BUTTON, "Compare Again");
}

WINDOW_TEST (the_list_of_a_collection_rates_the_rows_in_view)
{
  g_autoptr (GString) lines = g_string_new (PUZZLE_EASY "\n" PUZZLE_SLIP "\n12345\n");

  g_string_append_printf (lines, "1%080d\n" SOLUTION_EASY "\n", 0);
  for (int i = 0; i < 95; i++)
    g_string_append (lines, PUZZLE_EASY "\n");
  write_file ("many.txt", lines->str);
  launch ("many.txt", NULL);
  wait_for_text ("Puzzle 1 of 100");
  click (BUTTON, "Pick a Puzzle*");
  wait_for (ROW, "Puzzle 1 · line 1 · 30 clues · Easy 1.?");
  wait_for (ROW, "Puzzle 2 · * · No solution");
  wait_for (ROW, "Puzzle 3 · line 3: * · Unreadable");
  wait_for (ROW, "Puzzle 4 · line 4 · 1 clue · Several solutions");
  wait_for (ROW, "Puzzle 5 · * · Already full");
  /* Rows are rated while they are mapped, so those out of view must not be. */
  wait_for_no (LABEL, "Puzzle 50");

  press ("Tab End");
  wait_for (ROW, "Puzzle 100 · * · Easy 1.?");
}
