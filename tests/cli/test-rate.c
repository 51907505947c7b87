#include "logic/samples.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

static void
each_puzzle_gets_its_difficulty_and_technique (void **state)
{
  g_auto (CliResult) result =
      run_cli (PUZZLE_POINTING "\n" PUZZLE_XY_WING "\n" SOLUTION_EASY "\n", "rate", NULL);

  assert_string_equal (result.out, "2.6\tpointing\n4.2\txy-wing\n0.0\t-\n");
  assert_int_equal (result.status, 0);
}

static void
puzzles_without_one_solution_are_named (void **state)
{
  g_autofree char *empty = g_strnfill (NF_CELLS, '.');
  g_autofree char *input =
      g_strdup_printf ("%s\n1%s\n55%s\n%s\n", PUZZLE_ENDLESS, empty + 1, empty + 2, PUZZLE_XY_WING);
  g_auto (CliResult) result = run_cli (input, "rate", NULL);

  assert_string_equal (result.out, "none\nmultiple\nnone\n4.2\txy-wing\n");
  assert_int_equal (result.status, 1);
}

static void
a_bad_record_keeps_its_line (void **state)
{
  g_auto (CliResult) result =
      run_cli (PUZZLE_POINTING "\n" PUZZLE_EASY "1\n" PUZZLE_ENDLESS "\n", "rate", NULL);

  assert_string_equal (result.out, "2.6\tpointing\ninvalid\nnone\n");
  assert_contains (result.err, ":2: ");
  assert_int_equal (result.status, 2);
}

static void
the_rating_names_a_step_of_the_path (void **state)
{
  g_auto (CliResult) rating = run_cli (PUZZLE_FORCING_NET, "rate", NULL);
  g_auto (CliResult) steps = run_cli (PUZZLE_FORCING_NET, "steps", "--json", NULL);

  assert_string_equal (rating.out, "9.0\tforcing-net\n");
  assert_contains (steps.out, "\"technique\":\"forcing-net\",\"difficulty\":9.0,");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_puzzle_gets_its_difficulty_and_technique),
    cmocka_unit_test (puzzles_without_one_solution_are_named),
    cmocka_unit_test (a_bad_record_keeps_its_line),
    cmocka_unit_test (the_rating_names_a_step_of_the_path),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
