#include "strategy/plain-strategies.h"
#include "strategy/runs.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

static void
keep_step (const PlainStep *step, guint64 index, gpointer user_data)
{
  g_array_append_val (user_data, *step);
}

static void
check_backtrack (const NfFrame *frame, const PlainStep *expected)
{
  const NfStep *step = frame->step;
  NfGrid grid = frame->before.grid;

  assert_int_equal (step->dead_end == NF_DEAD_END_EXHAUSTED, expected->exhausted);
  assert_memory_equal (&step->undo[0], &expected->subject, sizeof (NfCandidate));
  for (int i = 0; i < step->n_undo; i++)
    {
      assert_int_equal (grid.digits[step->undo[i].cell], step->undo[i].digit);
      grid.digits[step->undo[i].cell] = 0;
    }
  assert_true (nf_grid_equal (&grid, &expected->grid));
}

typedef struct
{
  const NfPuzzle *puzzle;
  GArray *steps;
  guint64 checked;
} ExpectedSteps;

static gboolean
check_frame (const NfFrame *frame, gpointer user_data)
{
  ExpectedSteps *expectation = user_data;
  const PlainStep *expected =
      &g_array_index (expectation->steps, PlainStep, expectation->checked++);
  const NfStep *step = frame->step;

  assert_int_equal (frame->index, expectation->checked);
  assert_int_equal (step->kind, expected->kind);
  assert_int_equal (step->pivot, expected->reason);
  if (step->kind == NF_STEP_BACKTRACK)
    check_backtrack (frame, expected);
  else
    assert_int_equal (step->place.in[expected->subject.cell],
                      nf_digit_bit (expected->subject.digit));
  if (step->kind == NF_STEP_GUESS)
    {
      assert_int_equal (nf_digits_count (step->tried), expected->tried);
      assert_int_equal (nf_digits_count (step->untried), expected->untried);
    }

  assert_true (nf_grid_equal (&frame->after.grid, &expected->grid));
  for (int cell = 0; cell < NF_CELLS; cell++)
    assert_true (frame->after.candidates.in[cell]
                 == plain_candidates (expectation->puzzle, &expected->grid, cell));
  assert_memory_equal (&frame->counts, &expected->counts, sizeof (NfCounts));
  assert_int_equal (frame->depth, expected->depth);
  assert_same_guesses (frame->guesses, expected->guesses, frame->depth);
  assert_true (memcmp (frame->backtracks_at, expected->backtracks_at, sizeof frame->backtracks_at)
               == 0);
  return TRUE;
}

static NfResult
check_against_plain (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (PlainStep));
  g_autoptr (NfRun) run = finished_run (puzzle, strategy, max_steps);
  const NfSummary summary = nf_run_get_summary (run);
  ExpectedSteps expectation = { puzzle, steps, 0 };

  assert_int_equal (summary.result, plain_solve (puzzle, strategy, max_steps, keep_step, steps));
  assert_int_equal (summary.steps, steps->len);
  assert_true (nf_run_visit (run, 1, G_MAXUINT64, check_frame, &expectation, NULL));
  assert_int_equal (expectation.checked, steps->len);
  return summary.result;
}

static void
every_step_stack_and_heat_map_matches_a_plain_implementation (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint results = 0;

  for (int i = 0; i < 16; i++)
    {
      const NfPuzzle puzzle = random_varied_puzzle (rand, i);

      /* Each recipe meets each of the four kinds of puzzle. */
      for (guint recipe = i / 4; recipe < NF_RECIPES; recipe += 4)
        results |= 1U << check_against_plain (&puzzle, nf_recipe_at (recipe), 500);
    }
  assert_int_equal (results,
                    1U << NF_RESULT_SOLVED | 1U << NF_RESULT_NO_SOLUTION | 1U << NF_RESULT_STOPPED);
}

static void
deep_searches_match_a_plain_implementation (void **state)
{
  const NfPuzzle endless = puzzle_from_line (PUZZLE_ENDLESS);
  const NfPuzzle empty = { 0 };

  for (guint named = 0; nf_named_strategy (named) != NF_STRATEGY_LOGIC; named++)
    {
      const NfStrategy strategy = nf_named_strategy (named);

      assert_int_not_equal (check_against_plain (&endless, strategy, 5000), NF_RESULT_SOLVED);
      assert_int_equal (check_against_plain (&empty, strategy, 5000), NF_RESULT_SOLVED);
    }
}

static NfSummary
summary_of (const char *line, NfStrategy strategy, guint64 max_steps)
{
  g_autoptr (NfRun) run = finished_run_of_line (line, strategy, max_steps);

  return nf_run_get_summary (run);
}

static void
assert_solved (NfSummary summary, const char *solution)
{
  const NfGridLine line = nf_grid_to_line (&summary.grid);

  assert_int_equal (summary.result, NF_RESULT_SOLVED);
  assert_string_equal (line.text, solution);
}

/* The table has a puzzle, a strategy, its @n_counts last counts, and maybe the solution. */
static void
check_corpus (const char *name, int n_counts)
{
  g_autofree char *path = corpus_path (name);
  g_autofree char *text = NULL;

  if (path == NULL)
    skip ();
  assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", 0);

  assert_true (g_strv_length (lines) > 1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 0);
      NfStrategy strategy;

      assert_true (nf_strategy_from_id (fields[1], &strategy, NULL));

      const NfSummary summary = summary_of (fields[0], strategy, 0);
      const guint64 counts[] = { summary.counts.deductions, summary.counts.guesses,
                                 summary.counts.backtracks };

      for (int i = 0; i < n_counts; i++)
        assert_int_equal (counts[3 - n_counts + i], g_ascii_strtoull (fields[2 + i], NULL, 10));
      if (fields[2 + n_counts] != NULL)
        assert_solved (summary, fields[2 + n_counts]);
    }
}

static void
counts_match_the_corpus (void **state)
{
  check_corpus ("puzzles/classic-counts.tsv", 3);
  check_corpus ("puzzles/recipe-counts.tsv", 2);
}

static void
a_full_grid_takes_no_step_and_one_blank_takes_one (void **state)
{
  FOR_EACH_NAMED_STRATEGY (strategy)
    {
      assert_solved (summary_of (SOLUTION_EASY, strategy, 0), SOLUTION_EASY);
      assert_int_equal (summary_of (SOLUTION_EASY, strategy, 0).steps, 0);

      for (int cell = 0; cell < NF_CELLS; cell += NF_CELLS - 1)
        {
          char line[] = SOLUTION_EASY;

          line[cell] = '.';
          assert_solved (summary_of (line, strategy, 0), SOLUTION_EASY);
          assert_int_equal (summary_of (line, strategy, 0).steps, 1);
        }
    }
}

static void
clashing_clues_have_no_solution_and_no_steps (void **state)
{
  char sparse[] = PUZZLE_EASY;
  char full[] = SOLUTION_EASY;

  sparse[2] = full[2] = '5';
  FOR_EACH_NAMED_STRATEGY (strategy)
    {
      assert_int_equal (summary_of (sparse, strategy, 0).result, NF_RESULT_NO_SOLUTION);
      assert_int_equal (summary_of (sparse, strategy, 0).steps, 0);
      assert_int_equal (summary_of (full, strategy, 0).result, NF_RESULT_NO_SOLUTION);
    }
}

static void
every_strategy_agrees_with_the_reference_solver (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 12; i++)
    {
      const NfPuzzle puzzle = i == 0 ? (NfPuzzle){ 0 } : random_varied_puzzle (rand, i);
      NfPosition start;

      nf_position_init (&start, &puzzle);
      FOR_EACH_NAMED_STRATEGY (strategy)
        {
          g_autoptr (NfRun) run = finished_run (&puzzle, strategy, 0);
          const NfSummary summary = nf_run_get_summary (run);
          const gboolean is_solvable = reference_count (&start, 1, NULL) == 1;

          assert_int_equal (summary.result, is_solvable ? NF_RESULT_SOLVED : NF_RESULT_NO_SOLUTION);
          assert_true (nf_cells_is_empty (nf_grid_clashing_cells (&summary.grid)));
          for (int cell = 0; is_solvable && cell < NF_CELLS; cell++)
            assert_true (
                summary.grid.digits[cell] != 0
                && (summary.grid.digits[cell] == start.grid.digits[cell]
                    || nf_digits_has (start.candidates.in[cell], summary.grid.digits[cell])));
        }
    }
}

static void
a_run_that_ends_on_its_limit_is_not_stopped (void **state)
{
  char unsolvable[] = PUZZLE_EASY;
  const char *const lines[] = { PUZZLE_EASY, unsolvable };

  unsolvable[2] = '2';
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    FOR_EACH_NAMED_STRATEGY (strategy)
      {
        const NfSummary whole = summary_of (lines[i], strategy, 0);
        const NfSummary cut = summary_of (lines[i], strategy, whole.steps - 1);

        assert_true (whole.steps > 1);
        assert_int_equal (whole.result, i == 0 ? NF_RESULT_SOLVED : NF_RESULT_NO_SOLUTION);
        assert_int_equal (summary_of (lines[i], strategy, whole.steps).result, whole.result);
        assert_int_equal (cut.result, NF_RESULT_STOPPED);
        assert_int_equal (cut.steps, whole.steps - 1);
      }
}

static void
an_unknown_strategy_is_refused_with_the_known_ones (void **state)
{
  g_autoptr (GError) error = NULL;
  NfStrategy found;

  for (guint i = 0; i <= NF_RECIPES; i++)
    {
      const NfStrategy strategy = i < NF_RECIPES ? nf_recipe_at (i) : NF_STRATEGY_LOGIC;

      assert_true (nf_strategy_from_id (nf_strategy_id (strategy), &found, NULL));
      assert_int_equal (found, strategy);
    }
  assert_false (nf_strategy_from_id ("luck", &found, &error));
  assert_contains (error->message, "“luck”");
  assert_contains (error->message, "hidden-singles, fewest-candidates, exact-cover, logic");
  assert_contains (error->message, "ahead=none|check|naked|singles");
  assert_false (nf_strategy_from_id ("", &found, NULL));
  assert_false (nf_strategy_from_id ("first=naked,first=hidden", &found, NULL));
  assert_true (nf_strategy_from_id ("ahead=singles, first=none, branch=fewest", &found, NULL));
  assert_string_equal (nf_strategy_id (found), "fewest-candidates");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_step_stack_and_heat_map_matches_a_plain_implementation),
    cmocka_unit_test (deep_searches_match_a_plain_implementation),
    cmocka_unit_test (counts_match_the_corpus),
    cmocka_unit_test (a_full_grid_takes_no_step_and_one_blank_takes_one),
    cmocka_unit_test (clashing_clues_have_no_solution_and_no_steps),
    cmocka_unit_test (every_strategy_agrees_with_the_reference_solver),
    cmocka_unit_test (a_run_that_ends_on_its_limit_is_not_stopped),
    cmocka_unit_test (an_unknown_strategy_is_refused_with_the_known_ones),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
