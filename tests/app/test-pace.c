#include "app/model/runs/pace.h"
#include "support/puzzles.h"
#include "support/testing.h"
#include "words/step-text.h"

#define TICK 0.05
#define INKALA "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define X_WING "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"

static NfRun *
run_of (const char *line, NfStrategy strategy)
{
  const NfPuzzle puzzle = puzzle_from_line (line);
  NfRun *run = nf_run_new (&puzzle, strategy);

  nf_run_execute (run, 10000, NULL);
  return run;
}

/* The seconds that Auto takes from @start until it has left @last behind. */
static double
time_steps (NfRun *run, guint64 start, guint64 last, guint64 steps)
{
  g_autoptr (NfPace) pace = nf_pace_new (run, NF_SPEED_AUTO, start);
  int ticks = 1;

  while (nf_pace_advance (pace, TICK, steps) <= last)
    ticks++;
  return ticks * TICK;
}

static void
reading_time_counts_words_and_chinese_characters (void **state)
{
  assert_float_equal (nf_reading_seconds ("In row 4, only r4c2 can hold 3."), 3, 0.01);
  assert_float_equal (nf_reading_seconds ("在这一行中，只有这格能填。"), 1 + 11 / 6.0, 0.01);
  assert_float_equal (nf_reading_seconds ("只有r4c2能填"), 1.25 + 4 / 6.0, 0.01);
}

static void
a_reason_gets_its_reading_time_and_a_single_less (void **state)
{
  g_autoptr (NfRun) run = run_of (X_WING, NF_STRATEGY_LOGIC);
  const guint64 steps = nf_run_get_summary (run).steps;
  const guint64 argued = nf_run_find_jump (run, 0, NF_JUMP_NEXT_NON_SINGLE, NULL);
  g_auto (NfFrame) frame = { 0 };

  nf_run_read_frame (run, argued, &frame, NULL);

  g_autofree char *reason = nf_step_reason (frame.step, &frame.before);
  const double dwell = time_steps (run, argued, argued, steps);

  assert_true (dwell > 4);
  assert_float_equal (dwell, nf_reading_seconds (reason), 2 * TICK);
  assert_true (time_steps (run, steps, steps, steps) < 0.6);
}

static void
a_search_of_any_length_begins_slowly_and_ends_in_time (void **state)
{
  static const guint64 lengths[] = { 7411, 295000, 138350568, G_GUINT64_CONSTANT (1) << 40 };
  g_autoptr (NfRun) run = run_of (PUZZLE_EASY, NF_STRATEGY_BACKTRACKING);

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      const guint64 steps = lengths[i];

      assert_in_range ((int) time_steps (run, 1, steps, steps), 60, 119);
      assert_true (time_steps (run, 1, 3, steps) > 2);
      assert_true (time_steps (run, steps / 2, steps / 2 + 2, steps) > 2);
    }
}

static void
the_hardest_path_ends_in_time_too (void **state)
{
  g_autoptr (NfRun) run = run_of (INKALA, NF_STRATEGY_LOGIC);
  const guint64 steps = nf_run_get_summary (run).steps;

  assert_in_range ((int) time_steps (run, 1, steps, steps), 20, 119);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (reading_time_counts_words_and_chinese_characters),
    cmocka_unit_test (a_reason_gets_its_reading_time_and_a_single_less),
    cmocka_unit_test (a_search_of_any_length_begins_slowly_and_ends_in_time),
    cmocka_unit_test (the_hardest_path_ends_in_time_too),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
