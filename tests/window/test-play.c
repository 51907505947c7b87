/* Play: entries, notes and colours; checks and hints; and games that are kept. */
#include "storage/kept-game.h"
#include "window/harness.h"

static void
start_playing (const char *line)
{
  start_with_puzzle (line, NULL);
  activate ("win.mode::play");
}

static void
assert_copies (const char *action, const char *pattern)
{
  activate (action);

  g_autofree char *text = get_clipboard ();

  if (!g_pattern_match_simple (pattern, text))
    fail_msg ("%s is not %s", text, pattern);
}

static guint
count_kept_states (void)
{
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);
  guint states = 0;

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (NfKeptGame) game = nf_kept_game_load (((const NfKeptGame *) games->pdata[i])->id);

      states += game != NULL ? nf_history_count_states (game->history) : 0;
    }
  return states;
}

WINDOW_TEST (digits_notes_and_colours_are_written_and_undone)
{
  start_playing (PUZZLE_EASY);
  wait_for_cursor (1, 3);
  assert_null (find (ANY, "*hardest*"));

  press ("ctrl+4 ctrl+2 Right n 2 6 n Left 2");
  wait_for (CELL, "Row 1, column 3: entry 2");
  wait_for (CELL, "Row 1, column 4: blank, notes 6");
  assert_null (find (CELL, "*mistake*"));
  press ("5");
  wait_for (CELL, "Row 1, column 3: entry 5, in conflict");
  press ("BackSpace Left 9 Delete Right");
  click (BUTTON, "4");
  wait_for (CELL, "Row 1, column 3: entry 4");
  assert_copies ("win.copy", "534.7....98.....6*");
  assert_copies ("win.copy-game", ":0000:x:53+4.7....98.....6*");

  press ("k space Right k 6 Escape");
  wait_for (CELL, "Row 1, column 3: entry 4, Yellow");
  wait_for (CELL, "Row 1, column 4: blank, notes 2 6 (Green)");
  click_along (CELL, "Row 1, column 6*", 0.2, GDK_BUTTON_SECONDARY);
  wait_for (CELL, "Row 1, column 6: blank, notes 4");
  press ("a");
  wait_for (CELL, "Row 2, column 3: blank, notes 1 2 7");

  activate ("win.start-again");
  wait_for_board (PUZZLE_EASY);
  press ("ctrl+z ctrl+z ctrl+shift+z");
  wait_for (CELL, "Row 1, column 3: entry 4, Yellow");
  wait_for (CELL, "Row 2, column 3: blank, notes 1 2 7");

  /* The file and the clues are as they were. */
  wait_for_window ("puzzle.csv*");
  activate ("win.edit");
  wait_for_board (PUZZLE_EASY);
  assert_false (is_enabled ("win.undo"));
}

WINDOW_TEST (a_check_tells_in_stages_and_goes_back)
{
  start_playing (PUZZLE_EASY);
  press ("4 c");
  wait_for_text ("No mistakes so far.");
  press ("Right 2 Right Right 8 Right ctrl+1 ctrl+4");

  click (BUTTON, "Hint");
  wait_for (STATUS, "Check\nSomething is wrong.");
  click (BUTTON, "How Many?");
  wait_for (STATUS, "*1 of your digits is wrong. The notes in 1 cell*");
  assert_null (find (CELL, "*mistake"));
  press ("c");
  wait_for (CELL, "Row 1, column 4: entry 2, mistake");
  assert_int_equal (count (CELL, "*mistake"), 2);
  press ("c");
  wait_for (STATUS, "*r1c4 cannot be 2*");

  /* Another wrong digit is not judged until that is asked for. */
  press ("Left Left Left 4 ctrl+z");
  wait_for (STATUS, "Check\nThe notes in r1c7 miss the right digit*");
  wait_for (CELL, "Row 1, column 4: entry 2");

  click (BUTTON, "Go Back to Before My First Mistake");
  wait_for_board ("534.7....98*");
  press ("ctrl+z");
  wait_for_board ("534278...98*");

  g_settings_set_boolean (get_settings (), "check-as-you-go", TRUE);
  wait_for (CELL, "Row 1, column 4: entry 2, mistake");
  assert_int_equal (count (CELL, "*mistake"), 1);
}

WINDOW_TEST (a_hint_comes_in_stages_and_is_one_undo)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  resize_window (1366, 768);
  activate ("win.mode::play");

  const graphene_rect_t corner = get_bounds (CELL, "Row 9, column 9*");

  activate ("win.edit");
  press ("h");
  wait_for (STATUS, "Hint\nLook for this: Hidden Single*");
  assert_float_equal (get_bounds (CELL, "Row 9, column 9*").origin.x, corner.origin.x, 1);
  click (BUTTON, "Where?");
  wait_for (STATUS, "*Start in box 2*");
  assert_null (find (ANY, "*r1c6*"));
  assert_true (shows_board (PUZZLE_EASY));

  press ("h");
  wait_for (STATUS, "Hidden Single*only r1c6 can hold an 8*");
  assert_copies ("win.copy", PUZZLE_EASY);
  click (BUTTON, "Apply");
  wait_for (CELL, "Row 1, column 6: entry 8");

  click (BUTTON, "Explain from Here");
  WAIT_UNTIL (get_step_count () == 50);
  activate ("win.mode::play");
  press ("ctrl+z");
  wait_for_board (PUZZLE_EASY);
  assert_false (is_enabled ("win.undo"));
}

WINDOW_TEST (later_digits_become_entries_and_a_cell_can_be_switched)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("Right Right 4 2 Right 8");
  /* The button moves when the repairs come. */
  wait_for (LABEL, "5 clues cannot stand together*");
  wait_for (BUTTON, "Clear r1c4*");
  click (BUTTON, "Check as My Own Digits");
  wait_for (STATUS, "Check\nSomething is wrong.");
  wait_for (STATUS, "One solution · 30 clues*");
  wait_for (CELL, "Row 1, column 4: entry 2");

  click (CELL, "Row 1, column 3: entry 4");
  press ("g");
  wait_for (CELL, "Row 1, column 3: clue 4");
  wait_for (STATUS, "One solution · 31 clues*");
  press ("ctrl+z");
  wait_for (STATUS, "One solution · 30 clues*");

  /* Correcting a clue keeps the work. */
  activate ("win.edit");
  press ("Home Delete");
  activate ("win.mode::play");
  wait_for_board (".34278...98*");
}

WINDOW_TEST (correcting_a_clue_keeps_the_notes_of_an_opened_game)
{
  write_file ("notes.txt", ":0000:x:" PUZZLE_EASY ":113::\n");
  launch ("notes.txt", NULL);
  wait_for (CELL, "Row 1, column 3: blank, notes 2 4");
  activate ("win.edit");
  press ("Delete");
  activate ("win.mode::play");
  wait_for (CELL, "Row 1, column 1: blank*");
  wait_for (CELL, "Row 1, column 3: blank, notes 2 4");
}

WINDOW_TEST (a_game_is_kept_continued_and_removed)
{
  start_playing (PUZZLE_EASY);
  press ("4 Right 6");
  WAIT_UNTIL (count_kept_states () == 3);

  /* Somebody else's entries take nothing from it. */
  write_file ("theirs.txt", ":0000:x:53..7+8...98.....6..6.9.1.3.....87.5.47.1..39.6..4...2."
                            "..586.1.....7......1..2..79:::\n");
  press ("ctrl+o");
  choose_file ("Open*", "theirs.txt");
  wait_for (CELL, "Row 1, column 6: entry 8");
  click (BUTTON, "Continue It");
  wait_for_board ("53467....98*");

  press ("ctrl+n");
  click (ROW, "puzzle.csv*");
  wait_for_board ("53467....98*");
  press ("ctrl+z");
  wait_for_board ("534.7....98*");

  /* A second window gets it by opening the puzzle, and both go on. */
  press ("Right Right 8");
  WAIT_UNTIL (count_kept_states () == 3 && shows_board ("534.78...98*"));
  press ("Right 9");
  WAIT_UNTIL (count_kept_states () == 4);
  launch ("puzzle.csv", NULL);
  click (BUTTON, "Continue");
  WAIT_UNTIL (count (CELL, "Row 1, column 7: entry 9") == 2);
  press ("6");
  WAIT_UNTIL (shows_board ("5346789..98*") && shows_board ("534.789..98*"));
  WAIT_UNTIL (count_kept_states () == 5);

  press ("ctrl+n");
  click (BUTTON, "Remove “puzzle.csv”");
  answer ("Remove This Game?", "Remove");
  WAIT_UNTIL (count_kept_states () == 4);
}

WINDOW_TEST (a_collection_is_played_through_without_leaving_play)
{
  write_file ("two.sdm", PUZZLE_EASY "\n" PUZZLE_LONG_SEARCH "\n");
  launch ("two.sdm", NULL);
  wait_for_board (PUZZLE_EASY);
  activate ("win.mode::play");
  press ("4 Page_Down");
  wait_for_board (PUZZLE_LONG_SEARCH);
  assert_true (is_selected (BUTTON, "Play"));
  press ("Page_Up");
  wait_for (CELL, "Row 1, column 3: entry 4");
}

WINDOW_TEST (a_failed_write_is_shown_and_the_game_can_be_exported)
{
  g_autofree char *folder = nf_kept_games_folder ();
  g_autofree char *parent = g_path_get_dirname (folder);

  assert_int_equal (g_mkdir_with_parents (parent, 0700), 0);
  assert_true (g_file_set_contents (folder, "", 0, NULL));
  start_playing (PUZZLE_EASY);
  press ("4");
  wait_for_text ("Your game cannot be kept*");
  press ("ctrl+w");
  answer ("Discard Your Game?", "Export…");
  choose_file ("Export Game", "game.txt");
  WAIT_UNTIL (file_matches ("game.txt", ":0000:x:53+4.7....98*\n"));
  activate ("win.new");
  answer ("Discard Your Game?", "Discard");
  wait_for_board (BOARD_EMPTY);
}

WINDOW_TEST (the_last_digit_finishes_a_pasted_game)
{
  g_autoptr (GString) line = g_string_new (":0000:x:");

  for (int cell = 0; cell < NF_CELLS - 3; cell++)
    g_string_append_printf (line, PUZZLE_EASY[cell] == '.' ? "+%c" : "%c", SOLUTION_EASY[cell]);
  g_string_append (line, ".79:::");

  launch (NULL, NULL);
  set_clipboard (line->str);
  press ("ctrl+v");
  wait_for_cursor (9, 7);
  assert_true (gtk_widget_has_css_class (wait_for (BUTTON, "9"), "used-up"));
  assert_false (gtk_widget_has_css_class (wait_for (BUTTON, "5"), "used-up"));
  press ("5");
  wait_for (STATUS, "Finished in 0:*");
  press ("2 ctrl+z");
  wait_for (CELL, "Row 9, column 7: blank");

  /* It is in no file, so it has to be in the list. */
  press ("5 ctrl+n");
  click (ROW, "All Games…*");
  wait_for_text ("* · Finished · *");
}

WINDOW_TEST (the_marks_of_a_position_are_notes_that_only_a_check_judges)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  /* Every blank has all digits, but r1c3 has lost its 4. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    for (const char *digit = "123456789"; *digit != '\0'; digit++)
      g_string_append_c (marks,
                         PUZZLE_EASY[cell] == '.' || PUZZLE_EASY[cell] == *digit ? *digit : '.');
  /* A lone mark is a clue only where no peer has it. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (PUZZLE_EASY[cell] != '.')
      NF_FOR_EACH_CELL (peer, nf_peer_sets[cell])
        marks->str[peer * NF_SIDE + PUZZLE_EASY[cell] - '1'] = '.';
  marks->str[2 * NF_SIDE + 3] = '.';

  launch (NULL, NULL);
  set_clipboard (marks->str);
  press ("ctrl+v");
  wait_for (STATUS, "No solution*");
  activate ("win.mode::play");
  wait_for (STATUS, "One solution*");
  press ("c c c");
  wait_for (CELL, "Row 1, column 3: blank, notes 1 2, mistake");
}

WINDOW_TEST (a_hint_ignores_a_pair_of_notes_and_offers_idle_eliminations_together)
{
  start_playing (
      "8.72.....9..3..82.1.2.8...6.8...43....1....5..2.51..48....962............1..5..83");
  wait_for_cursor (1, 2);
  press ("ctrl+3 Down Down ctrl+3 h");
  wait_for (STATUS, "Hint\nThe next digit takes *");
  press ("Escape a h");
  wait_for (STATUS, "Hint\n* easier eliminations are open*Pointing: *");
  click (BUTTON, "Remove These Notes");
  wait_for (STATUS, "Hint Applied*Pointing: *");
  press ("h");
  wait_for (STATUS, "Hint\nLook for this: *");
}
