/* What goes on paper: the question before printing, and worksheets. */
#include "window/harness.h"

WINDOW_TEST (a_walkthrough_shows_its_length_and_offers_a_range)
{
  start_with_puzzle (PUZZLE_EASY, "backtracking");
  press ("ctrl+p");
  click (ANY, "The walkthrough*");
  wait_for (STATUS, "1?? pages. The run has 7,411 steps.");

  press ("alt+t");
  press ("ctrl+a");
  type_text ("1");
  press ("Tab");
  wait_for (STATUS, "1 page. *");
  answer ("What to Print?", "Save as PDF…");
  choose_file ("Save as PDF", "steps.pdf");
  WAIT_UNTIL (file_matches ("steps.pdf", "%PDF-*"));
}

WINDOW_TEST (worksheets_are_saved_with_their_puzzles)
{
  g_autofree char *first = NULL;

  launch (NULL, NULL);
  activate ("win.worksheets");
  wait_for_window ("Worksheets");
  wait_for (STATUS, "4 pages");
  click (ANY, "Answers");
  wait_for (STATUS, "3 pages");
  assert_false (g_settings_get_boolean (get_settings (), "worksheet-answers"));

  click (BUTTON, "Save as PDF…");
  /* The desktop gives the keyboard back to the chooser's parent. */
  assert_ptr_equal (
      gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (wait_for_chooser ("Save as PDF"))),
      get_front_window ());
  choose_file ("Save as PDF", "class.pdf");
  WAIT_UNTIL (file_matches ("class.pdf", "%PDF-*"));
  wait_for_window ("Worksheets");

  click (BUTTON, "Save as Collection…");
  choose_file ("Save as Collection", "first.sdm");
  wait_for_text ("Exported “first.sdm”");
  assert_true (g_file_get_contents ("first.sdm", &first, NULL, NULL));
  assert_int_equal (strlen (first), 12 * 82);

  click (BUTTON, "Save as Collection…");
  choose_file ("Save as Collection", "again.sdm");
  WAIT_UNTIL (file_matches ("again.sdm", first));
  press ("Escape");
  wait_for_no (WINDOW, "Worksheets");
}
