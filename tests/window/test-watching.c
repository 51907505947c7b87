/* Playing a run, and moving about in it. */
#include "window/harness.h"

WINDOW_TEST (watch_by_keyboard)
{
  start_with_puzzle (PUZZLE_EASY, "backtracking");
  press ("F5");
  WAIT_UNTIL (get_step () >= 2 && find (BUTTON, "Pause"));
  press ("space");
  wait_for (BUTTON, "Play the Steps");

  press ("Home");
  wait_for_step (1);
  wait_for (CELL, "Row 1, column 3: guess 1");
  press ("Right Right Left");
  wait_for_step (2);
  wait_for_board ("53127....9*");

  go_to_step ("8");
  wait_for (STATUS, "*Nothing fits r1c9: it lost its last candidate at step *");
  wait_for (CELL, "Row 1, column 8: blank, 8 taken back");
  wait_for_text ("Guesses: 6 of 3,731");
  wait_for_text ("Backtracks: 2 of 3,680");

  assert_non_null (find (CELL, "*candidates*"));
  press ("m");
  wait_for_no (CELL, "*candidates*");

  press ("End");
  wait_for_step (3731 + 3680);
  wait_for_board (SOLUTION_EASY);

  /* At a million steps a second, playing gets to the end and stops there. */
  press ("Home plus plus plus plus plus plus plus plus");
  wait_for_step (1);
  wait_for_text ("1M/s");
  press ("space");
  WAIT_UNTIL (get_step () == 3731 + 3680 && find (BUTTON, "Play the Steps"));
}

WINDOW_TEST (watch_by_mouse)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  click (BUTTON, "Solve");
  click_strategy ("Backtracking");
  wait_for (STATUS, "Solved*7,411 steps*");
  assert_null (find (CELL, "*guess*"));
  click (BUTTON, "Save Solution…");
  choose_file ("*Solution", "solution.csv");
  WAIT_UNTIL (file_matches ("solution.csv", "5,3,4,*"));
  click (BUTTON, "Watch How");
  wait_for (BUTTON, "Pause");
  click (BUTTON, "Pause");
  wait_for (BUTTON, "Play the Steps");

  click (BUTTON, "Last Step");
  wait_for_board (SOLUTION_EASY);
  click (BUTTON, "Previous Step");
  wait_for_step (3731 + 3680 - 1);

  click (SLIDER, "Step");
  WAIT_UNTIL (get_step () > 3400 && get_step () < 4000);

  click (BUTTON, "First Step");
  wait_for_step (1);
  click (BUTTON, "Next Step");
  wait_for_step (2);
  click (BUTTON, "Steps");
  click (ROW, "Step 4:*");
  wait_for_step (4);
  wait_for_board ("5312748..9*");

  click (BUTTON, "Speed");
  click (ANY, "1,000,000 steps a second");
  click (BUTTON, "Play the Steps");
  wait_for_board (SOLUTION_EASY);
}

WINDOW_TEST (any_step_of_138_million_can_be_reached)
{
  start_with_puzzle (PUZZLE_LONG_SEARCH, "backtracking");
  press ("ctrl+Return");
  wait_for_text ("Solved in 138,350,568 steps*");
  wait_for_text ("Backtracks: 69,175,252 of 69,175,252");

  press ("alt+1");
  go_to_step ("100000000");
  wait_for (ROW, "Step 100,000,000:*");
  press ("Left");
  wait_for_step (99999999);
  click (ROW, "Step 100,000,000:*");
  wait_for_step (100000000);
}

WINDOW_TEST (the_list_catches_up_when_play_slows_down)
{
  start_with_puzzle (PUZZLE_LONG_SEARCH, "backtracking");
  press ("F5 alt+1");
  WAIT_UNTIL (is_selected (ROW, "Step *"));
  press ("plus plus plus plus plus plus plus");
  WAIT_UNTIL (get_step () > 100000);
  press ("minus minus minus minus minus minus minus");
  WAIT_UNTIL (is_selected (ROW, "Step *???,???:*"));
  assert_non_null (find (BUTTON, "Pause"));
}

WINDOW_TEST (a_paused_run_keeps_its_step_and_a_stored_speed_its_place)
{
  g_settings_set_uint (get_settings (), "speed", 7);
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("F5");
  WAIT_UNTIL (get_step () >= 1);
  press ("Home");
  wait_for (BUTTON, "Play the Steps");
  click_strategy ("Backtracking");
  WAIT_UNTIL (get_step_count () == 3731 + 3680);
  assert_non_null (find (BUTTON, "Play the Steps"));

  click (BUTTON, "Speed");
  wait_for (ANY, "7 steps a second");
  click (ANY, "Auto");
  WAIT_UNTIL (g_settings_get_uint (get_settings (), "speed") == 0);
  wait_for_no (ANY, "7 steps a second");
  settle ();
  press ("Right Right");
  wait_for_step (3);
  activate ("win.mode::edit");
  wait_for_board (PUZZLE_EASY);
  activate ("win.mode::explain");
  wait_for_step (3);

  /* The keys go on working when the row that had them goes out of sight. */
  press ("alt+1");
  click (ROW, "Step 2:*");
  resize_window (360, 740);
  press ("Right Right");
  wait_for_text ("Guesses: 4 of 3,731");
  wait_for (LABEL, "Guess: *r1c7*");
  press ("End");
  wait_for (BUTTON, "Save Solution…");
}
