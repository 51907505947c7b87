#include "compare/collection-comparison.h"
#include "compare/puzzle-comparison.h"
#include "strategy/runs.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* The rows of the classic lineup. */
enum
{
  PLAIN,
  NAKED,
  CLASSIC = 5
};

static NfLineup classic;

/* A negative number of @backtracks is a run that was stopped after that many. */
static NfComparison
comparison_of (NfReadyLineup lineup, const gint64 *backtracks)
{
  NfComparison comparison = { .lineup = nf_lineup_ready (lineup) };

  for (int row = 0; row < comparison.lineup.count; row++)
    {
      comparison.of[row].result = backtracks[row] < 0 ? NF_RESULT_STOPPED : NF_RESULT_SOLVED;
      comparison.of[row].counts.backtracks = ABS (backtracks[row]);
    }
  return comparison;
}

static void
the_finding_is_honest (void **state)
{
  static const struct
  {
    gint64 backtracks[CLASSIC];
    const char *finding;
  } cases[] = {
    { { 393141301, 393141301, 141558258, 5566, 0 },
      "Fewest Candidates is the best search: 99.998% fewer backtracks." },
    { { 3, 3, 1, 2, 0 }, "Hidden Singles First is the best search: 66.6% fewer backtracks." },
    { { 3680, 0, 0, 0, 0 }, "Naked Singles First is the best search: it never goes back." },
    { { 30000, 29999, 30000, -1, -1 },
      "Naked Singles First is the best search: 0.003% fewer backtracks." },
    { { 5, 5, 5, -1, 0 }, "No search that finished goes back less than Backtracking." },
    { { 0, 0, 0, 2, 0 }, "Backtracking never has to go back here, so there is nothing to save." },
    { { -1000, -1, 250, -1, 0 },
      "Hidden Singles First is the best search: at least 75% fewer backtracks." },
    { { -10, -1, -1, 50, -1 }, "Backtracking was stopped, so what the others save is not known." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfComparison comparison = comparison_of (NF_LINEUP_CLASSIC, cases[i].backtracks);
      g_autofree char *finding = nf_comparison_finding (&comparison);

      assert_string_equal (finding, cases[i].finding);
    }
}

static void
the_ladder_names_the_change_that_bought_most (void **state)
{
  const NfComparison ladder =
      comparison_of (NF_LINEUP_LADDER, (const gint64[]){ 393141301, 141558258, 2262425, 1701166,
                                                         426057, 28971, 6268, 5566, 4601 });
  const NfComparison level = comparison_of (NF_LINEUP_CLASSIC, (const gint64[]){ 9, 9, -1, 0, 0 });
  g_autofree char *change = nf_comparison_best_change (&ladder);

  assert_string_equal (
      change,
      "The one change that bought most is Singles Throughout: 99.998% fewer than Backtracking.");
  assert_null (nf_comparison_best_change (&level));
}

static void
a_recipe_is_one_field_of_a_csv (void **state)
{
  const NfComparison ladder =
      comparison_of (NF_LINEUP_LADDER, (const gint64[]){ 9, 8, 7, 6, 5, 4, 3, 2, 1 });
  g_autoptr (GBytes) bytes = nf_comparison_to_table (&ladder, NF_TABLE_CSV);
  g_autofree char *csv = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  assert_contains (csv, "\nbranch=fewest,solved,0,0,6,");
  assert_contains (csv, "\n\"branch=fewest,ahead=naked\",solved,0,0,5,");
}

static void
assert_matches_runs (const NfComparison *comparison, const char *line, guint64 max_steps)
{
  assert_int_equal (comparison->lineup.count, CLASSIC);
  for (int row = 0; row < CLASSIC; row++)
    {
      g_autoptr (NfRun) run =
          finished_run_of_line (line, comparison->lineup.rows[row].strategy, max_steps);
      const NfSummary summary = nf_run_get_summary (run);

      assert_int_equal (comparison->of[row].result, summary.result);
      assert_memory_equal (&comparison->of[row].counts, &summary.counts, sizeof (NfCounts));
      assert_true (comparison->of[row].seconds > 0);
    }
}

static void
a_puzzle_comparison_gives_the_counts_of_the_runs (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (NfPuzzleComparison) comparison = nf_puzzle_comparison_new (&puzzle, &classic);

  nf_puzzle_comparison_execute (comparison, NULL);

  const NfComparison figures = nf_puzzle_comparison_get_comparison (comparison);

  assert_matches_runs (&figures, PUZZLE_EASY, 0);
}

typedef struct
{
  NfPuzzleComparison *comparison;
  GCancellable *cancellable;
} Execution;

static gpointer
execute (gpointer data)
{
  const Execution *execution = data;

  nf_puzzle_comparison_execute (execution->comparison, execution->cancellable);
  return NULL;
}

static void
a_slow_strategy_counts_live_and_is_stopped_alone (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_ENDLESS);
  g_autoptr (NfPuzzleComparison) comparison = nf_puzzle_comparison_new (&puzzle, &classic);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Execution execution = { comparison, cancellable };
  GThread *thread = g_thread_new ("compare", execute, &execution);
  NfComparison live = nf_puzzle_comparison_get_comparison (comparison);

  nf_puzzle_comparison_stop (comparison, NAKED);
  for (; live.of[NAKED].result == NF_RESULT_RUNNING || live.of[PLAIN].counts.guesses == 0;
       live = nf_puzzle_comparison_get_comparison (comparison))
    g_usleep (1000);
  assert_int_equal (live.of[NAKED].result, NF_RESULT_STOPPED);
  assert_int_equal (live.of[PLAIN].result, NF_RESULT_RUNNING);

  g_cancellable_cancel (cancellable);
  g_thread_join (thread);
  live = nf_puzzle_comparison_get_comparison (comparison);
  assert_false (nf_comparison_is_running (&live));
  assert_int_equal (live.of[PLAIN].result, NF_RESULT_STOPPED);
}

static const char *const collection[] = { PUZZLE_EASY, NULL, PUZZLE_LONG_SEARCH, PUZZLE_EASY };

static gboolean
get_puzzle (guint index, NfPuzzle *puzzle, gpointer user_data)
{
  if (collection[index] != NULL)
    *puzzle = puzzle_from_line (collection[index]);
  return collection[index] != NULL;
}

static void
a_collection_comparison_has_a_row_for_each_puzzle_and_totals (void **state)
{
  const guint64 max_steps = 10000;
  g_autoptr (NfCollectionComparison) comparison =
      nf_collection_comparison_new (&classic, G_N_ELEMENTS (collection), max_steps);
  guint64 guesses = 0;

  nf_collection_comparison_execute (comparison, get_puzzle, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (collection); i++)
    {
      NfComparison row;

      assert_int_equal (nf_collection_comparison_get_row (comparison, i, &row),
                        collection[i] != NULL ? NF_ROW_COMPARED : NF_ROW_UNREADABLE);
      if (collection[i] != NULL)
        assert_matches_runs (&row, collection[i], max_steps);
      guesses += row.of[PLAIN].counts.guesses;
    }

  const NfCollectionComparisonStatus status = nf_collection_comparison_get_status (comparison);
  g_autoptr (GBytes) bytes =
      nf_collection_comparison_to_table (comparison, NF_TABLE_CSV, NULL, NULL);
  g_autofree char *csv = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  const NfSpread spread =
      nf_collection_comparison_get_spread (comparison, PLAIN, NF_METRIC_GUESSES);

  assert_true (spread.least.amount == 3731 && spread.median.amount == 3731
               && spread.most.amount == guesses - 2 * 3731);
  assert_true (!spread.least.is_bound && !spread.median.is_bound && spread.most.is_bound);
  assert_int_equal (status.compared, 3);
  assert_int_equal (status.unreadable, 1);
  assert_int_equal (status.stopped[PLAIN], 1);
  assert_int_equal (status.totals.of[PLAIN].counts.guesses, guesses);
  assert_true (g_str_has_prefix (csv, "puzzle,strategy,result,deductions,guesses,backtracks,seconds"
                                      "\n1,backtracking,solved,0,3731,3680,0.0"));
  assert_contains (csv, "\n3,backtracking,stopped,");
  assert_contains (csv, "\ntotal,backtracking,stopped,");
  assert_contains (csv, "\ntotal,fewest-candidates,finished,166,0,0,");
}

static gboolean
get_easy_puzzle (guint index, NfPuzzle *puzzle, gpointer user_data)
{
  *puzzle = puzzle_from_line (PUZZLE_EASY);
  return TRUE;
}

static char *
name_file (gpointer names, guint index)
{
  return g_strdup (((const char **) names)[index]);
}

static void
the_names_of_compared_files_stay_text (void **state)
{
  const char *names[] = { "a, \"b\".txt", "=1+1", "007", "数独.txt" };
  const NfLineup one = { .count = 1, .rows = { classic.rows[PLAIN] } };
  g_autoptr (NfCollectionComparison) comparison =
      nf_collection_comparison_new (&one, G_N_ELEMENTS (names), 1);

  nf_collection_comparison_execute (comparison, get_easy_puzzle, NULL, NULL);

  g_autoptr (GBytes) bytes =
      nf_collection_comparison_to_table (comparison, NF_TABLE_CSV, name_file, names);
  g_autofree char *csv = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  assert_contains (csv, ",seconds,file\n1,backtracking,");
  assert_contains (csv, ",\"a, \"\"b\"\".txt\"\n2,");
  assert_contains (csv, ",\"./=1+1\"\n3,");
  assert_contains (csv, ",\"./007\"\n4,");
  assert_contains (csv, ",\"数独.txt\"\ntotal,");
  assert_true (g_str_has_suffix (csv, ",\"\"\n"));
}

static gboolean
get_endless_and_cancel (guint index, NfPuzzle *puzzle, gpointer user_data)
{
  *puzzle = puzzle_from_line (PUZZLE_ENDLESS);
  g_cancellable_cancel (user_data);
  return TRUE;
}

static void
a_cancelled_comparison_leaves_out_what_it_cut_short (void **state)
{
  g_autoptr (NfCollectionComparison) comparison =
      nf_collection_comparison_new (&classic, 1000, NF_DEFAULT_MAX_STEPS);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  NfComparison row;

  nf_collection_comparison_execute (comparison, get_endless_and_cancel, cancellable, cancellable);
  assert_int_equal (nf_collection_comparison_get_status (comparison).compared, 0);
  assert_int_equal (nf_collection_comparison_get_row (comparison, 0, &row), NF_ROW_PENDING);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_finding_is_honest),
    cmocka_unit_test (the_ladder_names_the_change_that_bought_most),
    cmocka_unit_test (a_recipe_is_one_field_of_a_csv),
    cmocka_unit_test (a_puzzle_comparison_gives_the_counts_of_the_runs),
    cmocka_unit_test (a_slow_strategy_counts_live_and_is_stopped_alone),
    cmocka_unit_test (a_collection_comparison_has_a_row_for_each_puzzle_and_totals),
    cmocka_unit_test (the_names_of_compared_files_stay_text),
    cmocka_unit_test (a_cancelled_comparison_leaves_out_what_it_cut_short),
  };

  classic = nf_lineup_ready (NF_LINEUP_CLASSIC);
  return cmocka_run_group_tests (tests, NULL, NULL);
}
