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

  activate ("win.generate::sue-de-coq");
  wait_for_text ("*never the hardest step*");
  answer ("Could Not Make a Puzzle", "Close");
  wait_for_window ("• X-Wing Puzzle – Ninefold");

  activate ("win.generate::easy");
  answer ("Save Changes?", "Discard");
  wait_for_window ("Easy Puzzle – Ninefold");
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
press_in_cell (NfCandidate candidate)
{
  g_autofree char *move = g_strdup_printf ("win.move-cursor((%d, %d))", candidate.cell / NF_SIDE,
                                           candidate.cell % NF_SIDE);

  activate ("win.move-cursor((-9, -9))");
  activate (move);
  press ((char[]){ (char) ('0' + candidate.digit), '\0' });
}

static void
click_in_cell (NfCandidate candidate)
{
  g_autofree char *cell = g_strdup_printf ("Row %d, column %d:*", candidate.cell / NF_SIDE + 1,
                                           candidate.cell % NF_SIDE + 1);

  click (CELL, cell);
  click (BUTTON, (char[]){ (char) ('0' + candidate.digit), '\0' });
}

static void
go_to_next_exercise (void)
{
  press ("Return");
  wait_for (STATUS, "Remove a note*");
}

WINDOW_TEST (exercises_are_answered_hinted_and_counted)
{
  g_settings_set_value (get_settings (), "solved-unaided",
                        g_variant_new_parsed ("{'naked-pair': uint32 2, 'squirmbag': 7}"));
  launch (NULL, NULL);
  click (ROW, "Learn…");
  wait_for_window ("Practice");
  wait_for (LABEL, "2 solved unaided");
  assert_null (find (ROW, "Forcing*"));
  press ("Return");
  wait_for_window ("Practice – Ninefold");
  wait_for (STATUS, "Remove a note*");
  assert_int_equal (get_exercise ()->technique, NF_TECHNIQUE_NAKED_PAIR);

  const NfGame start = *nf_document_get_game (get_workspace ()->document);

  press_in_cell (find_removal (NF_ATTEMPT_WRONG));
  wait_for (STATUS, "Wrong: r?c? has to keep its ?.*");
  press ("Delete a g");
  press_in_cell (find_removal (NF_ATTEMPT_RIGHT));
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
  assert_int_equal (nf_progress_get (get_settings (), NF_TECHNIQUE_NAKED_PAIR), 2);

  go_to_next_exercise ();
  press_in_cell (find_removal (NF_ATTEMPT_TRUE_OTHERWISE));
  wait_for (STATUS, "True, r?c? is not ?, but that needs another technique.*");
  press_in_cell (find_removal (NF_ATTEMPT_RIGHT));
  wait_for (STATUS, "Right, and unaided.");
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
  wait_for_window ("Practice");
  click (BUTTON, "Reset Progress…");
  answer ("Reset Your Progress?", "Reset");
  wait_for_no (LABEL, "*solved unaided");
  assert_int_equal (nf_progress_suggest (get_settings ()), NF_TECHNIQUE_FULL_HOUSE);
}

WINDOW_TEST (practice_leaves_unsaved_clues_alone)
{
  launch (NULL, NULL);
  type_text ("53");
  wait_for_board ("53.*");
  activate ("win.practise::forcing-net");
  wait_for_text ("There are no exercises for that technique");
  activate ("win.practise::pointing");
  wait_for_window ("Practice – Ninefold");
  assert_int_equal (count (WINDOW, "*"), 2);

  /* Whoever has watched it being solved was helped. */
  activate ("win.mode::explain");
  activate ("win.mode::play");
  click_in_cell (find_removal (NF_ATTEMPT_RIGHT));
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
