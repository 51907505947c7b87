#include "app/fixture.h"
#include "app/model/base/properties.h"
#include "app/model/runs/step-filter.h"
#include "app/model/runs/step-window.h"
#include "app/model/workspace/caption.h"

static void
wait_for_steps (NfPlayback *playback, guint64 steps)
{
  while (nf_playback_get_summary (playback)->steps < steps)
    {
      g_usleep (1000);
      nf_playback_advance (playback, 1);
    }
}

static void
solving_ends_on_the_solution (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  NfScene scene;

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  wait_until (nf_playback_get_frame (workspace->playback)->index == 3731 + 3680);
  nf_workspace_compose_scene (workspace, &scene);
  assert_string_equal (nf_grid_to_line (&scene.position.grid).text, SOLUTION_EASY);
  assert_int_equal (nf_cells_count (scene.guesses), 0);
  assert_null (workspace->shown_step->step);

  nf_playback_seek (workspace->playback, 3731 + 3680);
  nf_workspace_compose_scene (workspace, &scene);
  assert_int_equal (nf_cells_count (scene.guesses), 51);

  const guint64 most = nf_scene_get_max_heat (&scene);

  nf_playback_seek (workspace->playback, 8);
  nf_workspace_compose_scene (workspace, &scene);
  assert_true (most > 100);
  assert_int_equal (nf_scene_get_max_heat (&scene), most);
}

static void
watching_keeps_to_the_speed (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  NfPlayback *playback = workspace->playback;
  const gint64 tick = G_USEC_PER_SEC / 8;

  g_settings_set_uint (workspace->settings, "speed", 2);
  start_run (workspace, NF_STRATEGY_NAKED_SINGLES, NF_START_WATCHING);
  wait_until (!nf_playback_is_running (playback));
  for (int i = 1; i <= 25; i++)
    nf_playback_advance (playback, i * tick);
  assert_int_equal (nf_playback_get_frame (playback)->index, 1 + 3 * 2);

  g_settings_set_uint (workspace->settings, "speed", 1000000);
  nf_playback_advance (playback, 26 * tick);
  nf_playback_advance (playback, 27 * tick);
  assert_int_equal (nf_playback_get_frame (playback)->index, 51);
  assert_false (playback->playing);
  nf_playback_set_playing (playback, TRUE);
  assert_int_equal (nf_playback_get_frame (playback)->index, 1);
  nf_playback_seek (playback, 0);
  nf_playback_set_playing (playback, TRUE);
  assert_int_equal (nf_playback_get_frame (playback)->index, 1);
}

static void
a_stopped_search_says_so_and_can_be_browsed (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_ENDLESS);
  NfPlayback *playback = workspace->playback;

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  wait_for_steps (playback, 1000);
  nf_playback_stop (playback);
  wait_until (!nf_playback_is_running (playback) && workspace->assessment->verdict != NULL);

  g_autofree char *status = nf_workspace_describe_run (workspace);
  assert_contains (status, "Stopped after");
  assert_contains (status, "no solution");
  nf_playback_seek (playback, 999);
  nf_playback_step (playback, -1000);
  wait_until (nf_playback_get_frame (playback)->index == 0);
  assert_null (nf_playback_get_frame (playback)->step);
}

static void
count_jump (int *jumps)
{
  ++*jumps;
}

static void
quick_moves_add_up_until_a_seek (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  NfPlayback *playback = workspace->playback;
  int jumps = 0;

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  wait_until (!nf_playback_is_running (playback));
  g_signal_connect_swapped (playback, "jumped", G_CALLBACK (count_jump), &jumps);

  NfRun *run = playback->run;
  const guint64 first = nf_run_find_jump (run, 0, NF_JUMP_NEXT_BACKTRACK, NULL);
  const guint64 second = nf_run_find_jump (run, first + 20, NF_JUMP_NEXT_BACKTRACK, NULL);

  nf_playback_seek (playback, 0);
  nf_playback_jump (playback, NF_JUMP_PREVIOUS_BACKTRACK);
  nf_playback_jump (playback, NF_JUMP_NEXT_BACKTRACK);
  nf_playback_step (playback, 20);
  nf_playback_jump (playback, NF_JUMP_NEXT_BACKTRACK);
  nf_playback_step (playback, -1);
  assert_int_equal (playback->target, 0);
  wait_until (jumps == 3);
  assert_int_equal (playback->target, second - 1);

  nf_playback_jump (playback, NF_JUMP_NEXT_BACKTRACK);
  nf_playback_step (playback, 20);
  nf_playback_seek (playback, 0);
  nf_playback_jump (playback, NF_JUMP_NEXT_BACKTRACK);
  wait_until (jumps == 4);
  assert_int_equal (playback->target, first);
}

static void
a_superseded_run_leaves_no_trace (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_ENDLESS);
  const NfPuzzle easy = puzzle_from_line (PUZZLE_EASY);

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  g_autoptr (NfRun) first = nf_run_ref (workspace->playback->run);
  wait_for_steps (workspace->playback, 1000);
  nf_playback_jump (workspace->playback, NF_JUMP_PREVIOUS_BACKTRACK);

  nf_document_edit (workspace->document, &easy);
  assert_int_equal (workspace->mode, NF_MODE_EDIT);
  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  nf_playback_set_strategy (workspace->playback, NF_STRATEGY_HIDDEN_SINGLES);
  wait_until (nf_run_get_summary (first).result == NF_RESULT_STOPPED
              && !nf_playback_is_running (workspace->playback));
  assert_int_equal (nf_playback_get_frame (workspace->playback)->counts.deductions, 51);
  assert_int_equal (nf_playback_get_summary (workspace->playback)->counts.guesses, 0);
}

/* Neither a job under way nor another model may keep any of them alive. */
static void
assert_finalizes (NfWorkspace *workspace)
{
  gpointer models[] = { workspace->messages,     workspace->shown_step, workspace->pen,
                        workspace->alternatives, workspace->playback,   workspace->assessment,
                        workspace->document };

  for (gsize i = 0; i < G_N_ELEMENTS (models); i++)
    g_object_ref (models[i]);
  g_assert_finalize_object (workspace);
  for (gsize i = 0; i < G_N_ELEMENTS (models); i++)
    g_assert_finalize_object (models[i]);
}

static void
dropping_a_workspace_stops_its_solver (void **state)
{
  NfWorkspace *workspace = workspace_for (PUZZLE_ENDLESS);

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  g_autoptr (NfRun) run = nf_run_ref (workspace->playback->run);
  nf_workspace_open_alternatives (workspace);
  assert_finalizes (workspace);
  wait_until (nf_run_get_summary (run).result == NF_RESULT_STOPPED);
}

/* (transfer full): an action whose being enabled follows @property, as a view would. */
static GAction *
follow (gpointer model, const char *property)
{
  GSimpleAction *action = g_simple_action_new ("follower", NULL);

  nf_bind (model, property, action, "enabled");
  return G_ACTION (action);
}

static void
assert_mode_keeps_its_promise (NfWorkspace *workspace)
{
  NfScene scene;

  if (workspace->mode == NF_MODE_EXPLAIN)
    assert_non_null (workspace->playback->run);
  if (workspace->mode == NF_MODE_EDIT)
    assert_null (workspace->shown_step->step);
  nf_workspace_compose_scene (workspace, &scene);
  assert_int_equal (nf_cells_count (scene.clues), 30);
}

static void
advance_hint (NfWorkspace *workspace)
{
  nf_workspace_hint (workspace);
  wait_until (workspace->aid == NULL || get_hint (workspace)->stage != NF_HINT_THINKING);
}

static void
enter_mode (NfWorkspace *workspace, NfMode mode)
{
  switch (mode)
    {
    case NF_MODE_EDIT:
    case NF_MODE_COMPARE:
      nf_workspace_set_mode (workspace, mode);
      break;
    case NF_MODE_PLAY:
      nf_workspace_set_mode (workspace, mode);
      while (workspace->shown_step->step == NULL)
        advance_hint (workspace);
      break;
    case NF_MODE_EXPLAIN:
      nf_workspace_explain (workspace, FALSE, NF_START_SOLVING);
      wait_until (!nf_playback_is_running (workspace->playback));
      nf_playback_seek (workspace->playback, 1);
      break;
    }
}

static void
every_mode_leads_to_every_other (void **state)
{
  static const NfMode tour[] = { NF_MODE_EDIT,    NF_MODE_PLAY, NF_MODE_PLAY, NF_MODE_EXPLAIN,
                                 NF_MODE_EXPLAIN, NF_MODE_PLAY, NF_MODE_EDIT, NF_MODE_EXPLAIN,
                                 NF_MODE_EDIT,    NF_MODE_PLAY };
  NfWorkspace *workspace = workspace_for (PUZZLE_EASY);
  g_autoptr (GSimpleAction) hinting = g_simple_action_new ("hinting", NULL);
  gboolean explained = FALSE;

  nf_workspace_bind_mode (workspace, NF_MODE_PLAY, hinting, "enabled");
  g_signal_connect (workspace, "scene-changed", G_CALLBACK (assert_mode_keeps_its_promise), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tour); i++)
    {
      const NfMode mode = tour[i];

      enter_mode (workspace, mode);
      assert_int_equal (workspace->mode, mode);
      assert_int_equal (g_action_get_enabled (G_ACTION (hinting)), mode == NF_MODE_PLAY);
      explained |= mode == NF_MODE_EXPLAIN;
      assert_int_equal (workspace->playback->run != NULL, explained);
      assert_int_equal (workspace->shown_step->step != NULL, mode != NF_MODE_EDIT);
    }
  assert_finalizes (workspace);
}

static void
an_edit_ends_a_hint_and_reaches_what_is_bound (void **state)
{
  NfWorkspace *workspace = workspace_for (PUZZLE_EASY);
  g_autoptr (GAction) undo = follow (workspace->document, "can-undo");
  g_autoptr (GAction) flip = follow (workspace, "can-flip");

  enter_mode (workspace, NF_MODE_PLAY);
  assert_false (g_action_get_enabled (undo));
  assert_false (g_action_get_enabled (flip));
  nf_document_edit (workspace->document, &(NfPuzzle){ .clues.digits[0] = 1 });
  assert_int_equal (workspace->mode, NF_MODE_EDIT);
  assert_true (g_action_get_enabled (undo));
  wait_until (g_action_get_enabled (flip));
  nf_workspace_explain (workspace, FALSE, NF_START_WATCHING);
  assert_false (g_action_get_enabled (flip));
  assert_finalizes (workspace);
}

static void
the_verdict_is_of_the_latest_edit (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);

  wait_until (nf_assessment_get_rating (workspace->assessment) != NULL);
  nf_document_type (workspace->document, 2, 1);
  assert_null (workspace->assessment->verdict);
  assert_null (nf_assessment_get_rating (workspace->assessment));
  nf_document_type (workspace->document, 2, 5);
  wait_until (workspace->assessment->verdict != NULL);
  assert_int_equal (workspace->assessment->verdict->kind, NF_VERDICT_CLASH);
}

static int
count_filled (const NfWorkspace *workspace)
{
  NfScene scene;

  nf_workspace_compose_scene (workspace, &scene);
  return nf_cells_count (nf_grid_filled_cells (&scene.position.grid));
}

static void
a_hint_gives_its_step_away_in_stages (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);

  advance_hint (workspace);
  assert_int_equal (get_hint (workspace)->stage, NF_HINT_NAME);
  advance_hint (workspace);
  assert_int_equal (count_filled (workspace), 30);
  advance_hint (workspace);
  assert_int_equal (count_filled (workspace), 31);

  for (int i = 0; i < 50 * 4 + 1; i++)
    advance_hint (workspace);
  assert_true (nf_document_is_finished (workspace->document));
  assert_int_equal (nf_history_get_index (nf_document_get_history (workspace->document)), 51);
  assert_false (nf_document_is_modified (workspace->document));
}

static void
there_is_no_hint_without_a_solution (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_ENDLESS);

  advance_hint (workspace);
  assert_int_equal (get_hint (workspace)->stage, NF_HINT_NO_STEP);

  g_autofree char *text = nf_workspace_get_text (workspace);

  assert_contains (text, "no solution");
}

static void
alternatives_never_rest_on_a_guess (void **state)
{
  NfWorkspace *workspace = workspace_for (PUZZLE_EASY);
  g_autoptr (GAction) possible = follow (workspace, "can-open-alternatives");

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  wait_until (!nf_playback_is_running (workspace->playback));
  nf_playback_seek (workspace->playback, 2);
  assert_false (g_action_get_enabled (possible));
  nf_workspace_open_alternatives (workspace);
  assert_false (nf_alternatives_is_open (workspace->alternatives));

  nf_playback_seek (workspace->playback, 1);
  assert_true (g_action_get_enabled (possible));
  nf_workspace_open_alternatives (workspace);
  wait_until (workspace->alternatives->steps != NULL);
  nf_alternatives_choose (workspace->alternatives, workspace->alternatives->steps->pdata[0]);
  assert_true (nf_step_is_single (workspace->shown_step->step));
  assert_int_equal (count_filled (workspace), 31);

  nf_alternatives_close (workspace->alternatives);
  assert_int_equal (workspace->shown_step->step->kind, NF_STEP_GUESS);
  nf_workspace_open_alternatives (workspace);
  nf_playback_step (workspace->playback, 1);
  assert_false (nf_alternatives_is_open (workspace->alternatives));
  assert_finalizes (workspace);
}

static void
assert_row_is_step (NfStepWindow *window, NfRun *run, guint64 number)
{
  g_autoptr (NfStepItem) item =
      g_list_model_get_item (G_LIST_MODEL (window), nf_step_window_reveal (window, number));
  g_auto (NfFrame) frame = { 0 };

  assert_int_equal (item->number, number);
  wait_until (item->step != NULL);
  assert_true (nf_run_read_frame (run, number, &frame, NULL));
  assert_int_equal (item->step->kind, frame.step->kind);
  assert_memory_equal (&item->step->place, &frame.step->place, sizeof frame.step->place);
}

static void
assert_only_adds_or_removes (GListModel *model, guint position, guint removed, guint added)
{
  assert_true (removed == 0 || added == 0);
}

static void
pick_first_alternative (NfWorkspace *workspace)
{
  nf_workspace_open_alternatives (workspace);
  wait_until (workspace->alternatives->steps != NULL);
  nf_alternatives_choose (workspace->alternatives, workspace->alternatives->steps->pdata[0]);
}

static void
a_deduction_is_taken_from_a_search_only_before_it_backtracks (void **state)
{
  NfWorkspace *workspace = workspace_for (PUZZLE_EASY);
  NfPlayback *playback = workspace->playback;
  g_autoptr (GAction) possible = follow (workspace->alternatives, "can-take");

  start_run (workspace, NF_STRATEGY_BACKTRACKING, NF_START_SOLVING);
  wait_until (!nf_playback_is_running (playback));
  nf_playback_seek (playback, 2271);
  pick_first_alternative (workspace);
  assert_false (g_action_get_enabled (possible));

  nf_playback_seek (playback, 1);
  pick_first_alternative (workspace);
  assert_true (g_action_get_enabled (possible));
  nf_playback_take_step (playback, workspace->alternatives->chosen);
  wait_until (nf_playback_get_taken_step (playback) == 1);
  assert_int_equal (playback->strategy, NF_STRATEGY_LOGIC);
  assert_int_equal (nf_playback_get_summary (playback)->steps, 51);

  nf_playback_undo_taken_step (playback);
  assert_int_equal (playback->strategy, NF_STRATEGY_BACKTRACKING);
  assert_int_equal (nf_playback_get_summary (playback)->steps, 3731 + 3680);
  assert_finalizes (workspace);
}

static void
steps_are_filtered_by_place_and_digit (void **state)
{
  static const struct
  {
    const char *text;
    gboolean matches;
  } cases[] = {
    { "", TRUE },     { "r4c2", TRUE },  { "R4C2 7", TRUE },  { "7", TRUE },
    { "ｒ４", TRUE }, { "b4", TRUE },    { "r4c", TRUE },     { "r1c1, c2", TRUE },
    { "4", FALSE },   { "r2c4", FALSE }, { "r4c2=6", FALSE }, { "b5", FALSE },
  };
  g_autoptr (NfStep) step = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_POINTING);
  NfStepFilter filter;

  step->eliminate.in[3 * NF_SIDE + 1] = nf_digit_bit (7);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_true (nf_step_filter_parse (cases[i].text, &filter));
      assert_int_equal (nf_step_filter_matches (&filter, step), cases[i].matches);
    }
  assert_false (nf_step_filter_parse ("r0", &filter));
  assert_false (nf_step_filter_parse ("wing", &filter));
}

static void
the_list_slides_to_any_step (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_LONG_SEARCH);
  const guint64 steps = 30 * NF_STEP_WINDOW_ROWS + 7;
  g_autoptr (NfRun) run = nf_run_new (&puzzle, NF_STRATEGY_BACKTRACKING);
  g_autoptr (NfStepWindow) window = g_object_new (NF_TYPE_STEP_WINDOW, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  nf_run_execute (run, steps, NULL);
  g_signal_connect (window, "items-changed", G_CALLBACK (assert_only_adds_or_removes), NULL);
  nf_step_window_set_run (window, run);
  nf_step_window_grow (window, 5);
  assert_row_is_step (window, run, 5);
  nf_step_window_grow (window, steps);
  assert_row_is_step (window, run, 6);
  assert_row_is_step (window, run, steps);
  for (int i = 0; i < 40; i++)
    assert_row_is_step (window, run, g_rand_int_range (rand, 1, (gint32) steps));
  assert_row_is_step (window, run, 1);
  assert_int_equal (g_list_model_get_n_items (G_LIST_MODEL (window)), NF_STEP_WINDOW_ROWS);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    keeping_test (solving_ends_on_the_solution),
    keeping_test (watching_keeps_to_the_speed),
    keeping_test (a_stopped_search_says_so_and_can_be_browsed),
    keeping_test (quick_moves_add_up_until_a_seek),
    keeping_test (a_superseded_run_leaves_no_trace),
    keeping_test (dropping_a_workspace_stops_its_solver),
    keeping_test (every_mode_leads_to_every_other),
    keeping_test (an_edit_ends_a_hint_and_reaches_what_is_bound),
    keeping_test (the_verdict_is_of_the_latest_edit),
    keeping_test (a_hint_gives_its_step_away_in_stages),
    keeping_test (there_is_no_hint_without_a_solution),
    keeping_test (alternatives_never_rest_on_a_guess),
    keeping_test (a_deduction_is_taken_from_a_search_only_before_it_backtracks),
    keeping_test (steps_are_filtered_by_place_and_digit),
    keeping_test (the_list_slides_to_any_step),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
