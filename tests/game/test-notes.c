/* Notes in every style, right and wrong, through whole games. */
#include "core/notes.h"
#include "diagnosis/mistakes.h"
#include "engine/trials.h"
#include "formats/read-back.h"
#include "formats/writer.h"
#include "game/note-taker.h"
#include "hint/advice.h"
#include "hint/reason.h"
#include "logic/checker.h"
#include "storage/history-text.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <stdlib.h>

static int
count_games (void)
{
  const char *rounds = g_getenv ("NINEFOLD_TEST_ROUNDS");

  return 2 * (rounds != NULL ? (int) strtol (rounds, NULL, 10) : 1);
}

static const NfGame *
current (const NfHistory *history)
{
  return &nf_history_get_current (history)->game;
}

static void
play (NfHistory *history, NfMoveKind kind, int cell, int digit)
{
  play_move (history,
             &(NfMove){ .kind = kind, .cell = cell, .digit = digit, .clears_notes = TRUE });
}

static NfHistory *
begin (NfGrid clues, NfGrid *solution)
{
  const NfGameState start = { .game.puzzle.clues = clues };
  const NfPosition position = nf_game_position (&start.game);

  reference_count (&position, 1, solution);
  return nf_history_new (&start);
}

/* As another program would save it. */
static NfGame
without_history (const NfGame *game)
{
  NfGame saved = { .puzzle = game->puzzle, .entries = game->entries, .notes = game->notes };

  nf_notes_interpret (&saved);
  return saved;
}

static int
pick (GRand *rand, NfCellSet cells)
{
  for (int skipped = g_rand_int_range (rand, 0, nf_cells_count (cells)); skipped > 0; skipped--)
    nf_cells_take_first (&cells);

  const int cell = nf_cells_first (cells);

  assert_true (cell != NF_NO_CELL);
  return cell;
}

static NfCellSet
find_choices (const NfGame *game)
{
  const NfPosition board = nf_game_board (game);
  NfCellSet cells = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (nf_digits_count (board.candidates.in[cell]) > 1)
      nf_cells_add (&cells, cell);
  return cells;
}

/* That just these are named, each with a reason that holds in a position which has the solution. */
static void
assert_mistakes (const NfGame *game, const NfGrid *solution, NfCellSet entries, NfCellSet notes)
{
  NfMistakes found;

  nf_mistakes_find (game, &found);
  assert_true (nf_cells_equal (found.entries, entries));
  assert_true (nf_cells_equal (found.notes, notes));
  NF_FOR_EACH_CELL (cell, nf_mistakes_cells (&found))
    {
      g_autoptr (NfReason) reason = nf_reason_find (game, cell, NULL);

      assert_int_not_equal (reason->digit, solution->digits[cell]);
      for (int other = 0; other < NF_CELLS; other++)
        assert_true (
            reason->position.grid.digits[other] == solution->digits[other]
            || nf_digits_has (reason->position.candidates.in[other], solution->digits[other]));
      if (reason->step != NULL)
        assert_null (check_step (reason->step, &reason->position));
    }
}

static void
try_wrong_entry (GRand *rand, const NfHistory *played, const NfGrid *solution)
{
  g_autoptr (NfHistory) history = nf_history_new (nf_history_get_current (played));
  const int cell = pick (rand, find_choices (current (history)));
  const NfDigits wrong = nf_game_board (current (history)).candidates.in[cell]
                         & ~nf_digit_bit (solution->digits[cell]);

  play (history, NF_MOVE_ENTER, cell, nf_digits_first (wrong));
  assert_mistakes (current (history), solution, nf_cells_of (cell), NF_NO_CELLS);
  play (history, NF_MOVE_ENTER, cell, solution->digits[cell]);
  assert_mistakes (current (history), solution, NF_NO_CELLS, NF_NO_CELLS);
  play (history, NF_MOVE_ENTER, cell, 0);
  assert_true (nf_game_equal (current (history), current (played)));
}

static void
try_striking_right_digit (GRand *rand, const NfHistory *played, const NfGrid *solution)
{
  g_autoptr (NfHistory) history = nf_history_new (nf_history_get_current (played));
  const NfCellSet cells =
      nf_cells_and (find_choices (current (history)), nf_notes_complete_cells (current (history)));

  if (nf_cells_is_empty (cells))
    return;

  const int cell = pick (rand, cells);

  play (history, NF_MOVE_TOGGLE_NOTE, cell, solution->digits[cell]);
  assert_mistakes (current (history), solution, NF_NO_CELLS, nf_cells_of (cell));
}

/* Enters the digit that a hint leads to, which the digits alone must prove. */
static void
enter_next_digit (NfHistory *history)
{
  const NfGame digits = { .puzzle = current (history)->puzzle,
                          .entries = current (history)->entries };
  g_autoptr (NfAdvice) plain = nf_advice_find (&digits, NULL, NULL);

  plain->move.clears_notes = TRUE;
  assert_true (play_move (history, &plain->move));
}

/* Nobody here has ruled anything out, so no hint may rest on more than the digits. */
static void
assert_hint_ignores_partial_notes (const NfGame *game)
{
  g_autoptr (NfAdvice) advice = nf_advice_find (game, NULL, NULL);
  const NfPosition board = nf_game_board (game);

  assert_int_equal (advice->kind, NF_ADVICE_STEPS);
  assert_null (check_step (nf_advice_get_step (advice, 0)->step, &board));
}

static void
players_of_every_style_are_told_just_their_mistakes (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int mixed_boards = 0, false_alarms = 0;

  for (int trial = 0; trial < STYLES * count_games (); trial++)
    {
      const NoteStyle style = trial % STYLES;
      NfGrid solution;
      g_autoptr (NfHistory) history = begin (random_puzzle (rand, 0, FALSE), &solution);

      for (int skipped = g_rand_int_range (rand, 0, 20); skipped > 0; skipped--)
        enter_next_digit (history);
      for (; !nf_cells_is_empty (find_choices (current (history))); enter_next_digit (history))
        {
          NfMistakes found;

          take_notes (history, style);
          assert_mistakes (current (history), &solution, NF_NO_CELLS, NF_NO_CELLS);
          assert_hint_ignores_partial_notes (current (history));
          try_wrong_entry (rand, history, &solution);
          try_striking_right_digit (rand, history, &solution);

          nf_mistakes_find ((NfGame[]){ without_history (current (history)) }, &found);
          assert_true (style >= STYLE_SNYDER_THEN_PAIRS || !nf_mistakes_exist (&found));
          mixed_boards += style >= STYLE_SNYDER_THEN_PAIRS;
          false_alarms += nf_mistakes_exist (&found);
        }
    }
  assert_true (10 * false_alarms <= mixed_boards);
}

static void
a_digit_left_out_of_full_notes_is_found (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int trial = 0; trial < 20 * count_games (); trial++)
    {
      NfGrid solution;
      g_autoptr (NfHistory) history =
          begin (random_puzzle (rand, g_rand_int_range (rand, 0, 40), FALSE), &solution);
      const int cell = pick (rand, find_choices (current (history)));

      take_notes_except (history, trial % 2 == 0 ? STYLE_BY_CELL : STYLE_BY_DIGIT,
                         (NfCandidate){ cell, solution.digits[cell] });
      assert_mistakes (current (history), &solution, NF_NO_CELLS, nf_cells_of (cell));
      assert_mistakes ((NfGame[]){ without_history (current (history)) }, &solution, NF_NO_CELLS,
                       nf_cells_of (cell));
    }
}

static void
a_pair_in_the_wrong_cells_is_found (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int trial = 0; trial < 30 * count_games ();)
    {
      NfGrid solution;
      g_autoptr (NfHistory) history = begin (random_puzzle (rand, 0, FALSE), &solution);
      const NfPosition board = nf_game_board (current (history));
      const int right = pick (rand, find_choices (current (history)));
      const int digit = solution.digits[right];
      NfCellSet wrong = nf_cells_and (nf_candidates_places (&board.candidates, digit),
                                      nf_unit_sets[nf_cell_units[right][NF_UNIT_BOX]]);
      NfMistakes found;

      nf_cells_remove (&wrong, right);
      if (nf_cells_count (wrong) != 2)
        continue;
      if (trial++ % 2 == 0)
        take_notes (history, STYLE_SNYDER);

      const NfGame sound = *current (history);

      NF_FOR_EACH_CELL (cell, wrong)
        play (history, NF_MOVE_TOGGLE_NOTE, cell, digit);

      /* A cell that now has all its candidates is right. */
      NfGame game = *current (history);

      wrong = nf_cells_without (wrong, nf_notes_complete_cells (&game));
      assert_mistakes (&game, &solution, NF_NO_CELLS, wrong);
      assert_mistakes ((NfGame[]){ without_history (&game) }, &solution, NF_NO_CELLS, wrong);
      nf_mistakes_find (&game, &found);
      nf_mistakes_remove (&found, &game);
      NF_FOR_EACH_CELL (cell, wrong)
        assert_int_equal (game.notes.in[cell], sound.notes.in[cell]);
    }
}

static void
notes_written_around_a_wrong_entry_are_not_blamed (void **state)
{
  for (NoteStyle style = 0; style < STYLES; style++)
    {
      NfGrid solution;
      g_autoptr (NfHistory) history = begin (puzzle_from_line (PUZZLE_EASY).clues, &solution);

      play (history, NF_MOVE_ENTER, 2, 2);
      take_notes (history, style);
      assert_mistakes (current (history), &solution, nf_cells_of (2), NF_NO_CELLS);
      play (history, NF_MOVE_ENTER, 2, 4);
      if (style <= STYLE_PAIRS)
        assert_mistakes (current (history), &solution, NF_NO_CELLS, NF_NO_CELLS);
    }
}

static void
partial_notes_are_completed_and_never_exported (void **state)
{
  NfGrid solution;
  g_autoptr (NfHistory) history = begin (puzzle_from_line (PUZZLE_EASY).clues, &solution);
  const NfPosition board = nf_game_board (current (history));

  take_notes (history, STYLE_SNYDER);

  g_autofree char *line = nf_write_game_line (current (history));
  g_autofree char *loss = nf_game_line_loss (current (history));

  assert_string_equal (line, ":0000:x:" PUZZLE_EASY ":::");
  assert_contains (loss, "cannot hold partial notes");
  play (history, NF_MOVE_FILL_NOTES, 0, 0);
  assert_memory_equal (&current (history)->notes, &board.candidates, sizeof board.candidates);
}

/* (transfer full): @history as the first version stored it, and as it then opens. */
static NfHistory *
store_without_memory (const NfHistory *history)
{
  g_auto (GStrv) states = nf_history_to_strings (history);
  g_autoptr (GRegex) memory = g_regex_new (" ?[fhp]\\d+=\\d+", 0, 0, NULL);

  for (GStrv text = states; *text != NULL; text++)
    {
      g_autofree char *whole = *text;

      *text = g_regex_replace_literal (memory, whole, -1, 0, "", 0, NULL);
    }
  return nf_history_from_strings (states, nf_history_get_index (history), TRUE);
}

static void
a_game_without_memory_is_judged_by_its_moves (void **state)
{
  NfGrid solution;
  g_autoptr (NfHistory) history = begin (puzzle_from_line (PUZZLE_EASY).clues, &solution);

  take_notes (history, STYLE_SNYDER);

  const NfGameState pairs = *nf_history_get_current (history);

  play (history, NF_MOVE_FILL_NOTES, 0, 0);
  nf_history_push (history, &pairs);

  g_autoptr (NfHistory) gone_back = store_without_memory (history);

  assert_mistakes (current (gone_back), &solution, NF_NO_CELLS, NF_NO_CELLS);

  /* That version gave no notes back. */
  play (history, NF_MOVE_FILL_NOTES, 0, 0);
  play (history, NF_MOVE_ENTER, 2, 2);

  NfGameState erased = *nf_history_get_current (history);

  erased.game.entries.digits[2] = 0;
  nf_history_push (history, &erased);

  g_autoptr (NfHistory) opened = store_without_memory (history);

  assert_true (nf_game_equal (current (opened), current (history)));
  assert_mistakes (current (opened), &solution, NF_NO_CELLS, NF_NO_CELLS);
  play (opened, NF_MOVE_TOGGLE_NOTE, 5, solution.digits[5]);
  assert_mistakes (current (opened), &solution, NF_NO_CELLS, nf_cells_of (5));
  nf_history_undo (opened);
  play (opened, NF_MOVE_FILL_NOTES, 0, 0);

  const NfPosition board = nf_game_board (current (opened));

  assert_memory_equal (&current (opened)->notes, &board.candidates, sizeof board.candidates);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (players_of_every_style_are_told_just_their_mistakes),
    cmocka_unit_test (a_digit_left_out_of_full_notes_is_found),
    cmocka_unit_test (a_pair_in_the_wrong_cells_is_found),
    cmocka_unit_test (notes_written_around_a_wrong_entry_are_not_blamed),
    cmocka_unit_test (partial_notes_are_completed_and_never_exported),
    cmocka_unit_test (a_game_without_memory_is_judged_by_its_moves),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
