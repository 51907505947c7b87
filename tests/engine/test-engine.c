#include "engine/batch.h"
#include "engine/dispatch.h"
#include "engine/engine.h"
#include "engine/fallback-search.h"
#include "engine/trials.h"
#include "support/puzzles.h"
#include "support/testing.h"

enum
{
  N_CASES = 400,
  LIMIT = 40
};

/* Random positions, and the reference solver's counts up to LIMIT. */
typedef struct
{
  NfPosition positions[N_CASES];
  guint counts[N_CASES];
} Cases;

static gboolean
use_build (const NfKernelBuild *build)
{
  g_setenv (NF_ENGINE_VARIABLE, build->name, TRUE);
  return build->is_supported ();
}

static void
on_every_build (void (*check) (const void *data), const void *data)
{
  for (const NfKernelBuild *build = nf_kernel_builds; build->name != NULL; build++)
    if (use_build (build))
      {
        assert_ptr_equal (nf_dispatch_choose (), build);
        check (data);
      }
  g_unsetenv (NF_ENGINE_VARIABLE);
}

static NfPosition
position_from_line (const char *line)
{
  const NfPuzzle puzzle = puzzle_from_line (line);
  NfPosition position;

  nf_position_init (&position, &puzzle);
  return position;
}

static void
assert_solves (const NfGrid *solution, const NfPosition *position)
{
  assert_true (nf_cells_is_empty (nf_grid_clashing_cells (solution)));
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      assert_in_range (solution->digits[cell], 1, NF_SIDE);
      if (position->grid.digits[cell] != 0)
        assert_int_equal (solution->digits[cell], position->grid.digits[cell]);
      else
        assert_true (nf_digits_has (position->candidates.in[cell], solution->digits[cell]));
    }
}

static NfGrid
random_case (GRand *rand, int kind)
{
  if (kind == 0)
    return random_partial_grid (rand, g_rand_int_range (rand, 18, 32));

  NfGrid grid = random_puzzle (
      rand, g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 30, 90) : 0, FALSE);

  if (kind == 1)
    return with_slip (rand, &grid, g_rand_int_range (rand, 0, NF_SLIP_SWAPPED + 1));
  for (int i = 0; kind == 2 && i < 6; i++)
    grid.digits[g_rand_int_range (rand, 0, NF_CELLS)] = 0;
  return grid;
}

static int
make_cases (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  Cases *cases = *state = g_new (Cases, 1);

  for (int i = 0; i < N_CASES; i++)
    {
      const NfGrid grid = random_case (rand, i % 4);
      NfPosition *position = &cases->positions[i];

      nf_position_init_from_grid (position, &grid);
      /* The second half have pencil marks. */
      for (int struck = 0; i >= N_CASES / 2 && struck < 12; struck++)
        {
          const int cell = g_rand_int_range (rand, 0, NF_CELLS);

          position->candidates.in[cell] &= ~(1 << g_rand_int_range (rand, 0, NF_SIDE));
        }
      cases->counts[i] = reference_count (position, LIMIT, NULL);
    }
  return 0;
}

static int
free_cases (void **state)
{
  g_free (*state);
  return 0;
}

static void
assert_results (const Cases *cases, const NfSolutions *results, int count, guint limit)
{
  for (int i = 0; i < count; i++)
    {
      assert_int_equal (results[i].count, MIN (cases->counts[i], limit));
      if (results[i].count > 0)
        assert_solves (&results[i].solution, &cases->positions[i]);
    }
}

static void
check_counts (const void *data)
{
  static const guint limits[] = { 1, 2, LIMIT };
  const Cases *cases = data;
  NfSolutions results[N_CASES];
  NfGrid grids[N_CASES / 2];

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      assert_true (nf_engine_count (cases->positions, N_CASES, limits[i], results, NULL));
      assert_results (cases, results, N_CASES, limits[i]);
    }

  for (int i = 0; i < N_CASES; i++)
    assert_true (nf_engine_count (&cases->positions[i], 1, 3, &results[i], NULL));
  assert_results (cases, results, N_CASES, 3);

  for (int i = 0; i < N_CASES / 2; i++)
    grids[i] = cases->positions[i].grid;
  assert_true (nf_engine_count_grids (grids, N_CASES / 2, 4, results, NULL));
  assert_results (cases, results, N_CASES / 2, 4);
}

static void
counts_match_the_reference_solver (void **state)
{
  const Cases *cases = *state;
  int kinds[2][3] = { 0 };

  for (int i = 0; i < N_CASES; i++)
    kinds[i >= N_CASES / 2][MIN (cases->counts[i], 2)]++;
  for (int i = 0; i < 6; i++)
    assert_true (kinds[i / 3][i % 3] >= 10);
  on_every_build (check_counts, cases);
}

static void
the_fallback_search_matches_the_reference_solver (void **state)
{
  const Cases *cases = *state;
  NfSolutions results[N_CASES];

  for (int i = 0; i < N_CASES; i++)
    assert_true (nf_fallback_solve (&cases->positions[i], &results[i], NULL));
  assert_results (cases, results, N_CASES, 1);
}

static void
check_long_batch (const void *data)
{
  const NfGrid full = puzzle_from_line (SOLUTION_EASY).clues;
  const gsize count = NF_BATCH_MAX_PUZZLES + 100;
  g_autofree NfGrid *grids = g_new (NfGrid, count);
  g_autofree NfSolutions *results = g_new (NfSolutions, count);

  for (gsize i = 0; i < count; i++)
    {
      grids[i] = full;
      grids[i].digits[i % NF_CELLS] = i % 10;
    }
  assert_true (nf_engine_count_grids (grids, count, 2, results, NULL));
  for (gsize i = 0; i < count; i++)
    assert_int_equal (results[i].count, i % 10 == 0 || i % 10 == full.digits[i % NF_CELLS]);
}

static void
a_batch_may_have_any_length (void **state)
{
  assert_true (nf_engine_count (NULL, 0, 2, NULL, NULL));
  on_every_build (check_long_batch, NULL);
}

typedef struct
{
  NfPosition position;
  NfCandidateSet possible;
} Possibilities;

static void
check_possible (const void *data)
{
  const Possibilities *expected = data;
  NfCandidateSet possible;

  assert_true (nf_engine_find_possible (&expected->position, &possible, NULL));
  assert_memory_equal (&possible, &expected->possible, sizeof possible);
}

static void
possible_candidates_are_those_of_some_solution (void **state)
{
  const Cases *cases = *state;
  int with_many = 0;

  for (int i = 2; i < N_CASES; i += 20)
    {
      Possibilities expected = { .position = cases->positions[i] };

      for (int cell = 0; cell < NF_CELLS; cell++)
        NF_FOR_EACH_DIGIT (digit, expected.position.candidates.in[cell])
          {
            NfPosition next = expected.position;

            nf_position_place (&next, cell, digit);
            if (reference_count (&next, 1, NULL) > 0)
              expected.possible.in[cell] |= nf_digit_bit (digit);
          }
      with_many += reference_count (&expected.position, 100, NULL) == 100;
      on_every_build (check_possible, &expected);
    }
  assert_true (with_many > 0);
}

static void
check_sparse_grids (const void *data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  const NfGrid endless = puzzle_from_line (PUZZLE_ENDLESS).clues;
  const NfGrid unique = puzzle_from_line (PUZZLE_LONG_SEARCH).clues;
  NfGrid grids[30];
  NfSolutions results[G_N_ELEMENTS (grids)];

  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    grids[i] = i % 3 == 2 ? random_partial_grid (rand, 4)
                          : nf_grid_disguise (i % 3 == 0 ? &endless : &unique, rand);
  assert_true (nf_engine_count_grids (grids, G_N_ELEMENTS (grids), 2, results, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    assert_int_equal (results[i].count, i % 3);
}

static void
sparse_grids_are_settled_in_any_disguise (void **state)
{
  on_every_build (check_sparse_grids, NULL);
}

static int
compare_grids (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (NfGrid));
}

static void
assert_distinct_solutions (GArray *samples, const NfPosition *position)
{
  g_array_sort (samples, compare_grids);
  for (guint i = 0; i < samples->len; i++)
    {
      const NfGrid *sample = &g_array_index (samples, NfGrid, i);

      assert_solves (sample, position);
      assert_true (i == 0 || !nf_grid_equal (sample, sample - 1));
    }
}

/* With so little patience, the kernel stalls before, between and after solutions. */
static void
check_stalls (const void *data)
{
  const Cases *cases = data;
  NfSolutions results[N_CASES];
  NfBatch batch = {
    .positions = cases->positions, .n_puzzles = N_CASES, .limit = LIMIT, .results = results
  };
  int stalls = 0;

  assert_true (nf_dispatch_choose ()->kernel (&batch));
  for (int i = 0; i < N_CASES; i++)
    stalls += results[i].count == NF_COUNT_STALLED;
  assert_true (stalls > N_CASES / 20);
  assert_true (nf_batch_run (batch));
  assert_results (cases, results, N_CASES, LIMIT);

  for (int i = 0; i < N_CASES; i++)
    {
      g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (NfGrid));

      assert_true (nf_batch_run ((NfBatch){
          .positions = &cases->positions[i],
          .n_puzzles = 1,
          .limit = LIMIT,
          .patience = i % 7 * 16,
          .results = &results[i],
          .samples = samples,
          .max_samples = LIMIT / 2,
      }));
      assert_int_equal (samples->len, MIN (cases->counts[i], LIMIT / 2));
      assert_distinct_solutions (samples, &cases->positions[i]);
    }
  assert_results (cases, results, N_CASES, LIMIT);
}

static void
counting_goes_on_after_a_stall (void **state)
{
  on_every_build (check_stalls, *state);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (2000);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
check_cancelling (const void *data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const NfPosition position = position_from_line (PUZZLE_EASY);
  const NfGrid empty[4] = { 0 };
  NfSolutions results[G_N_ELEMENTS (empty)];
  NfCandidateSet possible;
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);

  assert_false (
      nf_engine_count_grids (empty, G_N_ELEMENTS (empty), G_MAXUINT, results, cancellable));
  g_thread_join (thread);
  assert_false (nf_engine_find_possible (&position, &possible, cancellable));
  assert_false (nf_fallback_solve (&position, results, cancellable));
}

static void
an_endless_count_can_be_cancelled (void **state)
{
  on_every_build (check_cancelling, NULL);
}

static gpointer
count_cases (gpointer data)
{
  const Cases *cases = data;
  NfSolutions *results = g_new (NfSolutions, N_CASES);

  nf_engine_count (cases->positions, N_CASES, LIMIT, results, NULL);
  return results;
}

static void
threads_do_not_disturb_each_other (void **state)
{
  GThread *threads[4];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("count", count_cases, *state);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autofree NfSolutions *results = g_thread_join (threads[i]);

      assert_results (*state, results, N_CASES, LIMIT);
    }
}

static void
an_unknown_build_is_named_and_not_used (void **state)
{
  const NfKernelBuild *fastest = nf_dispatch_choose ();
  g_autoptr (GError) error = NULL;

  assert_true (nf_dispatch_check_environment (NULL));
  g_setenv (NF_ENGINE_VARIABLE, "mmx", TRUE);
  assert_false (nf_dispatch_check_environment (&error));
  assert_contains (error->message, "“mmx”");
  assert_contains (error->message, "portable");
  assert_ptr_equal (nf_dispatch_choose (), fastest);
  g_unsetenv (NF_ENGINE_VARIABLE);
}

static void
check_corpus_counts (const void *data)
{
  char *const *lines = data;
  int checked = 0;

  for (gsize i = 1; lines[i] != NULL && *lines[i] != '\0'; i++, checked++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", 2);
      const NfPosition position = position_from_line (fields[0]);
      NfSolutions result;

      assert_true (nf_engine_count (&position, 1, 100000, &result, NULL));
      assert_int_equal (result.count, g_ascii_strtoull (fields[1], NULL, 10));
    }
  assert_true (checked > 0);
}

static void
counts_match_the_corpus (void **state)
{
  g_autofree char *path = corpus_path ("puzzles/solution-counts.tsv");
  g_autofree char *text = NULL;

  if (path == NULL)
    skip ();
  assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  on_every_build (check_corpus_counts, lines);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (counts_match_the_reference_solver),
    cmocka_unit_test (the_fallback_search_matches_the_reference_solver),
    cmocka_unit_test (a_batch_may_have_any_length),
    cmocka_unit_test (possible_candidates_are_those_of_some_solution),
    cmocka_unit_test (sparse_grids_are_settled_in_any_disguise),
    cmocka_unit_test (counting_goes_on_after_a_stall),
    cmocka_unit_test (an_endless_count_can_be_cancelled),
    cmocka_unit_test (threads_do_not_disturb_each_other),
    cmocka_unit_test (an_unknown_build_is_named_and_not_used),
    cmocka_unit_test (counts_match_the_corpus),
  };

  return cmocka_run_group_tests (tests, make_cases, free_cases);
}
