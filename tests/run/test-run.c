#include "run/profile.h"
#include "run/stream.h"
#include "strategy/runs.h"
#include "strategy/search.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* Long enough for its checkpoints to be thinned four times, and its depth buckets once. */
static int
set_up_long_run (void **state)
{
  *state = finished_run_of_line (PUZZLE_LONG_SEARCH, NF_STRATEGY_BACKTRACKING, 0);
  return 0;
}

static int
tear_down_long_run (void **state)
{
  nf_run_unref (*state);
  return 0;
}

static guint64
random_below (GRand *rand, guint64 end)
{
  return (guint64) (g_rand_double (rand) * (double) end);
}

typedef struct
{
  NfRun *run;
  GRand *rand;
  guint64 visited;
} Sampler;

static gboolean
compare_with_seeking (const NfFrame *frame, gpointer user_data)
{
  Sampler *sampler = user_data;

  if (frame->index < 100 || frame->index % 4096 < 2 || random_below (sampler->rand, 50) == 0)
    {
      g_auto (NfFrame) sought = frame_at (sampler->run, frame->index);

      assert_same_frame (&sought, frame);
    }
  sampler->visited++;
  return TRUE;
}

static void
seeking_to_a_step_equals_stepping_there (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 8; i++)
    FOR_EACH_NAMED_STRATEGY (strategy)
      {
        const NfPuzzle puzzle = random_varied_puzzle (rand, i);
        g_autoptr (NfRun) run = finished_run (&puzzle, strategy, 10000);
        const guint64 steps = nf_run_get_summary (run).steps;
        const NfStreamOptions window = { strategy, 10000, 1 + random_below (rand, steps), 300,
                                         NULL };
        Sampler sampler = { run, rand, 0 };

        assert_true (nf_run_visit (run, 1, G_MAXUINT64, compare_with_seeking, &sampler, NULL));
        assert_int_equal (sampler.visited, steps);

        sampler.visited = 0;
        assert_int_equal (
            nf_stream_steps (&puzzle, &window, compare_with_seeking, NULL, &sampler, NULL).steps,
            steps);
        assert_int_equal (sampler.visited, MIN (window.count, steps - window.first + 1));
      }
}

static NfSearch
start_search (NfRun *run)
{
  NfPosition start;
  NfSearch search;

  nf_position_init (&start, nf_run_get_puzzle (run));
  nf_search_init (&search, NF_STRATEGY_BACKTRACKING, &start);
  return search;
}

static void
assert_frame_shows (NfRun *run, const NfSearch *search)
{
  g_auto (NfFrame) frame = frame_at (run, search->steps);
  const NfGrid grid = nf_search_get_grid (search);
  NfOpenGuess guesses[NF_CELLS];

  nf_search_get_guesses (search, guesses);
  assert_true (nf_grid_equal (&frame.after.grid, &grid));
  assert_memory_equal (&frame.counts, &search->counts, sizeof frame.counts);
  assert_same_guesses (frame.guesses, guesses, search->depth);
  assert_memory_equal (frame.backtracks_at, search->backtracks_at, sizeof frame.backtracks_at);
}

/* One unbroken search gives each column's depths, and the state at each column's end. */
static void
a_thinned_run_equals_an_unbroken_search (void **state)
{
  NfRun *run = *state;
  const NfSummary summary = nf_run_get_summary (run);
  g_autoptr (NfProfile) profile = nf_profile_new (run, 1, summary.steps, 397, NULL);
  NfSearch search = start_search (run);

  assert_int_equal (summary.counts.guesses, 69175316);
  assert_int_equal (summary.counts.backtracks, 69175252);
  for (guint column = 0; column < profile->n_columns; column++)
    {
      const guint64 last = nf_profile_column_start (profile, column + 1) - 1;
      const NfDepthSpan span = nf_search_advance (&search, last - search.steps);

      assert_memory_equal (&profile->columns[column], &span, sizeof span);
      assert_frame_shows (run, &search);
    }
  assert_int_equal (search.result, NF_RESULT_SOLVED);
}

static void
skipping_a_long_dead_end_lands_on_its_backtrack (void **state)
{
  g_auto (NfFrame) middle = frame_at (*state, 50 * 1000 * 1000);

  for (int level = 0; level < middle.depth; level++)
    {
      const NfOpenGuess *guess = &middle.guesses[level];
      const guint64 end = nf_run_find_jump (*state, guess->step, NF_JUMP_DEAD_END, NULL);

      assert_true (end > middle.index);

      g_auto (NfFrame) before = frame_at (*state, end - 1);
      g_auto (NfFrame) after = frame_at (*state, end);

      assert_int_equal (before.guesses[level].step, guess->step);
      assert_int_equal (after.depth, level);
    }
}

/* What a replay of every step tells of one. */
typedef struct
{
  int depth;
  gboolean is_backtrack;
  gboolean is_single;
} Replayed;

static gboolean
keep_replayed (const NfFrame *frame, gpointer user_data)
{
  const Replayed step = { frame->depth, frame->step->kind == NF_STEP_BACKTRACK,
                          nf_step_is_single (frame->step) };

  g_array_append_val (user_data, step);
  return TRUE;
}

static void
check_profile (NfRun *run, const Replayed *steps, guint64 first, guint64 count, guint columns)
{
  g_autoptr (NfProfile) profile = nf_profile_new (run, first, count, columns, NULL);

  assert_int_equal (profile->n_columns, MIN (count, columns));
  for (guint column = 0; column < profile->n_columns; column++)
    {
      NfDepthSpan span = NF_NO_DEPTHS;

      for (guint64 i = first + count * column / profile->n_columns;
           i < first + count * (column + 1) / profile->n_columns; i++)
        span = nf_depth_span_join (span, (NfDepthSpan){ steps[i].depth, steps[i].depth });
      assert_memory_equal (&profile->columns[column], &span, sizeof span);
    }
}

static guint64
jump_by_scanning (const Replayed *steps, guint64 last, guint64 index, NfJump jump)
{
  const gboolean back = jump == NF_JUMP_PREVIOUS_BACKTRACK || jump == NF_JUMP_PREVIOUS_NON_SINGLE;
  const gint64 direction = back ? -1 : 1;

  for (gint64 i = (gint64) index + direction; i >= 1 && i <= (gint64) last; i += direction)
    if (jump == NF_JUMP_DEAD_END ? steps[i].depth < steps[index].depth
        : jump == NF_JUMP_NEXT_BACKTRACK || jump == NF_JUMP_PREVIOUS_BACKTRACK
            ? steps[i].is_backtrack
            : !steps[i].is_single)
      return i;
  return 0;
}

static void
check_against_replay (NfRun *run, GRand *rand)
{
  g_autoptr (GArray) replay = g_array_new (FALSE, TRUE, sizeof (Replayed));
  const guint64 last = nf_run_get_summary (run).steps;

  g_array_set_size (replay, 1);
  assert_true (nf_run_visit (run, 1, last, keep_replayed, replay, NULL));

  const Replayed *steps = &g_array_index (replay, Replayed, 0);

  check_profile (run, steps, 0, last + 1, 7);
  for (int trial = 0; trial < 24; trial++)
    {
      const guint64 index = trial < 2 ? trial * last : random_below (rand, last + 1);
      const guint64 count = 1 + (random_below (rand, last - index + 1) >> trial % 4 * 2);

      check_profile (run, steps, index, count, 1 + (g_rand_int_range (rand, 0, 512) >> trial % 7));
      for (NfJump jump = 0; jump <= NF_JUMP_DEAD_END; jump++)
        assert_int_equal (nf_run_find_jump (run, index, jump, NULL),
                          jump_by_scanning (steps, last, index, jump));
    }
}

static void
plots_and_jumps_match_a_replay_of_every_step (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < 5; i++)
    FOR_EACH_NAMED_STRATEGY (strategy)
      {
        const gboolean is_endless = i == 4 && strategy != NF_STRATEGY_LOGIC;
        const NfPuzzle puzzle =
            is_endless ? puzzle_from_line (PUZZLE_ENDLESS) : random_varied_puzzle (rand, i);
        g_autoptr (NfRun) run = finished_run (&puzzle, strategy, 20000);

        check_against_replay (run, rand);
      }
}

typedef struct
{
  NfRun *run;
  GCancellable *cancellable;
} RunExecution;

static gpointer
execute (gpointer data)
{
  const RunExecution *execution = data;

  nf_run_execute (execution->run, 0, execution->cancellable);
  return NULL;
}

static void
a_run_can_be_read_while_it_runs_and_after_a_stop (void **state)
{
  const NfPuzzle puzzle = puzzle_from_line (PUZZLE_ENDLESS);
  g_autoptr (NfRun) run = nf_run_new (&puzzle, NF_STRATEGY_BACKTRACKING);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (NfFrame) start = frame_at (run, 0);
  RunExecution execution = { run, cancellable };
  GThread *thread = g_thread_new ("run", execute, &execution);
  NfSearch search = start_search (run);

  assert_null (start.step);
  assert_true (nf_grid_equal (&start.after.grid, &puzzle.clues));
  while (search.steps < 1000 * 1000)
    {
      const NfSummary live = nf_run_get_summary (run);

      assert_int_equal (live.result, NF_RESULT_RUNNING);
      nf_search_advance (&search, MIN (live.steps - search.steps, 100 * 1000));
      assert_frame_shows (run, &search);
    }
  g_cancellable_cancel (cancellable);
  g_thread_join (thread);

  const NfSummary summary = nf_run_get_summary (run);
  g_auto (NfFrame) last = frame_at (run, summary.steps);

  assert_int_equal (summary.result, NF_RESULT_STOPPED);
  assert_true (nf_grid_equal (&last.after.grid, &summary.grid));
  assert_memory_equal (&last.counts, &summary.counts, sizeof last.counts);
}

static void
cancelled_reads_give_nothing (void **state)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (NfFrame) frame = { 0 };

  g_cancellable_cancel (cancellable);
  assert_false (nf_run_read_frame (*state, 1000, &frame, cancellable));
  assert_null (nf_profile_new (*state, 1000, 100, 100, cancellable));
  assert_int_equal (nf_run_find_jump (*state, 1000, NF_JUMP_DEAD_END, cancellable), 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (seeking_to_a_step_equals_stepping_there),
    cmocka_unit_test (a_thinned_run_equals_an_unbroken_search),
    cmocka_unit_test (skipping_a_long_dead_end_lands_on_its_backtrack),
    cmocka_unit_test (plots_and_jumps_match_a_replay_of_every_step),
    cmocka_unit_test (a_run_can_be_read_while_it_runs_and_after_a_stop),
    cmocka_unit_test (cancelled_reads_give_nothing),
  };

  return cmocka_run_group_tests (tests, set_up_long_run, tear_down_long_run);
}
