/* The game in a workspace: how it follows the clues, what its hints show, and its clock. */
#include "app/fixture.h"
#include "diagnosis/mistakes.h"

/* Singles run out early, and a Two-String Kite leads on, though Pointings are open. */
#define PUZZLE_POINTING                                                                            \
  "..72.....9..3..82.....8...6.8...43....1....5..2.51..48....962............1..5..83"

static guint
count_moves (NfWorkspace *workspace)
{
  return nf_history_get_index (nf_document_get_history (workspace->document));
}

static NfPuzzle
puzzle_from (const char *line)
{
  NfPuzzle puzzle = { 0 };

  assert_true (nf_grid_from_line (&puzzle.clues, line));
  return puzzle;
}

static void
corrections_of_the_clues_are_one_move (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  const NfPuzzle other = puzzle_from (PUZZLE_POINTING);

  enter (workspace, 2, 4);
  nf_document_type (workspace->document, 2, 1);
  assert_int_equal (workspace->mode, NF_MODE_EDIT);
  nf_document_undo (workspace->document);
  nf_document_type (workspace->document, 3, 6);
  nf_document_type (workspace->document, 5, 8);
  nf_workspace_set_mode (workspace, NF_MODE_PLAY);
  assert_int_equal (count_moves (workspace), 2);
  assert_int_equal (nf_document_get_game (workspace->document)->entries.digits[2], 4);

  nf_document_undo (workspace->document);
  assert_int_equal (workspace->mode, NF_MODE_PLAY);
  assert_false (nf_document_is_modified (workspace->document));

  nf_document_edit (workspace->document, &other);
  assert_false (nf_game_has_work (nf_document_get_game (workspace->document)));
}

static void
digits_typed_after_the_last_row_are_suspected (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  const NfLaterDigits *later = &workspace->assessment->later;

  /* With all of the first row and of the last, there is one solution long before the end. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (PUZZLE_EASY[cell] != '.' || cell < NF_SIDE || cell >= NF_CELLS - NF_SIDE)
      nf_document_type (workspace->document, cell, SOLUTION_EASY[cell] - '0');
  nf_document_type (workspace->document, 13, 3);
  nf_document_type (workspace->document, 11, 2);
  nf_document_type (workspace->document, 12, 5);
  wait_until (later->count > 0);
  assert_int_equal (later->count, 3);
  assert_int_equal (g_array_index (workspace->assessment->verdict->fixes, NfFix, 0).edits[0].cell,
                    11);

  nf_workspace_make_entries (workspace);

  const NfGameState right =
      nf_mistakes_state_before (nf_document_get_history (workspace->document));

  nf_document_move_to (workspace->document, &right);
  assert_true (
      nf_cells_equal (nf_grid_filled_cells (&nf_document_get_game (workspace->document)->entries),
                      nf_cells_of (13)));
}

static int
count_marks_on_show (NfWorkspace *workspace)
{
  NfScene scene;

  nf_workspace_compose_scene (workspace, &scene);
  return nf_candidates_count (&scene.position.candidates);
}

static const NfStep *
show_next_step (NfWorkspace *workspace)
{
  nf_workspace_hint (workspace);
  wait_until (get_hint (workspace)->stage == NF_HINT_NAME);
  nf_workspace_hint (workspace);
  nf_workspace_hint (workspace);
  return workspace->shown_step->step;
}

static void
a_hint_lends_its_marks_and_waits_to_be_carried_out (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_POINTING);

  while (nf_step_is_single (show_next_step (workspace)))
    {
      assert_int_equal (count_marks_on_show (workspace), 0);
      nf_hint_apply (get_hint (workspace));
    }
  assert_true (count_marks_on_show (workspace) > 0);
  assert_false (nf_game_has_notes (nf_document_get_game (workspace->document)));

  nf_workspace_end_help (workspace);
  nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_FILL_NOTES });

  /* The Pointings are offered the first time only. */
  nf_workspace_hint (workspace);
  wait_until (get_hint (workspace)->stage == NF_HINT_ASIDES);
  nf_workspace_end_help (workspace);

  const NfCandidateSet doomed = show_next_step (workspace)->eliminate;

  assert_int_equal (workspace->shown_step->step->technique, NF_TECHNIQUE_TWO_STRING_KITE);
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&doomed))
    {
      assert_int_equal (get_hint (workspace)->stage, NF_HINT_STEP);
      nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_TOGGLE_NOTE,
                                               .cell = cell,
                                               .digit = nf_digits_first (doomed.in[cell]) });
    }
  assert_int_equal (get_hint (workspace)->stage, NF_HINT_DONE_BY_HAND);
  nf_document_undo (workspace->document);
  assert_null (workspace->aid);
}

static void
correcting_a_clue_gives_back_the_notes_that_it_kept_out (void **state)
{
  NfPuzzle puzzle = puzzle_from (PUZZLE_EASY);
  const NfPuzzle right = puzzle;

  puzzle.clues.digits[0] = 2;

  g_autoptr (NfWorkspace) workspace = workspace_for (nf_grid_to_line (&puzzle.clues).text);
  NfDocument *document = workspace->document;

  nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_FILL_NOTES });

  const NfGame filled = *nf_document_get_game (document);

  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_document_edit (document, &right);
  assert_true (nf_digits_has (nf_document_get_game (document)->notes.in[2], 2));
  assert_false (nf_mistakes_exist (nf_document_get_mistakes (document)));
  nf_document_undo (document);
  assert_true (nf_game_equal (nf_document_get_game (document), &filled));
}

static void
one_aid_takes_the_place_of_another (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_TWO_SOLUTIONS);
  NfAid *hint;

  nf_workspace_hint (workspace);
  hint = NF_AID (get_hint (workspace));
  g_object_add_weak_pointer (G_OBJECT (hint), (gpointer *) &hint);
  nf_workspace_check (workspace);
  assert_null (hint);
  assert_true (nf_workspace_end_help (workspace));
  assert_false (nf_workspace_end_help (workspace));
}

static void
explain_follows_the_game_that_it_started_from (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);

  enter (workspace, 2, 4);
  nf_workspace_explain (workspace, TRUE, NF_START_PAUSED);
  enter (workspace, 3, 6);
  enter (workspace, 5, 9); /* a mistake */
  nf_workspace_set_mode (workspace, NF_MODE_EXPLAIN);

  const NfGrid *start = &nf_run_get_puzzle (workspace->playback->run)->clues;

  assert_true (workspace->explains_game);
  assert_memory_equal (nf_grid_to_line (start).text, "53467....", NF_SIDE);
}

static void
the_clock_runs_only_in_play_and_in_use (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);

  for (NfMode mode = 0; mode < NF_MODES; mode++)
    for (int attended = TRUE; attended >= FALSE; attended--)
      {
        nf_workspace_set_mode (workspace, mode);
        nf_document_set_attended (workspace->document, attended);
        assert_int_equal (nf_stopwatch_is_running (nf_document_get_stopwatch (workspace->document)),
                          attended && mode == NF_MODE_PLAY);
      }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    keeping_test (corrections_of_the_clues_are_one_move),
    keeping_test (digits_typed_after_the_last_row_are_suspected),
    keeping_test (a_hint_lends_its_marks_and_waits_to_be_carried_out),
    keeping_test (correcting_a_clue_gives_back_the_notes_that_it_kept_out),
    keeping_test (the_clock_runs_only_in_play_and_in_use),
    keeping_test (one_aid_takes_the_place_of_another),
    keeping_test (explain_follows_the_game_that_it_started_from),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
