#include "cli/table.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

static void
json_has_a_summary_for_each_strategy_and_puzzle (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_EASY "\n" PUZZLE_LONG_SEARCH "\n", "compare",
                                       "--json", "--max-steps", "10000", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (result.out), "\n", 0);

  assert_int_equal (result.status, 0);
  assert_int_equal (g_strv_length (lines), 10);
  assert_contains (lines[0], "{\"puzzle\":1,\"strategy\":\"backtracking\",\"result\":\"solved\"");
  assert_contains (lines[0], "\"deductions\":0,\"guesses\":3731,\"backtracks\":3680,");
  assert_contains (lines[5], "{\"puzzle\":2,\"strategy\":\"backtracking\",\"result\":\"stopped\"");
  assert_contains (lines[9], "{\"puzzle\":2,\"strategy\":\"logic\",\"result\":\"solved\"");
}

static void
json_totals_come_when_asked_for (void **state)
{
  g_auto (CliResult) result =
      run_cli (PUZZLE_EASY "\n" PUZZLE_EASY "\n", "compare", "--json", "--totals", NULL);

  assert_contains (result.out,
                   "\n{\"puzzles\":2,\"strategy\":\"backtracking\",\"result\":\"finished\","
                   "\"deductions\":0,\"guesses\":7462,\"backtracks\":7360,");
}

static void
the_table_is_aligned_and_ends_in_the_finding (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_EASY, "compare", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (result.out), "\n", 0);

  assert_int_equal (g_strv_length (lines), 9);
  assert_contains (lines[1], "Strategy              Result  Deductions  Guesses  Backtracks ");
  assert_contains (lines[2], "Backtracking          Solved           0    3,731       3,680 ");
  for (int i = 2; i < 7; i++)
    assert_int_equal (g_utf8_strlen (lines[i], -1), g_utf8_strlen (lines[1], -1));
  assert_string_equal (lines[7], "Naked Singles First is the best search: it never goes back.");
}

static void
a_collection_ends_in_totals (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_EASY "\n" PUZZLE_EASY "\n", "compare", NULL);
  const char *totals = strstr (result.out, "\nTotal of 2 puzzles\n");

  assert_contains (result.out, "\nPuzzle 2\n");
  assert_contains (totals, " 7,462 ");
  assert_contains (totals, "Backtracking                3,680   3,680  3,680\n");
}

static void
the_strategies_asked_for_are_the_rows (void **state)
{
  g_auto (CliResult) result =
      run_cli (PUZZLE_WHITEBOARD, "compare", "--json", "--strategy", "digits=falling,ahead=check",
               "--strategy", "branch=cover", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (result.out), "\n", 0);

  assert_int_equal (g_strv_length (lines), 2);
  assert_contains (lines[0], "\"strategy\":\"ahead=check,digits=falling\"");
  assert_contains (lines[0], "\"guesses\":13,\"backtracks\":1,");
  assert_contains (lines[1], "\"strategy\":\"exact-cover\"");
}

static void
wide_characters_take_two_columns (void **state)
{
  const char *const cells[] = { "策略", "回溯", "abc", "1 µs", "e\u0301", "12,345" };
  g_autofree char *table = nf_format_table (cells, G_N_ELEMENTS (cells), 2, 1);

  assert_string_equal (table, "策略    回溯\n"
                              "abc     1 µs\n"
                              "e\u0301     12,345\n");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (json_has_a_summary_for_each_strategy_and_puzzle),
    cmocka_unit_test (json_totals_come_when_asked_for),
    cmocka_unit_test (the_table_is_aligned_and_ends_in_the_finding),
    cmocka_unit_test (a_collection_ends_in_totals),
    cmocka_unit_test (the_strategies_asked_for_are_the_rows),
    cmocka_unit_test (wide_characters_take_two_columns),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
