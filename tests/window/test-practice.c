/* New puzzles, and practice. */
#include "app/model/aids/progress.h"
#include "app/window/window.h"
#include "core/proof.h"
#include "generate/exercise.h"
#include "storage/kept-game.h"
#include "window/harness.h"

static NfWorkspace *
get_workspace (void)
{
  return nf_window_get_workspace (NF_WINDOW (get_front_window ()));
}

static guint
count_kept_games (void)
{
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);

  return games->len;
}

static gboolean
is_symmetric (void)
{
  const NfGrid *clues = &nf_document_get_puzzle (get_workspace ()->document)->clues;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((clues->digits[cell] == 0) != (clues->digits[NF_CELLS - 1 - cell] == 0))
      return FALSE;
  return TRUE;
}

WINDOW_TEST (a_new_puzzle_is_made_by_level_or_technique)
{
  launch (NULL, NULL);

  /* With no turn of the main loop between, so that it cannot be ready yet. */
  g_action_group_activate_action (G_ACTION_GROUP (get_front_window ()), "generate",
                                  g_variant_new_string ("easy"));
  g_action_group_activate_action (G_ACTION_GROUP (get_front_window ()), "escape", NULL);
  click (ROW, "New Puzzle…");
  wait_for_window ("New Puzzle");
  assert_non_null (find (WINDOW, "Untitled Puzzle – Ninefold"));
  click (ROW, "Hard");
  wait_for_window ("Hard Puzzle – Ninefold");
  wait_for (STATUS, "One solution*Hard");
  wait_for (BUTTON, "Check");
  assert_true (is_symmetric ());

  /* A game is kept, so it makes way unasked. */
  press ("ctrl+1");
  WAIT_UNTIL (count_kept_games () == 1);
  activate ("win.generate::x-wing");
  wait_for_window ("X-Wing Puzzle – Ninefold");
  press ("alt+c");
  click (BUTTON, "Show the Hardest Technique");
  wait_for (ANY, "*its hardest step is X-Wing*");
  assert_true (is_symmetric ());

  press ("9 9 F2");
  wait_for_window ("New Puzzle");
  wait_for (LABEL, "Last time");
  click (ROW, "Symmetric Clues");
  assert_false (g_settings_get_boolean (get_settings (), "symmetric-clues"));
  click (ROW, "X-Wing");
  answer ("Save Changes?", "Cancel");
  wait_for_window ("• X-Wing Puzzle – Ninefold");

  activate ("win.generate::squirmbag");
  wait_for_text ("*neither a level nor a technique*");
  answer ("Could Not Make a Puzzle", "Close");
  wait_for_window ("• X-Wing Puzzle – Ninefold");

  activate ("win.generate::easy");
  answer ("Save Changes?", "Discard");
  wait_for_window ("Easy Puzzle – Ninefold");

  press ("F2");
  click (ROW, "For a Technique…");
  wait_for_window ("Learn");
  click (ROW, "Sue de Coq");
  click (BUTTON, "Whole Puzzle");
  wait_for_window ("Sue de Coq Puzzle – Ninefold");
  wait_for (STATUS, "One solution*");
  assert_int_equal (count (WINDOW, "*"), 1);
}

static const NfExercise *
get_exercise (void)
{
  return nf_document_get_exercise (get_workspace ()->document);
}

/* The last, so that where there are several instances it is not the one that Show explains. */
static NfCandidate
find_removal (NfAttemptOutcome wanted)
{
  const NfExercise *exercise = get_exercise ();
  NfStep *step;

  for (int cell = NF_CELLS - 1; cell >= 0; cell--)
    NF_FOR_EACH_DIGIT (digit, exercise->position.candidates.in[cell])
      {
        const NfAttempt attempt = { .candidate = { .cell = cell, .digit = digit } };

        if (exercise->position.grid.digits[cell] == 0
            && nf_exercise_judge (attempt, &exercise->position, &exercise->solution,
                                  exercise->steps, &step)
                   == wanted)
          return attempt.candidate;
      }
  g_assert_not_reached ();
}

static void
go_to_cell (int cell)
{
  g_autofree char *move =
      g_strdup_printf ("win.move-cursor((%d, %d))", cell / NF_SIDE, cell % NF_SIDE);

  activate ("win.move-cursor((-9, -9))");
  activate (move);
}

static void
press_in_cell (NfCandidate candidate)
{
  go_to_cell (candidate.cell);
  press ((char[]){ (char) ('0' + candidate.digit), '\0' });
  handle_events ();
}

static void
click_cells (NfCellSet cells)
{
  NF_FOR_EACH_CELL (cell, cells)
    {
      g_autofree char *name =
          g_strdup_printf ("Row %d, column %d:*", cell / NF_SIDE + 1, cell % NF_SIDE + 1);

      click (CELL, name);
    }
}

static void
click_node (NfNode node)
{
  click_cells (node.cells);
  click (BUTTON, (char[]){ (char) ('0' + node.digit), '\0' });
}

/* The last, so that where there are several it is not the one that Show explains. */
static const NfStep *
get_last_step (void)
{
  return get_exercise ()->steps->pdata[get_exercise ()->steps->len - 1];
}

static NfCandidate
get_target (const NfStep *step)
{
  const int cell = nf_cells_first (nf_candidates_cells (&step->eliminate));

  return (NfCandidate){ cell, nf_digits_first (step->eliminate.in[cell]) };
}

static void
show_pattern_by_keys (const NfStep *step)
{
  NF_FOR_EACH_CELL (cell, nf_step_pattern_cells (step, &get_exercise ()->position))
    {
      go_to_cell (cell);
      press ("space");
      WAIT_UNTIL (nf_cells_has (get_workspace ()->pen->selection, cell));
    }
  press ("Return");
}

static void
go_to_next_exercise (void)
{
  press ("Return");
  wait_for (STATUS, "Select the cells*");
}

WINDOW_TEST (exercises_are_answered_hinted_and_counted)
{
  g_settings_set_value (get_settings (), "solved-unaided",
                        g_variant_new_parsed ("{'naked-pair': uint32 2, 'squirmbag': 7}"));
  launch (NULL, NULL);
  click (ROW, "Learn…");
  wait_for_window ("Learn");
  assert_true (is_selected (ROW, "Naked Pair"));
  wait_for (LABEL, "2 solved unaided");
  press ("alt+p");
  wait_for_window ("Practice – Ninefold");
  wait_for (STATUS, "Select the cells that make the pattern.");
  assert_int_equal (get_exercise ()->technique, NF_TECHNIQUE_NAKED_PAIR);

  const NfGame start = *nf_document_get_game (get_workspace ()->document);

  press_in_cell (find_removal (NF_ATTEMPT_WRONG));
  wait_for (STATUS, "Wrong: r?c? has to keep its ?.*");
  press ("Delete a g");
  show_pattern_by_keys (get_last_step ());
  wait_for (STATUS, "That holds. Now remove a note*");
  press ("Return");
  press_in_cell (find_removal (NF_ATTEMPT_TRUE_OTHERWISE));
  wait_for (STATUS, "True, but what you showed does not prove it.*");
  press_in_cell (get_target (get_last_step ()));
  wait_for (STATUS, "Right.");
  assert_true (nf_game_equal (&start, nf_document_get_game (get_workspace ()->document)));

  go_to_next_exercise ();
  assert_false (nf_game_equal (&start, nf_document_get_game (get_workspace ()->document)));
  press ("h");
  wait_for (STATUS, "Start in *");
  press ("h");
  wait_for (STATUS, "It is made of r?c? and r?c?.");
  assert_int_equal (count (CELL, "*Yellow*"), 2);
  press ("h");
  wait_for (STATUS, "There is a move in r?c?.");
  click (BUTTON, "Show");
  wait_for (STATUS, "*Pair\n*");

  /* A lucky guess is not yet an answer, and the wrong cells do not make it one. */
  go_to_next_exercise ();
  press_in_cell (get_target (get_last_step ()));
  wait_for (STATUS, "Now show why*the pattern.");
  wait_for (BUTTON, "Next");
  press ("space");
  wait_for (STATUS, "Now show why*choose Done.");
  wait_for (BUTTON, "Done");
  press ("Return");
  wait_for (STATUS, "Those cells make no such pattern*");
  press ("Delete");
  wait_for (STATUS, "Select the cells*");
  show_pattern_by_keys (get_last_step ());
  wait_for (STATUS, "Right.");
  assert_int_equal (nf_progress_get (get_settings (), NF_TECHNIQUE_NAKED_PAIR), 2);

  go_to_next_exercise ();
  press_in_cell (find_removal (NF_ATTEMPT_TRUE_OTHERWISE));
  wait_for (STATUS, "True, r?c? is not ?, but that needs another technique.*");
  click_cells (nf_step_pattern_cells (get_last_step (), &get_exercise ()->position));
  click (BUTTON, "Done");
  wait_for (STATUS, "That holds.*");
  press_in_cell (get_target (get_last_step ()));
  wait_for (STATUS, "Right, and unaided.");
  wait_for (LABEL, "Exercise");
  wait_for (LABEL, "3 solved unaided");
  wait_for (BUTTON, "Learn Next: X-Wing");

  activate ("win.practise::hidden-single");
  wait_for (STATUS, "Enter a digit*");
  press ("k space Escape");
  wait_for (CELL, "*Yellow*");
  press_in_cell (nf_step_placed (get_exercise ()->steps->pdata[0]));
  wait_for (STATUS, "Right, and unaided.");
  assert_int_equal (count_kept_games (), 0);

  g_autoptr (GVariant) stored = g_settings_get_value (get_settings (), "solved-unaided");
  g_autofree char *text = g_variant_print (stored, FALSE);

  assert_string_equal (text, "{'squirmbag': 7, 'naked-pair': 3, 'hidden-single': 1}");
  activate ("win.choose-practice");
  wait_for_window ("Learn");
  wait_for (LABEL, "✓ 3");
  click (BUTTON, "Reset Progress…");
  answer ("Reset Your Progress?", "Reset");
  wait_for_no (LABEL, "✓ 3");
  assert_int_equal (nf_progress_suggest (get_settings ()), NF_TECHNIQUE_FULL_HOUSE);
}

static void
click_links (const NfStep *step)
{
  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      click_node (nf_step_get_link (step, i)->node);
      wait_for (STATUS, i % 2 == 0 ? "*Which note is then true?" : "*with Done.");
    }
}

static void
finish_chain (const NfStep *step, const char *verdict)
{
  click (BUTTON, "Done");
  wait_for (STATUS, "That holds.*");
  press_in_cell (nf_step_places_digit (step) ? nf_step_placed (step) : get_target (step));
  wait_for (STATUS, verdict);
}

WINDOW_TEST (a_chain_is_built_link_by_link)
{
  launch (NULL, NULL);
  activate ("win.practise::xy-chain");
  wait_for (STATUS, "Build a chain.*");

  const NfStep *step = get_exercise ()->steps->pdata[0];
  const NfNode first = nf_step_get_link (step, 0)->node;

  click_node (first);
  wait_for (STATUS, "Suppose that r?c? is not ?.*");
  assert_non_null (nf_shown_step_get_figure (get_workspace ()->shown_step));
  press ("Return");
  wait_for (STATUS, "The links are sound, but*");
  click_node (first);
  wait_for (STATUS, "That is no strong link*");
  press ("BackSpace");
  wait_for (STATUS, "Build a chain.*");
  assert_null (nf_shown_step_get_figure (get_workspace ()->shown_step));
  click_links (step);
  finish_chain (step, "Right.");

  activate ("win.practise::als-aic");
  wait_for (STATUS, "Build a chain.*");
  step = get_exercise ()->steps->pdata[0];
  click_links (step);
  finish_chain (step, "Right, and unaided.");
  wait_for (LABEL, "1 solved unaided");
}

WINDOW_TEST (a_hint_leads_to_its_lesson_and_exercises_and_back_to_the_game)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("alt+p h");
  wait_for (STATUS, "Hint\nLook for this: Hidden Single*");
  nf_progress_note_trouble (get_settings (), NF_TECHNIQUE_SKYSCRAPER);
  nf_progress_note_trouble (get_settings (), NF_TECHNIQUE_FORCING_NET);
  activate ("win.choose-practice");
  wait_for_window ("Learn");
  assert_true (is_selected (ROW, "Hidden Single"));
  wait_for (LABEL, "Held you up in a game");
  click (BUTTON, "Practise");
  wait_for_window ("Practice – Ninefold");
  assert_int_equal (count (WINDOW, "*"), 2);

  for (int i = 0; i < 3; i++)
    {
      assert_int_equal (nf_progress_suggest (get_settings ()), NF_TECHNIQUE_HIDDEN_SINGLE);
      wait_for (STATUS, "Enter a digit*");
      press_in_cell (nf_step_placed (get_last_step ()));
      wait_for (STATUS, "Right, and unaided.");
      if (i < 2)
        press ("Return");
    }
  wait_for (BUTTON, "Learn Next: Skyscraper");
  click (BUTTON, "End Practice");
  wait_for_window ("puzzle.csv*");
  wait_for (STATUS, "Hint\nLook for this: Hidden Single*");
}

WINDOW_TEST (nets_and_big_patterns_are_practised_too)
{
  static const char *const actions[] = { "win.practise::forcing-net", "win.practise::tridagon",
                                         "win.practise::nested-forcing-net" };

  launch (NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      activate (actions[i]);
      wait_for (STATUS, "Select the cells*");

      const NfStep *step = get_exercise ()->steps->pdata[0];

      show_pattern_by_keys (step);
      wait_for (STATUS, "That holds.*");
      press_in_cell (get_target (step));
      wait_for (STATUS, "Right, and unaided.");
    }
}

WINDOW_TEST (practice_leaves_unsaved_clues_alone)
{
  launch (NULL, NULL);
  type_text ("53");
  wait_for_board ("53.*");
  activate ("win.practise::x-wong");
  wait_for_text ("There are no exercises for that technique");
  activate ("win.practise::pointing");
  wait_for_window ("Practice – Ninefold");
  assert_int_equal (count (WINDOW, "*"), 2);

  /* Whoever has watched it being solved was helped. */
  activate ("win.mode::explain");
  activate ("win.mode::play");
  show_pattern_by_keys (get_last_step ());
  wait_for (STATUS, "That holds.*");
  press_in_cell (get_target (get_last_step ()));
  wait_for (STATUS, "Right.");
  click (BUTTON, "End Practice");
  wait_for_window ("• Untitled Puzzle – Ninefold");
  wait_for_board ("53.......*");

  /* An exercise whose clues are edited becomes a puzzle like any other. */
  activate ("win.practise::pointing");
  wait_for_window ("Practice – Ninefold");
  press ("k space alt+c 9 9 alt+p");
  wait_for (BUTTON, "Check");
  assert_null (find (BUTTON, "End Practice"));
  press ("ctrl+1");
  WAIT_UNTIL (count_kept_games () == 1);
}
