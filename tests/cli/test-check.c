#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* PUZZLE_LONG_SEARCH with r2c9 as 8 in place of 5. */
#define PUZZLE_CLASH                                                                               \
  "..............3.88..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
/* Row 1 has no place for a 9. */
#define PUZZLE_BLOCKED                                                                             \
  "12345678.........9..............................................................."

static void
json_has_the_keys_of_each_verdict (void **state)
{
  g_auto (CliResult) result =
      run_cli (PUZZLE_EASY "\n" PUZZLE_TWO_SOLUTIONS "\n" PUZZLE_CLASH "\n" PUZZLE_BLOCKED "\n",
               "check", "--json", NULL);

  assert_string_equal (result.out,
                       "{\"puzzle\":1,\"verdict\":\"unique\",\"solutions\":1,\"exact\":true}\n"
                       "{\"puzzle\":2,\"verdict\":\"multiple\",\"solutions\":2,\"exact\":true,"
                       "\"cells\":[[1,1],[1,9],[3,1],[3,9]]}\n"
                       "{\"puzzle\":3,\"verdict\":\"clash\",\"solutions\":0,\"exact\":true,"
                       "\"cells\":[[2,8],[2,9]],\"fixes\":[[[2,9,5]]]}\n"
                       "{\"puzzle\":4,\"verdict\":\"none\",\"solutions\":0,\"exact\":true,"
                       "\"cells\":[[1,1],[1,2],[1,3],[1,4],[1,5],[1,6],[2,9]],\"fixes\":[]}\n");
  assert_int_equal (result.status, 1);
}

static void
text_says_what_is_wrong_and_where (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_TWO_SOLUTIONS "\n" PUZZLE_CLASH "\n", "check", NULL);

  assert_string_equal (result.out, "Puzzle 1: 2 solutions\n"
                                   "  The solutions differ in 4 cells.\n"
                                   "    r1c1 r1c9 r3c1 r3c9\n"
                                   "Puzzle 2: Clues clash\n"
                                   "  Row 2 has 8 twice, in r2c8 and r2c9.\n"
                                   "    r2c8 r2c9\n"
                                   "  Should r2c9 be 5?\n");
}

static void
the_status_tells_sound_puzzles_from_unreadable_input (void **state)
{
  g_auto (CliResult) sound = run_cli (PUZZLE_EASY "\n", "check", NULL);
  g_auto (CliResult) missing = run_cli (PUZZLE_CLASH "\n", "check", "no-such-file", "-", NULL);

  assert_string_equal (sound.out, "Puzzle 1: One solution\n");
  assert_int_equal (sound.status, 0);
  assert_contains (missing.out, "Clues clash");
  assert_contains (missing.err, "no-such-file: ");
  assert_int_equal (missing.status, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (json_has_the_keys_of_each_verdict),
    cmocka_unit_test (text_says_what_is_wrong_and_where),
    cmocka_unit_test (the_status_tells_sound_puzzles_from_unreadable_input),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
