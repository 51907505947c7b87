/* The tree of a search and the causes of its dead ends, held against a replay of every step. */
#include "core/proof.h"
#include "run/tree.h"
#include "strategy/runs.h"
#include "support/puzzles.h"
#include "support/testing.h"

enum
{
  MAX_STEPS = 1500
};

typedef struct
{
  GArray *nodes;
  guint open[NF_CELLS]; /* indexes of nodes */
} Replay;

static gboolean
grow_tree (const NfFrame *frame, gpointer user_data)
{
  Replay *replay = user_data;
  const gboolean is_backtrack = frame->step->kind == NF_STEP_BACKTRACK;

  if (frame->step->kind == NF_STEP_GUESS)
    {
      const NfTreeNode node = { .step = frame->index,
                                .level = frame->depth,
                                .placed = nf_step_placed (frame->step) };

      replay->open[frame->depth - 1] = replay->nodes->len;
      g_array_append_val (replay->nodes, node);
    }
  for (int i = 0; i < frame->depth + is_backtrack; i++)
    {
      NfTreeNode *node = &g_array_index (replay->nodes, NfTreeNode, replay->open[i]);

      node->cost.guesses += frame->step->kind == NF_STEP_GUESS;
      node->cost.backtracks += is_backtrack;
      node->end = i == frame->depth ? frame->index : 0;
    }
  return TRUE;
}

static void
check_tree (NfRun *run, guint64 until)
{
  const NfTreeOptions options = { until, FALSE, NF_NO_STRATEGY };
  g_autoptr (GArray) nodes = nf_run_read_tree (run, &options, until, NULL, NULL);
  g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (NfTreeNode));

  nf_run_visit (run, 1, until, grow_tree, &(Replay){ .nodes = expected }, NULL);
  assert_int_equal (nodes->len, expected->len + 1);
  for (guint i = 0; i < expected->len; i++)
    {
      const NfTreeNode *a = &g_array_index (nodes, NfTreeNode, i + 1);
      const NfTreeNode *b = &g_array_index (expected, NfTreeNode, i);

      assert_true (a->step == b->step && a->end == b->end && a->level == b->level
                   && a->placed.cell == b->placed.cell && a->placed.digit == b->placed.digit
                   && a->cost.guesses == b->cost.guesses
                   && a->cost.backtracks == b->cost.backtracks);
    }
}

static void
the_tree_at_any_step_has_the_guesses_so_far (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 8; i++)
    for (guint named = 0; named < NF_NAMED_STRATEGIES; named++)
      {
        const NfPuzzle puzzle = random_varied_puzzle (rand, i);
        g_autoptr (NfRun) run = finished_run (&puzzle, nf_named_strategy (named), MAX_STEPS);
        const int steps = (int) nf_run_get_summary (run).steps;

        check_tree (run, steps);
        check_tree (run, g_rand_int_range (rand, 0, steps + 1));
      }
}

static void
the_whiteboard_has_three_forks (void **state)
{
  static const NfTreeOptions folded = { G_MAXUINT64, TRUE, NF_NO_STRATEGY };
  /* The step, the forced steps, the backtracks and whether it is folded. */
  static const guint64 expected[][4] = { { 0, 0, 6, FALSE },  { 1, 1, 2, TRUE },
                                         { 5, 2, 4, FALSE },  { 8, 0, 4, TRUE },
                                         { 16, 0, 0, FALSE }, { 17, 7, 0, FALSE } };
  g_autoptr (NfRun) run = finished_run_of_line (PUZZLE_WHITEBOARD, NF_STRATEGY_BACKTRACKING, 0);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GArray) nodes = nf_run_read_tree (run, &folded, G_MAXUINT64, none, NULL);
  g_auto (NfFrame) wrong = frame_at (run, 9);
  g_auto (NfFrame) right = frame_at (run, 17);

  assert_int_equal (nodes->len, G_N_ELEMENTS (expected));
  for (guint i = 0; i < nodes->len; i++)
    {
      const NfTreeNode *node = &g_array_index (nodes, NfTreeNode, i);
      const guint64 found[] = { node->step, node->forced, node->cost.backtracks, node->is_folded };

      assert_memory_equal (found, expected[i], sizeof found);
    }
  assert_int_equal (nf_run_count_right_guesses (run, &wrong, NULL), 3);
  assert_int_equal (nf_run_count_right_guesses (run, &right, NULL), right.depth);
}

/* Where the rival fills nothing, its guesses are just those of the plain tree that are not grey.
 * Where it does, they are among them, and the solution is never grey. */
static void
a_rival_greys_what_it_never_guesses (void **state)
{
  g_autoptr (NfRun) run = finished_run_of_line (PUZZLE_EASY, NF_STRATEGY_BACKTRACKING, 0);
  int rivals = 0;

  for (guint i = 0; i < NF_RECIPES; i++)
    {
      const NfTreeOptions options = { G_MAXUINT64, FALSE, nf_recipe_at (i) };

      if (!nf_strategy_is_rival (NF_STRATEGY_BACKTRACKING, options.against))
        continue;

      g_autoptr (NfRun) rival = finished_run_of_line (PUZZLE_EASY, options.against, 0);
      g_autoptr (GArray) nodes = nf_run_read_tree (run, &options, 0, NULL, NULL);
      const NfCounts counts = nf_run_get_summary (rival).counts;
      guint64 entered = 0;

      for (guint n = 1; n < nodes->len; n++)
        entered += !g_array_index (nodes, NfTreeNode, n).is_avoided;
      /* On this puzzle, singles leave nothing to guess. */
      assert_int_equal (entered, counts.guesses + counts.deductions);
      assert_true (entered < nodes->len - 1);
      rivals++;
    }
  assert_int_equal (rivals, 6);
}

typedef struct
{
  NfRun *run;
  int checked;
} CauseCheck;

static int
count_options (NfRun *run, guint64 step, NfFact fact)
{
  g_auto (NfFrame) frame = frame_at (run, step);
  NfCandidate options[NF_SIDE];

  return nf_fact_options (fact, &frame.after, options);
}

static gboolean
check_cause (const NfFrame *frame, gpointer user_data)
{
  CauseCheck *check = user_data;
  const NfStep *step = frame->step;
  const NfCause *cause = &step->cause;

  if (step->kind != NF_STEP_BACKTRACK || step->dead_end != NF_DEAD_END_NO_OPTION)
    return TRUE;

  g_auto (NfFrame) then = frame_at (check->run, cause->since);

  assert_int_equal (count_options (check->run, cause->since, step->pivot), 0);
  if (cause->since > 0)
    {
      assert_true (count_options (check->run, cause->since - 1, step->pivot) > 0);
      assert_int_equal (then.step->place.in[cause->culprit.cell],
                        nf_digit_bit (cause->culprit.digit));
      assert_true (nf_cells_has (cause->blockers, cause->culprit.cell));
    }
  assert_int_equal (cause->guess.digit,
                    then.depth > 0 ? then.guesses[then.depth - 1].placed.digit : 0);
  /* Nothing of that board has been taken back since. */
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&then.after.grid))
    assert_int_equal (frame->before.grid.digits[cell], then.after.grid.digits[cell]);
  check->checked++;
  return TRUE;
}

static void
a_dead_end_dates_from_the_step_that_took_its_last_option (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  CauseCheck check = { 0 };

  for (guint i = 0; i < NF_RECIPES; i++)
    {
      const NfPuzzle puzzle = random_varied_puzzle (rand, g_rand_int_range (rand, 0, 4));
      g_autoptr (NfRun) run = finished_run (&puzzle, nf_recipe_at (i), 300);

      check.run = run;
      nf_run_visit (run, 1, G_MAXUINT64, check_cause, &check, NULL);
    }
  assert_true (check.checked > 300);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_tree_at_any_step_has_the_guesses_so_far),
    cmocka_unit_test (the_whiteboard_has_three_forks),
    cmocka_unit_test (a_rival_greys_what_it_never_guesses),
    cmocka_unit_test (a_dead_end_dates_from_the_step_that_took_its_last_option),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
