/* Seeded players stall, guess or slip at planted moves, which the review has to find. */
#include "hint/advice.h"
#include "logic/logic.h"
#include "review/player.h"
#include "review/review.h"
#include "storage/kept-game.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/review-text.h"

#include <stdlib.h>

static guint32
count_seeds (void)
{
  const char *rounds = g_getenv ("NINEFOLD_TEST_ROUNDS");

  return 4 * (rounds != NULL ? strtoul (rounds, NULL, 10) : 1);
}

/* (nullable) */
static const NfMoment *
find_moment (const NfReview *review, NfMomentKind kind)
{
  for (guint i = 0; i < review->n_moments; i++)
    if (review->moments[i].kind == kind)
      return &review->moments[i];
  return NULL;
}

static const NfReviewedMove *
expect_moment (const NfReview *review, NfMomentKind kind, guint number)
{
  const NfMoment *moment = find_moment (review, kind);

  assert_non_null (moment);
  assert_int_equal (nf_review_get_move (review, moment->index)->number, number);
  return nf_review_get_move (review, moment->index);
}

static void
play_singles (Player *player)
{
  const NfLogicOptions singles = { nf_family_techniques (NF_FAMILY_SINGLES), G_MAXINT,
                                   NF_PATH_SHORTEST };

  for (NfStep *step; (step = nf_logic_find_easiest (&player->head, &singles, NULL)) != NULL;
       nf_step_unref (step))
    NF_FOR_EACH_CELL (cell, nf_candidates_cells (&step->place))
      player_enter (player, cell, nf_digits_first (step->place.in[cell]));
}

/* A candidate that is not in the solution. */
static NfCandidate
find_slip (const Player *player)
{
  const NfPosition position = nf_game_position (player_get_game (player));

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&position.candidates))
    NF_FOR_EACH_DIGIT (digit, position.candidates.in[cell])
      if (digit != player->solution.digits[cell])
        return (NfCandidate){ cell, digit };
  g_return_val_if_reached ((NfCandidate){ 0 });
}

static void
a_sound_player_deduces_everything_within_their_level (void **state)
{
  for (guint32 seed = 0; seed < count_seeds (); seed++)
    for (NfLevel level = NF_LEVEL_EASY; level <= NF_LEVEL_HARD; level++)
      {
        g_auto (Player) player = player_new (level, seed, seed % 2 == 0);
        NfLevel found = NF_LEVEL_EXTREME;

        player_finish (&player);

        g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);

        assert_true (review->is_finished && review->help == NF_HELP_NONE);
        assert_int_equal (review->seconds, player.clock);
        assert_null (find_moment (review, NF_MOMENT_STALL));
        /* An elimination that is only remembered may by now rest on a digit that waits. */
        for (guint i = 0; i < review->moves->len; i++)
          assert_true (
              nf_review_get_move (review, i)->judgement == NF_JUDGED_DEDUCED
              || (!player.takes_notes && nf_review_get_move (review, i)->easier.step != NULL));
        if (player.takes_notes)
          assert_true (
              nf_level_for_difficulty (
                  nf_technique_info (review->hardest->proof.step->technique)->lowest_difficulty)
              <= level);
        assert_true (level < NF_LEVEL_HARD || !nf_step_is_single (review->hardest->proof.step));
        assert_true (nf_logic_find_level (&player_get_game (&player)->puzzle, &found));
        assert_int_equal (found, level);
      }
}

static void
a_stall_a_slip_and_a_hint_are_found (void **state)
{
  for (guint32 seed = 0; seed < count_seeds (); seed++)
    {
      g_auto (Player) player = player_new (NF_LEVEL_HARD, seed, TRUE);
      const NfCandidate slip = find_slip (&player);
      const guint slipped = player_enter (&player, slip.cell, slip.digit);
      const int slipped_at = player.clock;

      player_enter (&player, slip.cell, 0);

      const int stood = player.clock - slipped_at;

      play_singles (&player);

      const guint stalled = nf_history_get_index (player.history) + 1;
      const NfGame board = *player_get_game (&player);

      player.clock += 200;
      player_take_step (&player);

      const guint hinted = nf_history_get_index (player.history) + 1;

      nf_history_add_help (player.history, hinted - 1, NF_HELP_HINT);
      player_finish (&player);

      g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);
      const NfMoment *stall = find_moment (review, NF_MOMENT_STALL);

      assert_in_range (expect_moment (review, NF_MOMENT_STALL, stalled)->waited, 200, 210);
      assert_true (nf_game_equal (&stall->state.game, &board));
      assert_false (nf_step_is_single (stall->shown.step));
      assert_int_equal (expect_moment (review, NF_MOMENT_MISTAKE, slipped)->stood_seconds, stood);
      assert_int_equal (find_moment (review, NF_MOMENT_MISTAKE)->reason->digit, slip.digit);
      assert_true (expect_moment (review, NF_MOMENT_HINT, hinted)->helped);
      assert_true (review->mistakes == 1 && review->hints == 1);
    }
}

static void
a_mistake_that_took_no_time_is_told_of_in_moves (void **state)
{
  g_auto (Player) player = player_new (NF_LEVEL_EASY, 1, FALSE);
  const NfCandidate slip = find_slip (&player);

  nf_history_set_time (player.history, player_enter (&player, slip.cell, slip.digit), 7);
  nf_history_set_time (player.history, player_enter (&player, slip.cell, 0), 7);

  g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);
  g_autofree char *text = nf_reviewed_move_text (nf_review_get_move (review, 0));

  assert_contains (text, "was a mistake. You took it back at once.");
}

static void
an_unfinished_game_tells_of_a_hint_as_far_as_it_was_carried_out (void **state)
{
  g_auto (Player) player = player_new (NF_LEVEL_HARD, 1, TRUE);

  play_singles (&player);

  const guint hinted = nf_history_get_index (player.history) + 1;
  g_autoptr (NfAdvice) advice = nf_advice_find (player_get_game (&player), NULL, NULL);
  NfGameState next = *nf_history_get_current (player.history);

  nf_history_add_help (player.history, hinted - 1, NF_HELP_HINT);
  next.colours.cells[0] = 1;
  nf_history_push (player.history, &next);

  g_autoptr (NfReview) before = nf_review_make (player.history, FALSE, NULL);

  expect_moment (before, NF_MOMENT_HINT, hinted);

  g_autofree char *title = nf_moment_title (before, find_moment (before, NF_MOMENT_HINT));

  assert_null (find_moment (before, NF_MOMENT_HINT)->shown.step);
  assert_string_equal (title, "A hint");
  assert_int_equal (nf_candidates_count (&advice->move.place), 0);
  nf_move_apply (&advice->move, &next);
  nf_history_push (player.history, &next);

  g_autoptr (NfReview) after = nf_review_make (player.history, FALSE, NULL);

  expect_moment (after, NF_MOMENT_HINT, hinted);
  assert_int_equal (find_moment (after, NF_MOMENT_HINT)->shown.step->technique,
                    nf_advice_get_step (advice, 0)->step->technique);
}

static void
a_right_guess_is_a_leap (void **state)
{
  g_auto (Player) player = player_new (NF_LEVEL_EASY, 0, FALSE);
  NfGameState start = {
    .game.puzzle = puzzle_from_line (
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
  };

  /* Nothing short of a forcing net applies here. */
  nf_history_free (player.history);
  player.history = nf_history_new (&start);
  player_enter (&player, 1, 1);

  g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);

  assert_int_equal (nf_review_get_move (review, 0)->judgement, NF_JUDGED_LEAP);
  expect_moment (review, NF_MOMENT_LEAP, 1);
  assert_null (review->hardest);
}

/* Returns the number of a move that enters a right digit which no single gives. */
static guint
guess (Player *player)
{
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&player->head.candidates))
    {
      NfCandidate options[NF_SIDE];
      const int digit = player->solution.digits[cell];
      gboolean is_single = nf_digits_count (player->head.candidates.in[cell]) == 1;

      for (int kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
        is_single |= nf_fact_options (nf_fact_for_unit (nf_cell_units[cell][kind], digit),
                                      &player->head, options)
                     == 1;
      if (!is_single)
        return player_enter (player, cell, digit);
    }
  g_return_val_if_reached (0);
}

static void
a_guess_while_a_single_waits_is_found (void **state)
{
  for (guint32 seed = 0; seed < count_seeds (); seed++)
    {
      g_auto (Player) player = player_new (NF_LEVEL_EASY, seed, FALSE);
      const guint guessed = guess (&player);
      g_autoptr (NfReview) early = nf_review_make (player.history, FALSE, NULL);
      g_autoptr (NfReview) revealed = nf_review_make (player.history, TRUE, NULL);

      /* The digit that waited has yet to be found. */
      assert_null (nf_review_get_move (early, 0)->easier.step);
      assert_true (early->n_moments == 0 || early->moments[0].shown.step == NULL);
      assert_non_null (nf_review_get_move (revealed, 0)->easier.step);
      player_finish (&player);

      g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);
      const gboolean is_leap = nf_review_get_move (review, 0)->judgement == NF_JUDGED_LEAP;
      const NfReviewedMove *move =
          expect_moment (review, is_leap ? NF_MOMENT_LEAP : NF_MOMENT_DETOUR, guessed);

      assert_int_equal (review->n_moments, 1);
      assert_true (nf_step_is_single (move->easier.step));
      assert_int_equal (move->easier_digit.digit, player.solution.digits[move->easier_digit.cell]);
    }
}

static void
the_right_digit_struck_from_complete_notes_is_a_mistake (void **state)
{
  g_auto (Player) player = player_new (NF_LEVEL_EASY, 1, TRUE);
  const int cell = find_slip (&player).cell;
  const NfMove toggle = { .kind = NF_MOVE_TOGGLE_NOTE,
                          .cell = cell,
                          .digit = player.solution.digits[cell] };
  const guint struck = player_make (&player, toggle);

  player_make (&player, toggle);
  player_finish (&player);

  g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);

  assert_int_equal (expect_moment (review, NF_MOMENT_MISTAKE, struck)->claim, NF_CLAIM_STRIKE);
  assert_int_equal (review->mistakes, 1);
}

/* With notes, colours, switched clues and new starts in any order. */
static void
untidy_play_is_judged_by_the_solution (void **state)
{
  for (guint32 seed = 0; seed < count_seeds (); seed++)
    {
      g_auto (Player) player = player_new (NF_LEVEL_EASY, seed, seed % 2 == 0);

      for (int i = 0; i < 120; i++)
        {
          const int cell = g_rand_int_range (player.rand, 0, NF_CELLS);
          const NfMoveKind kind = g_rand_int_range (player.rand, 0, NF_MOVE_APPLY);
          const NfMove move = { .kind = i % 4 == 0 ? kind : (NfMoveKind) (i % 2),
                                .cell = cell,
                                .digit = i % 3 == 0 ? g_rand_int_range (player.rand, 0, NF_SIDE + 1)
                                                    : player.solution.digits[cell],
                                .colour = 1,
                                .seconds = player.clock };

          if (move.kind != NF_MOVE_SWITCH_CLUE
              || player_get_game (&player)->entries.digits[cell] == player.solution.digits[cell])
            player_make (&player, move);
        }

      g_autoptr (NfReview) review = nf_review_make (player.history, TRUE, NULL);

      assert_true (review->mistakes > 0);
      for (guint i = 0; i < review->moves->len; i++)
        {
          const NfReviewedMove *move = nf_review_get_move (review, i);
          const gboolean is_right =
              move->candidate.digit == player.solution.digits[move->candidate.cell];
          g_autofree char *text = nf_reviewed_move_text (move);

          assert_non_null (text);
          if (move->claim != NF_CLAIM_NONE)
            assert_int_equal (move->judgement == NF_JUDGED_MISTAKE,
                              move->claim == NF_CLAIM_DIGIT ? !is_right : is_right);
        }
    }
}

static void
a_game_of_version_2_opens_and_is_written_whole (void **state)
{
  g_autoptr (GFile) file = g_file_new_for_path (STORED_DIR "/game-2.ini");
  g_autoptr (GBytes) stored = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (NfKeptGame) game = nf_kept_game_read (stored);
  g_autoptr (GBytes) written = nf_kept_game_serialize (game);
  g_autoptr (NfReview) review = nf_review_make (game->history, FALSE, NULL);
  g_autofree char *text = nf_reviewed_move_text (nf_review_get_move (review, 0));

  assert_true (g_bytes_equal (stored, written));
  assert_int_equal (game->help, NF_HELP_CHECK | NF_HELP_HINT);
  assert_string_equal (text, "r1c3 = 1 was a mistake. It stood for 0:12, until you undid it.");
}

static void
the_command_reviews_each_version (void **state)
{
  g_auto (CliResult) first = run_cli ("", "review", "--json", STORED_DIR "/game-1.ini", NULL);
  g_auto (CliResult) second = run_cli ("", "review", "--json", STORED_DIR "/game-2.ini", NULL);
  g_auto (CliResult) words = run_cli ("", "review", STORED_DIR "/game-2.ini", NULL);
  g_auto (CliResult) puzzle = run_cli (PUZZLE_EASY, "review", NULL);

  assert_contains (first.out, "{\"move\":1,\"place\":[[1,3,4]],\"verdict\":\"deduced\"");
  assert_null (strstr (first.out, "seconds"));
  assert_null (strstr (first.out, "helped"));
  assert_contains (second.out, "\"verdict\":\"mistake\",\"undone\":true,\"seconds\":8,");
  assert_contains (second.out, "\"seconds\":32,\"helped\":true}");
  assert_contains (words.out, "1:00 · 1 hint · With checks · 1 mistake");
  assert_true (first.status == 0 && second.status == 0 && puzzle.status == 2);
  assert_contains (puzzle.err, "is not a kept game");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_sound_player_deduces_everything_within_their_level),
    cmocka_unit_test (a_stall_a_slip_and_a_hint_are_found),
    cmocka_unit_test (a_mistake_that_took_no_time_is_told_of_in_moves),
    cmocka_unit_test (an_unfinished_game_tells_of_a_hint_as_far_as_it_was_carried_out),
    cmocka_unit_test (a_right_guess_is_a_leap),
    cmocka_unit_test (a_guess_while_a_single_waits_is_found),
    cmocka_unit_test (the_right_digit_struck_from_complete_notes_is_a_mistake),
    cmocka_unit_test (untidy_play_is_judged_by_the_solution),
    cmocka_unit_test (a_game_of_version_2_opens_and_is_written_whole),
    cmocka_unit_test (the_command_reviews_each_version),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
