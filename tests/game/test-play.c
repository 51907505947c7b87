/* Moves, mistakes and hints. */
#include "core/notes.h"
#include "diagnosis/mistakes.h"
#include "engine/trials.h"
#include "game/random-play.h"
#include "hint/advice.h"
#include "hint/reason.h"
#include "logic/checker.h"
#include "logic/logic.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/game-text.h"

#define PUZZLE_POINTINGS                                                                           \
  "..72.....9..3..82.....8...6.8...43....1....5..2.51..48....962............1..5..83"

static void
assert_text (char *text, const char *expected)
{
  assert_string_equal (text, expected);
  g_free (text);
}

static NfHistory *
begin (const char *line)
{
  return nf_history_new (&(NfGameState){ .game.puzzle = puzzle_from_line (line) });
}

static const NfGame *
current (const NfHistory *history)
{
  return &nf_history_get_current (history)->game;
}

static gboolean
play (NfHistory *history, NfMoveKind kind, int cell, int digit)
{
  return play_move (history,
                    &(NfMove){ .kind = kind, .cell = cell, .digit = digit, .clears_notes = TRUE });
}

static void
moves_change_the_work_and_leave_the_clues (void **state)
{
  g_autoptr (NfHistory) history = begin (PUZZLE_EASY);

  assert_false (play (history, NF_MOVE_ENTER, 0, 1));
  play (history, NF_MOVE_TOGGLE_NOTE, 3, 6);
  play (history, NF_MOVE_FILL_NOTES, 0, 0);
  assert_int_equal (current (history)->notes.in[2],
                    nf_digit_bit (1) | nf_digit_bit (2) | nf_digit_bit (4));
  assert_int_equal (current (history)->notes.in[3], nf_digit_bit (2) | nf_digit_bit (6));
  play (history, NF_MOVE_ENTER, 11, 1);
  assert_int_equal (current (history)->notes.in[2], nf_digit_bit (2) | nf_digit_bit (4));
  play (history, NF_MOVE_SWITCH_CLUE, 11, 0);
  play (history, NF_MOVE_START_AGAIN, 0, 0);
  assert_false (nf_game_has_work (current (history)));
  assert_int_equal (current (history)->puzzle.clues.digits[11], 1);
  assert_int_equal (nf_history_get_index (history), 5);
}

static void
any_moves_undo_to_the_start_and_redo_to_the_end (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const NfGameState start = { .game.puzzle = puzzle_from_line (PUZZLE_EASY) };
  g_autoptr (NfHistory) history = play_at_random (rand, &start.game.puzzle, 500);
  const NfGameState end = *nf_history_get_current (history);
  int undone = 0;

  while (nf_history_undo (history))
    undone++;
  assert_true (undone > 100 && nf_game_state_equal (nf_history_get_current (history), &start));
  while (undone-- > 0)
    assert_true (nf_history_redo (history));
  assert_true (nf_game_state_equal (nf_history_get_current (history), &end));
}

/* Entries and notes in some cells, of which a few are wrong. */
static NfMistakes
add_random_work (GRand *rand, NfGame *game, const NfGrid *solution)
{
  NfMistakes made = { .kind = NF_VERDICT_UNIQUE };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int choice = game->puzzle.clues.digits[cell] == 0 ? g_rand_int_range (rand, 0, 30) : 30;
      const int right = solution->digits[cell];
      const int wrong = (right + g_rand_int_range (rand, 0, NF_SIDE - 1)) % NF_SIDE + 1;

      if (choice < 2)
        nf_cells_add (choice == 0 ? &made.entries : &made.notes, cell);
      if (choice == 0 || (choice >= 2 && choice < 6))
        game->entries.digits[cell] = choice == 0 ? wrong : right;
      else if (choice < 12)
        game->notes.in[cell] = nf_digit_bit (wrong) | (choice == 1 ? 0 : nf_digit_bit (right));
    }
  game->memory.complete = nf_candidates_cells (&game->notes);
  return made;
}

static void
assert_discreet_proof (const NfReason *reason, int right)
{
  assert_null (check_step (reason->step, &reason->position));
  assert_int_equal (reason->step->eliminate.in[reason->cell], nf_digit_bit (reason->digit));
  for (int kind = 0; kind < 3; kind++)
    assert_false (nf_facts_has (&reason->step->uses,
                                nf_fact_for_unit (nf_cell_units[reason->cell][kind], right)));
}

static void
exactly_the_mistakes_made_are_named_with_their_reasons (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int kinds[NF_REASON_DEEP + 1] = { 0 };

  for (int trial = 0; trial < 60; trial++)
    {
      NfGame game = { .puzzle.clues = random_puzzle (rand, 0, FALSE) };
      const NfPosition start = nf_game_position (&game);
      NfMistakes found;
      NfGrid solution;

      reference_count (&start, 1, &solution);

      const NfMistakes made = add_random_work (rand, &game, &solution);

      nf_mistakes_find (&game, &found);
      assert_true (nf_cells_equal (found.entries, made.entries));
      assert_true (nf_cells_equal (found.notes, made.notes));
      NF_FOR_EACH_CELL (cell, nf_mistakes_cells (&found))
        {
          g_autoptr (NfReason) reason = nf_reason_find (&game, cell, NULL);

          kinds[reason->kind]++;
          if (reason->step != NULL)
            assert_discreet_proof (reason, solution.digits[cell]);
          for (int kind = 0; kind < 3 && reason->kind == NF_REASON_DEAD_END; kind++)
            assert_int_not_equal (reason->dead_end, nf_fact_for_unit (nf_cell_units[cell][kind],
                                                                      solution.digits[cell]));
        }
    }
  assert_true (kinds[NF_REASON_HELD] > 0 && kinds[NF_REASON_NEEDED] > 0);
  assert_true (kinds[NF_REASON_PROOF] > 10 * kinds[NF_REASON_DEEP]);
}

static void
a_proof_that_would_tell_the_digit_gives_only_its_dead_end (void **state)
{
  NfGame game = { .puzzle = puzzle_from_line (PUZZLE_POINTINGS) };

  game.entries.digits[nf_cell_at (0, 0)] = 8;
  game.entries.digits[nf_cell_at (2, 0)] = 1;
  game.entries.digits[nf_cell_at (2, 2)] = 2;
  game.entries.digits[nf_cell_at (4, 0)] = 3;

  g_autoptr (NfReason) reason = nf_reason_find (&game, nf_cell_at (4, 0), NULL);

  assert_null (reason->step);
  assert_text (nf_reason_text (reason),
               "r5c1 cannot be 3: what follows from it leaves no place for 5 in box 3.");
}

static void
a_check_tells_more_at_each_stage (void **state)
{
  g_autoptr (NfHistory) history = begin (PUZZLE_EASY);

  play (history, NF_MOVE_ENTER, 2, 7);

  g_autoptr (NfAdvice) advice = nf_advice_find (current (history), NULL, NULL);
  g_autoptr (NfReason) reason = nf_reason_find (current (history), 2, NULL);

  assert_text (nf_advice_text (advice, NF_ADVICE_STAGE_NAME), "Something is wrong.");
  assert_text (nf_advice_text (advice, NF_ADVICE_STAGE_FOCUS), "1 of your digits is wrong.");
  assert_text (nf_advice_text (advice, NF_ADVICE_STAGE_WHOLE), "Your digit in r1c3 is wrong.");
  assert_text (nf_reason_text (reason), "r1c3 cannot be 7: row 1 already has one, in r1c5.");
  assert_null (nf_reason_find (current (history), 0, NULL));
}

static void
without_one_solution_only_what_is_certain_is_judged (void **state)
{
  NfGame game = { .puzzle = puzzle_from_line (PUZZLE_TWO_SOLUTIONS) };
  NfMistakes mistakes;

  game.entries.digits[0] = 5;
  game.entries.digits[8] = 1;
  game.entries.digits[26] = 2;
  nf_mistakes_find (&game, &mistakes);
  assert_int_equal (mistakes.kind, NF_VERDICT_MULTIPLE);
  assert_text (nf_mistakes_text (&mistakes, NF_CHECK_WHERE),
               "Your digit in r1c9 is wrong. What you have in r1c1 and r3c9 cannot all be right.");
  nf_mistakes_remove (&mistakes, &game);
  assert_true (nf_cells_equal (nf_grid_filled_cells (&game.entries), nf_cells_of (26)));

  game.puzzle.clues.digits[1] = 4;
  nf_mistakes_find (&game, &mistakes);
  assert_true (mistakes.kind == NF_VERDICT_CLASH && !nf_mistakes_exist (&mistakes));
}

static void
going_back_passes_over_a_mistake_that_was_mended (void **state)
{
  g_autoptr (NfHistory) history = begin (PUZZLE_EASY);

  play (history, NF_MOVE_ENTER, 2, 1);
  play (history, NF_MOVE_ENTER, 2, 4);
  play (history, NF_MOVE_ENTER, 3, 2);
  play (history, NF_MOVE_ENTER, 5, 8);

  const NfGameState before = nf_mistakes_state_before (history);
  g_autoptr (NfHistory) brought = nf_history_new (nf_history_get_current (history));

  assert_true (nf_game_state_equal (&before, nf_history_get_state (history, 2)));
  assert_memory_equal (nf_mistakes_state_before (brought).game.entries.digits, "\0\0\4\0\0\10", 6);
}

static void
the_marks_of_a_position_become_notes_that_can_be_wrong (void **state)
{
  NfGame opened = { .puzzle = puzzle_from_line (PUZZLE_EASY) };
  NfMistakes mistakes;

  opened.puzzle.marks = nf_game_position (&opened).candidates;
  opened.puzzle.has_marks = TRUE;
  opened.puzzle.marks.in[2] &= ~nf_digit_bit (4);

  const NfGame game = nf_game_start (&opened);

  nf_mistakes_find (&game, &mistakes);
  assert_int_equal (mistakes.kind, NF_VERDICT_UNIQUE);
  assert_true (nf_cells_equal (mistakes.notes, nf_cells_of (2)));
}

/* Returns how many steps were shown. */
static guint
follow_hint (NfHistory *history)
{
  const NfPosition before = nf_game_position (current (history));
  const gboolean has_notes = nf_game_has_notes (current (history));
  const gboolean has_all_notes = nf_cells_equal (nf_notes_complete_cells (current (history)),
                                                 nf_candidates_cells (&before.candidates));
  g_autoptr (NfAdvice) advice = nf_advice_find (current (history), NULL, NULL);

  assert_int_equal (advice->kind, NF_ADVICE_STEPS);
  for (guint i = 0; i < advice->steps->len; i++)
    {
      const NfAdviceStep *shown = nf_advice_get_step (advice, i);

      assert_null (check_step (shown->step, &shown->before));
      if (advice->steps->len > 1)
        assert_true (nf_candidates_count (&shown->marks) > 0);
    }
  assert_true (play_move (history, &advice->move));

  const NfPosition after = nf_game_position (current (history));

  assert_true (nf_candidates_count (&after.candidates) < nf_candidates_count (&before.candidates));
  assert_true (has_notes || !nf_game_has_notes (current (history)));
  assert_true (!has_all_notes || advice->steps->len == 1);
  return advice->steps->len;
}

static void
hints_alone_finish_a_puzzle_with_all_some_or_no_notes (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint longest = 0;

  for (int trial = 0; trial < 18; trial++)
    {
      g_autoptr (NfHistory) history =
          begin (trial < 3 ? PUZZLE_POINTINGS
                           : nf_grid_to_line ((NfGrid[]){ random_puzzle (rand, 0, FALSE) }).text);

      if (trial % 3 == 0)
        play (history, NF_MOVE_FILL_NOTES, 0, 0);
      for (int i = 0; trial % 3 == 1 && i < NF_SIDE * NF_SIDE; i++)
        play (history, NF_MOVE_TOGGLE_NOTE, NF_CELLS - NF_SIDE + i / NF_SIDE, i % NF_SIDE + 1);
      while (!nf_game_is_finished (current (history)))
        {
          const guint length = follow_hint (history);

          longest = MAX (longest, length);
        }
    }
  assert_true (longest > 1);
}

static void
a_hint_is_the_easiest_step_that_the_options_allow (void **state)
{
  g_autoptr (NfHistory) history = begin (PUZZLE_POINTINGS);
  NfLogicOptions singles = nf_logic_default_options;

  singles.techniques = nf_family_techniques (NF_FAMILY_SINGLES);
  play (history, NF_MOVE_FILL_NOTES, 0, 0);
  for (gboolean moved = TRUE; moved;)
    {
      g_autoptr (NfAdvice) single = nf_advice_find (current (history), &singles, NULL);

      moved = play_move (history, &single->move);
    }

  g_autoptr (NfAdvice) stuck = nf_advice_find (current (history), &singles, NULL);
  g_autoptr (NfAdvice) advice = nf_advice_find (current (history), NULL, NULL);

  assert_true (stuck->kind == NF_ADVICE_STUCK && stuck->would_help == NF_TECHNIQUE_POINTING);
  assert_text (nf_advice_text (advice, NF_ADVICE_STAGE_NAME), "Look for this: Two-String Kite.");
  assert_int_equal (((NfStep *) advice->asides->pdata[0])->technique, NF_TECHNIQUE_POINTING);
}

/* Returns how many asides there were. */
static guint
assert_hint_leads_on (const NfGame *game, const NfAdvice *advice)
{
  const NfStep *step = nf_advice_get_step (advice, 0)->step;
  NfPosition position = nf_game_position (game);
  gboolean has_lone_note = FALSE;

  for (int cell = 0; cell < NF_CELLS; cell++)
    has_lone_note |= nf_digits_count (game->notes.in[cell]) == 1;
  if (has_lone_note && step->technique != NF_TECHNIQUE_FULL_HOUSE)
    assert_int_equal (step->technique, NF_TECHNIQUE_NAKED_SINGLE);

  for (guint i = 0; i < advice->asides->len; i++)
    {
      const NfStep *aside = advice->asides->pdata[i];

      assert_true (aside->difficulty < step->difficulty);
      assert_null (check_step (aside, &position));
      nf_step_apply (aside, &position);
    }

  /* The asides give no digit, and leave nothing easier than the hint. */
  g_autoptr (NfStep) next = nf_logic_find_easiest (&position, NULL, NULL);

  if (advice->asides->len > 0)
    assert_true (next->difficulty >= step->difficulty && !nf_step_is_single (next));
  return advice->asides->len;
}

static void
hints_pass_over_eliminations_that_lead_nowhere (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint most = 0;

  for (int trial = 0; trial < 30; trial++)
    {
      g_autoptr (NfHistory) history =
          begin (nf_grid_to_line ((NfGrid[]){ random_puzzle (rand, 0, FALSE) }).text);

      play (history, NF_MOVE_FILL_NOTES, 0, 0);
      while (!nf_game_is_finished (current (history)))
        {
          g_autoptr (NfAdvice) advice = nf_advice_find (current (history), NULL, NULL);
          const guint asides = assert_hint_leads_on (current (history), advice);

          most = MAX (most, asides);
          advice->move.clears_notes = TRUE;
          assert_true (play_move (history, &advice->move));
        }
    }
  assert_true (most >= 5);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (moves_change_the_work_and_leave_the_clues),
    cmocka_unit_test (any_moves_undo_to_the_start_and_redo_to_the_end),
    cmocka_unit_test (exactly_the_mistakes_made_are_named_with_their_reasons),
    cmocka_unit_test (a_proof_that_would_tell_the_digit_gives_only_its_dead_end),
    cmocka_unit_test (a_check_tells_more_at_each_stage),
    cmocka_unit_test (without_one_solution_only_what_is_certain_is_judged),
    cmocka_unit_test (going_back_passes_over_a_mistake_that_was_mended),
    cmocka_unit_test (the_marks_of_a_position_become_notes_that_can_be_wrong),
    cmocka_unit_test (hints_alone_finish_a_puzzle_with_all_some_or_no_notes),
    cmocka_unit_test (a_hint_is_the_easiest_step_that_the_options_allow),
    cmocka_unit_test (hints_pass_over_eliminations_that_lead_nowhere),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
