/* No game goes missing: between windows, through corrections, or when the disk fails. */
#include "app/fixture.h"
#include "app/model/aids/progress.h"
#include "storage/folder.h"

static NfDocument *
open_file (void **state, NfWorkspace *workspace)
{
  g_autoptr (GFile) file = file_in (state, "puzzle.txt");

  if (!g_file_query_exists (file, NULL))
    assert_true (g_file_set_contents (g_file_peek_path (file), PUZZLE_EASY, -1, NULL));
  nf_document_open (workspace->document, origin_for (nf_loader_new_for_file (file)));
  settle (workspace->document);
  return workspace->document;
}

/* Enters the right digits of the first blank cells. */
static void
play (NfWorkspace *workspace, int moves)
{
  for (int cell = 0; cell < NF_CELLS && moves > 0; cell++)
    if (nf_game_grid (nf_document_get_game (workspace->document)).digits[cell] == 0)
      {
        enter (workspace, cell, SOLUTION_EASY[cell] - '0');
        moves--;
      }
  settle (workspace->document);
}

static int
count_digits (NfDocument *document)
{
  return nf_cells_count (nf_grid_filled_cells (&nf_document_get_game (document)->entries));
}

static guint
count_games (void)
{
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);

  return games->len;
}

static NfOrigin *
latest_game (void)
{
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);

  return nf_origin_new_for_kept_game (nf_kept_game_load (((NfKeptGame *) games->pdata[0])->id));
}

static void
note_loss (NfLoss *asked, NfLoss loss)
{
  *asked = loss;
}

/* What the document asks about when @origin is opened. Without one, it is closed. */
static NfLoss
leave (NfDocument *document, NfOrigin *origin)
{
  NfLoss asked = NF_LOSS_NONE;
  const gulong id = g_signal_connect_swapped (document, "ask", G_CALLBACK (note_loss), &asked);

  if (origin != NULL)
    nf_document_open (document, origin);
  else
    nf_document_close (document);
  settle (document);
  g_signal_handler_disconnect (document, id);
  return asked;
}

static void
pass_time (NfDocument *document, int seconds)
{
  NfStopwatch *stopwatch = nf_document_get_stopwatch (document);

  nf_stopwatch_set_seconds (stopwatch, nf_stopwatch_get_seconds (stopwatch) + seconds);
  settle (document);
}

static void
a_window_that_only_looks_takes_nothing_from_the_game (void **state)
{
  g_autoptr (NfWorkspace) first = workspace_for (NULL);
  g_autoptr (NfWorkspace) second = workspace_for (NULL);
  g_autoptr (NfWorkspace) later = workspace_for (NULL);

  open_file (state, first);
  play (first, 3);
  leave (second->document, latest_game ());
  play (first, 20);
  pass_time (second->document, 15);
  nf_aid_advance (NF_AID (review (second)));
  /* Nor does a slip of the finger in Clues, which is taken back. */
  nf_document_type (second->document, 78, 5);
  settle (second->document);
  nf_document_undo (second->document);
  assert_int_equal (leave (first->document, NULL), NF_LOSS_NONE);
  pass_time (second->document, 3);
  assert_int_equal (leave (second->document, NULL), NF_LOSS_NONE);
  assert_int_equal (count_digits (open_file (state, later)), 23);
  assert_int_equal (count_games (), 1);
}

static void
time_spent_only_thinking_is_kept (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  NfDocument *document = open_file (state, workspace);

  play (workspace, 1);
  pass_time (open_file (state, workspace), 7);
  assert_int_equal (nf_document_get_seconds (open_file (state, workspace)), 7);
  assert_int_equal (count_digits (document), 1);
}

static void
continuing_asks_about_unsaved_clues (void **state)
{
  g_autoptr (NfWorkspace) player = workspace_for (PUZZLE_EASY);
  g_autoptr (NfWorkspace) typist = workspace_for (NULL);

  play (player, 1);
  nf_document_type (typist->document, 0, 9);
  assert_int_equal (leave (typist->document, latest_game ()), NF_LOSS_CLUES);
  assert_int_equal (nf_document_get_puzzle (typist->document)->clues.digits[0], 9);
}

static void
a_game_goes_with_its_corrected_clues (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  NfDocument *document = open_file (state, workspace);

  play (workspace, 6);
  nf_document_type (document, 78, 5);
  begin_save (document, nf_document_get_origin (document)->file);
  settle (document);
  assert_int_equal (count_digits (open_file (state, workspace)), 6);
  assert_int_equal (nf_document_get_puzzle (document)->clues.digits[78], 5);
}

static void
a_discarded_correction_is_not_in_the_game (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  NfDocument *document = open_file (state, workspace);

  play (workspace, 6);
  nf_document_type (document, 2, 1);
  assert_int_equal (leave (document, nf_origin_new (&(NfPuzzle){ 0 }, NULL)), NF_LOSS_CLUES);
  nf_document_go_on (document, NF_LOSS_CLUES);
  assert_int_equal (count_digits (open_file (state, workspace)), 6);
}

/* It reads r1c4 as an entry, wrongly as 2, and misses the clue in r1c1. */
static NfOrigin *
picture (void)
{
  g_autoptr (NfLoader) loader = nf_loader_new_for_text ("", "photo");
  NfPictureReading *reading = g_new0 (NfPictureReading, 1);

  reading->straight = nf_picture_new (1, 1);
  reading->game.puzzle = puzzle_from_line (PUZZLE_EASY);
  reading->game.puzzle.clues.digits[0] = 0;
  reading->game.entries.digits[3] = 2;
  return nf_origin_new_for_picture (loader, 0, reading);
}

static void
a_picture_comes_back_with_its_corrections_and_its_game (void **state)
{
  for (int moves_before = 0; moves_before <= 6; moves_before += 6)
    {
      g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
      NfDocument *document = workspace->document;

      empty_state_folder (state);
      leave (document, picture ());
      for (int cell = 11; cell < 11 + moves_before; cell++)
        enter (workspace, cell + (cell == 16), 1);
      nf_document_type (document, 0, 5);
      play (workspace, 6 - moves_before);
      assert_int_equal (leave (document, picture ()), NF_LOSS_NONE);
      assert_int_equal (count_digits (document), 7);
      assert_int_equal (nf_document_get_puzzle (document)->clues.digits[0], 5);
    }
}

static void
a_pictures_entries_are_edited_as_entries (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  NfDocument *document = workspace->document;

  leave (document, picture ());
  nf_document_type (document, 3, 6);
  assert_int_equal (nf_document_undo (document), 3);
  assert_int_equal (nf_document_get_game (document)->entries.digits[3], 2);
  nf_document_type (document, 3, 0);
  nf_document_type (document, 3, 6);
  assert_int_equal (nf_document_get_game (document)->entries.digits[3], 6);
  assert_int_equal (nf_document_get_puzzle (document)->clues.digits[3], 0);
}

static void
an_unwritten_game_is_not_left_unasked (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  NfDocument *document = workspace->document;
  const NfPuzzle other = puzzle_from_line (PUZZLE_LONG_SEARCH);

  play (workspace, 1);

  NfOrigin *earlier = latest_game ();

  set_disk_broken (TRUE);
  play (workspace, 2);
  assert_int_equal (leave (document, earlier), NF_LOSS_GAME);
  nf_document_stay (document);

  nf_document_edit (document, &other);
  enter (workspace, 0, 9);
  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_document_undo (document);
  assert_int_equal (count_digits (document), 3);
  assert_int_equal (leave (document, NULL), NF_LOSS_GAME);
  nf_document_stay (document);

  set_disk_broken (FALSE);
  assert_int_equal (leave (document, NULL), NF_LOSS_NONE);
}

static void
an_entry_under_a_clue_comes_back (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  NfDocument *document = workspace->document;

  enter (workspace, 2, 4);
  nf_document_type (document, 2, 1);
  assert_int_equal (count_digits (document), 0);
  nf_document_type (document, 2, 0);
  assert_int_equal (count_digits (document), 1);

  nf_document_type (document, 2, 1);
  enter (workspace, 3, 6);
  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_document_undo (document);
  assert_int_equal (count_digits (document), 2);
}

static void
a_typed_puzzle_that_is_finished_is_listed (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);

  for (int cell = 0; cell < NF_CELLS; cell++)
    nf_document_type (workspace->document, cell, MAX (PUZZLE_EASY[cell] - '0', 0));
  play (workspace, NF_CELLS);
  assert_int_equal (leave (workspace->document, NULL), NF_LOSS_NONE);

  g_autoptr (NfOrigin) listed = latest_game ();

  assert_true (nf_game_is_finished (&listed->kept->state.game));
}

static void
each_playing_of_a_puzzle_is_listed_once (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);

  for (guint round = 1; round <= 2; round++)
    {
      NfDocument *document = open_file (state, workspace);

      play (workspace, NF_CELLS);
      begin_save (document, nf_document_get_origin (document)->file);
      settle (document);
      nf_document_undo (document);
      play (workspace, 1);
      assert_int_equal (count_games (), round);
    }
}

static void
a_move_made_before_the_game_is_found_goes_into_it (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);

  play (workspace, 3);
  nf_document_open (workspace->document, nf_origin_new (&puzzle, NULL));
  assert_int_equal (count_digits (workspace->document), 0);
  enter (workspace, 78, 5);
  settle (workspace->document);
  assert_int_equal (count_digits (workspace->document), 4);
  assert_int_equal (count_games (), 1);
}

static void
starting_again_starts_the_clock_again_until_it_is_undone (void **state)
{
  for (int moves = 3; moves <= 51; moves += 48)
    {
      g_autoptr (NfWorkspace) workspace = workspace_for (NULL);

      empty_state_folder (state);

      NfDocument *document = open_file (state, workspace);

      pass_time (document, 95);
      play (workspace, moves);
      nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_START_AGAIN });
      assert_int_equal (nf_document_get_seconds (open_file (state, workspace)), 0);
      nf_workspace_set_mode (workspace, NF_MODE_PLAY);
      nf_document_undo (document);
      assert_int_equal (nf_document_get_seconds (document), 95);
      settle (document);
    }
}

/* (transfer full) */
static GBytes *
read_game (const char *id)
{
  g_autofree char *folder = nf_kept_games_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, id, NF_KEPT_GAME_FILE, NULL);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
nothing_after_the_finish_changes_its_record (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  NfDocument *document = open_file (state, workspace);

  play (workspace, NF_CELLS);

  g_autoptr (NfOrigin) first = latest_game ();
  g_autoptr (GBytes) record = read_game (first->kept->id);

  nf_document_undo (document);
  pass_time (document, 30);
  play (workspace, 1);
  assert_int_equal (count_games (), 1);
  nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_START_AGAIN });
  play (workspace, 2);
  leave (document, nf_origin_new_for_kept_game (nf_kept_game_load (first->kept->id)));

  NfReviewer *reviewer = review (workspace);

  nf_reviewer_show_place (reviewer, 10);
  nf_reviewer_try_again (reviewer);
  assert_int_equal (count_digits (document), 10);
  pass_time (document, 30);
  assert_int_equal (count_games (), 2);
  enter (workspace, 78, 5);
  settle (document);
  assert_int_equal (count_games (), 3);
  leave (document, nf_origin_new_for_kept_game (nf_kept_game_load (first->kept->id)));
  nf_document_type (document, 0, 0);
  settle (document);
  nf_kept_games_tidy (NULL);

  g_autoptr (GBytes) later = read_game (first->kept->id);

  assert_true (later != NULL && g_bytes_equal (record, later));
}

static void
times_help_and_undone_mistakes_are_kept (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  NfDocument *document = open_file (state, workspace);

  pass_time (document, 5);
  enter (workspace, 2, 1);
  nf_document_undo (document);
  nf_document_redo (document);
  pass_time (document, 7);
  nf_document_undo (document);
  enter (workspace, 2, 4);
  /* Undo takes back no hint. */
  play (workspace, 1);
  nf_workspace_hint (workspace);
  nf_document_undo (document);
  enter (workspace, 78, 5);
  settle (document);

  g_autoptr (NfOrigin) origin = latest_game ();
  const NfHistory *history = origin->kept->history;
  const GArray *undone = nf_history_get_undone (history);

  assert_int_equal (nf_history_get_time (history, 1), 12);
  assert_int_equal (nf_history_get_help (history, 1), NF_HELP_HINT);
  assert_int_equal (undone->len, 1);
  assert_int_equal (g_array_index (undone, NfUndoneMistake, 0).made, 5);
  assert_int_equal (g_array_index (undone, NfUndoneMistake, 0).undone, 12);
}

static void
a_long_stall_is_what_to_learn_next (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);

  nf_progress_reset (workspace->settings);
  pass_time (open_file (state, workspace), 100);
  play (workspace, NF_CELLS);
  wait_until (workspace->stall_job == NULL);
  assert_true (nf_progress_has_trouble (workspace->settings, NF_TECHNIQUE_HIDDEN_SINGLE));

  nf_progress_reset (workspace->settings);
  review (workspace);
  assert_false (nf_progress_has_trouble (workspace->settings, NF_TECHNIQUE_HIDDEN_SINGLE));
}

static void
an_exercise_is_not_kept (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);

  leave (workspace->document,
         nf_origin_new_for_exercise (nf_exercise_make (NF_TECHNIQUE_POINTING, 1, NULL)));
  nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_COLOUR_CELL, .colour = 1 });
  assert_true (nf_document_can_undo (workspace->document));
  assert_int_equal (leave (workspace->document, NULL), NF_LOSS_NONE);
  assert_int_equal (count_games (), 0);
}

static void
count_opening (int *count, NfChanges changes)
{
  *count += changes != 0;
}

static void
opening_waits_for_a_save_and_signals_once (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  g_autoptr (GFile) file = file_in (state, "saved.csv");
  const NfPuzzle other = puzzle_from_line (PUZZLE_LONG_SEARCH);
  int count = 0;

  play (workspace, 1);
  g_signal_connect_swapped (workspace->document, "changed", G_CALLBACK (count_opening), &count);
  begin_save (workspace->document, file);
  leave (workspace->document, nf_origin_new (&other, "other"));
  assert_int_equal (count, 1);
  assert_null (nf_document_get_origin (workspace->document)->file);
  assert_false (nf_document_is_modified (workspace->document));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    keeping_test (a_window_that_only_looks_takes_nothing_from_the_game),
    keeping_test (time_spent_only_thinking_is_kept),
    keeping_test (continuing_asks_about_unsaved_clues),
    keeping_test (a_game_goes_with_its_corrected_clues),
    keeping_test (a_discarded_correction_is_not_in_the_game),
    keeping_test (a_picture_comes_back_with_its_corrections_and_its_game),
    keeping_test (a_pictures_entries_are_edited_as_entries),
    keeping_test (an_unwritten_game_is_not_left_unasked),
    keeping_test (an_entry_under_a_clue_comes_back),
    keeping_test (a_typed_puzzle_that_is_finished_is_listed),
    keeping_test (each_playing_of_a_puzzle_is_listed_once),
    keeping_test (a_move_made_before_the_game_is_found_goes_into_it),
    keeping_test (starting_again_starts_the_clock_again_until_it_is_undone),
    keeping_test (nothing_after_the_finish_changes_its_record),
    keeping_test (times_help_and_undone_mistakes_are_kept),
    keeping_test (a_long_stall_is_what_to_learn_next),
    keeping_test (an_exercise_is_not_kept),
    keeping_test (opening_waits_for_a_save_and_signals_once),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
