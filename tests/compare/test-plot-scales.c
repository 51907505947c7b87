#include "app/compare/metric.h"
#include "app/explain/backtracking/step-range.h"
#include "support/testing.h"

#define LONG_RUN ((NfStepRange){ 0, 138350569, 138350569 })

static void
zooming_keeps_the_step_under_the_pointer_down_to_single_steps (void **state)
{
  NfStepRange range = LONG_RUN;

  while (range.count > NF_STEP_RANGE_MIN_COUNT)
    {
      const guint64 before = nf_step_range_step_at (range, 0.3);

      range = nf_step_range_zoom (range, 1.01, 0.3);
      assert_in_range (nf_step_range_step_at (range, 0.3), before - 1, before + 1);
    }
  assert_int_equal (range.count, NF_STEP_RANGE_MIN_COUNT);

  while (!nf_step_range_is_whole (range))
    range = nf_step_range_zoom (range, 0.99, 1);
  assert_int_equal (range.first, 0);
}

static void
a_range_never_leaves_its_run (void **state)
{
  const NfStepRange part = { 40, 20, 100 };

  assert_int_equal (nf_step_range_move (part, -5).first, 0);
  assert_int_equal (nf_step_range_move (part, 1e18).first, 80);
  assert_int_equal (nf_step_range_step_at (part, -1), 40);
  assert_int_equal (nf_step_range_step_at (part, 1), 59);
  assert_int_equal (nf_step_range_reveal (part, 59).first, 40);
  assert_int_equal (nf_step_range_reveal (part, 60).first, 50);
  assert_int_equal (nf_step_range_zoom ((NfStepRange){ 0, 3, 3 }, 4, 0.5).count, 3);
}

static void
only_a_whole_range_grows_with_its_run (void **state)
{
  assert_int_equal (nf_step_range_grow (NF_EMPTY_STEP_RANGE, 500).count, 500);
  assert_int_equal (nf_step_range_grow ((NfStepRange){ 40, 20, 100 }, 500).count, 20);
}

enum
{
  ROWS = 5
};

/* Backtracks by strategy, and as many microseconds; negative for a run that was stopped. */
static NfComparison
comparison_of (const gint64 amounts[ROWS])
{
  NfComparison comparison = { .lineup = nf_lineup_ready (NF_LINEUP_CLASSIC) };

  for (int row = 0; row < ROWS; row++)
    comparison.of[row] = (NfSummary){
      .result = amounts[row] < 0 ? NF_RESULT_STOPPED : NF_RESULT_SOLVED,
      .counts.backtracks = ABS (amounts[row]),
      .seconds = (double) ABS (amounts[row]) / 1e6,
    };
  return comparison;
}

static void
bars_are_linear_unless_only_one_could_be_seen (void **state)
{
  static const struct
  {
    gint64 backtracks[ROWS];
    int decades;
    double third_bar;
  } cases[] = {
    { { 25000, 25000, 12500, 4, 0 }, 0, 0.5 },
    { { 1000, 0, 1, 0, 0 }, 0, 0.001 },
    { { 69175252, 3, 10000, 0, 0 }, 8, 0.5 },
    { { 69175252, 69175252, 0, 2, 1 }, 0, -1 },
    { { 0, 0, 0, 0, 0 }, 0, -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfComparison comparison = comparison_of (cases[i].backtracks);
      const NfBarScale scale = nf_bar_scale_for (NF_METRIC_BACKTRACKS, &comparison);
      g_autofree char *note = nf_bar_scale_describe (scale);

      assert_int_equal (scale.decades, cases[i].decades);
      assert_float_equal (nf_bar_scale_locate (scale, &comparison.of[2]), cases[i].third_bar, 1e-6);
      assert_contains (note, cases[i].decades > 0 ? "log scale" : "drawn to scale");
    }
}

static void
each_row_says_what_it_saves (void **state)
{
  static const struct
  {
    NfMetric metric;
    gint64 amounts[ROWS];
    const char *savings;
  } cases[] = {
    { NF_METRIC_BACKTRACKS,
      { 10000, 10000, 5001, 2, 0 },
      "Baseline|No saving|49% fewer|99.98% fewer|100% fewer|" },
    { NF_METRIC_BACKTRACKS,
      { 100, 112, 250, 123400, -5 },
      "Baseline|12% more|2.5 times as many|1,234 times as many|Stopped|" },
    { NF_METRIC_BACKTRACKS,
      { -100, 200, 50, 0, -1 },
      "Stopped||At least 50% fewer|100% fewer|Stopped|" },
    { NF_METRIC_TIME,
      { 2000, 500, 3000, 4000, 2000 },
      "Baseline|75% less time|50% more time|2.0 times as long|No saving|" },
    { NF_METRIC_TIME,
      { 3, 5, 900, 3000, 3 },
      "Baseline|Too short to compare|Too short to compare|1,000 times as long|Too short to compare|" },
    { NF_METRIC_BACKTRACKS, { 0, 0, 0, 2, 0 }, "|||||" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfComparison comparison = comparison_of (cases[i].amounts);
      g_autoptr (GString) savings = g_string_new (NULL);

      for (int row = 0; row < ROWS; row++)
        {
          g_autofree char *saving = nf_metric_describe_saving (cases[i].metric, &comparison, row);

          g_string_append_printf (savings, "%s|", saving);
        }
      assert_string_equal (savings->str, cases[i].savings);
    }
}

static void
a_column_of_times_has_one_unit (void **state)
{
  static const struct
  {
    gint64 microseconds[ROWS];
    const char *column;
  } cases[] = {
    { { 1200, 5, 11, 7, 60 }, "1200.0 µs|5.0 µs|11.0 µs|7.0 µs|60.0 µs|" },
    { { 1200000, 30000, 500, 700, 0 }, "1200.00 ms|30.00 ms|0.50 ms|0.70 ms|0.00 ms|" },
    { { 90000000, 2000, 5, 0, 0 }, "90.000 s|0.002 s|< 0.001 s|0.000 s|0.000 s|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const NfComparison comparison = comparison_of (cases[i].microseconds);
      g_autoptr (GString) column = g_string_new (NULL);

      for (int row = 0; row < ROWS; row++)
        {
          g_autofree char *time =
              nf_format_time (nf_time_format_for (&comparison), comparison.of[row].seconds);

          g_string_append_printf (column, "%s|", time);
        }
      assert_string_equal (column->str, cases[i].column);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (zooming_keeps_the_step_under_the_pointer_down_to_single_steps),
    cmocka_unit_test (a_range_never_leaves_its_run),
    cmocka_unit_test (only_a_whole_range_grows_with_its_run),
    cmocka_unit_test (bars_are_linear_unless_only_one_could_be_seen),
    cmocka_unit_test (each_row_says_what_it_saves),
    cmocka_unit_test (a_column_of_times_has_one_unit),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
