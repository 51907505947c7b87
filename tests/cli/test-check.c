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
                       "\"cells\":[[1,1],[1,9],[3,1],[3,9]],\"fixes\":[]}\n"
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

/* r1c3 is right, r1c4 wrong, and r1c7 has lost its 9. */
#define GAME_CELLS                                                                                 \
  "53+4+27....98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7......1..2..79"
#define GAME ":0000:x:" GAME_CELLS ":917::\n"

static void
a_game_has_the_verdict_of_its_clues_and_its_mistakes (void **state)
{
  g_auto (CliResult) json = run_cli (GAME ":0000:x:" PUZZLE_EASY ":::\n", "check", "--json", NULL);
  g_auto (CliResult) text = run_cli (GAME, "check", NULL);

  assert_string_equal (json.out,
                       "{\"puzzle\":1,\"verdict\":\"unique\",\"solutions\":1,\"exact\":true,"
                       "\"wrong_entries\":[[1,4]],\"wrong_notes\":[[1,7]]}\n"
                       "{\"puzzle\":2,\"verdict\":\"unique\",\"solutions\":1,\"exact\":true,"
                       "\"wrong_entries\":[],\"wrong_notes\":[]}\n");
  assert_int_equal (json.status, 0);
  assert_contains (text.out, "r1c4 cannot be 2: ");
}

static void
resuming_a_game_leaves_its_mistakes_out (void **state)
{
  g_auto (CliResult) resumed = run_cli (GAME, "steps", "--resume", "--summary", "--json", NULL);
  g_auto (CliResult) afresh = run_cli (GAME, "steps", "--summary", "--json", NULL);
  g_auto (CliResult) hints = run_cli (GAME, "hints", "--json", NULL);

  assert_contains (resumed.out, SOLUTION_EASY "\",\"deductions\":50");
  assert_string_equal (resumed.err,
                       "-:1: warning: mistakes are left out. Your digit in r1c4 is wrong. "
                       "The notes in r1c7 have lost the right digit.\n");
  assert_contains (afresh.out, "\"deductions\":51");
  assert_string_equal (afresh.err, "");
  assert_string_equal (hints.err, resumed.err);
  assert_null (g_strrstr (hints.out, "\"place\":[[1,3,"));
}

static void
converting_keeps_a_game_or_warns_of_marks_that_matter (void **state)
{
  g_autoptr (GString) marks = g_string_new ("12.......");

  for (int cell = 1; cell < NF_CELLS; cell++)
    g_string_append (marks, "123456789");

  g_auto (CliResult) game = run_cli (GAME_CELLS ":917\n", "convert", "--to", "game", NULL);
  g_auto (CliResult) json = run_cli (GAME, "convert", "--json", NULL);
  g_auto (CliResult) clues = run_cli (GAME, "convert", NULL);
  g_auto (CliResult) dropped = run_cli (marks->str, "convert", NULL);

  assert_string_equal (game.out, GAME);
  assert_contains (json.out, "\"clues\":\"" PUZZLE_EASY "\",\"entries\":\"..42....");
  assert_contains (json.out, "\"candidates\":\"....5......3.........4......2.......");
  assert_contains (json.out, "\"notes\":[\"\",\"\",\"\",\"\",\"\",\"68\",");
  assert_string_equal (clues.out, PUZZLE_EASY "\n");
  assert_contains (clues.err, "-:1: warning: this form drops the entries and notes");
  assert_contains (dropped.err, "-:1: warning: this form drops pencil marks");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (json_has_the_keys_of_each_verdict),
    cmocka_unit_test (text_says_what_is_wrong_and_where),
    cmocka_unit_test (a_game_has_the_verdict_of_its_clues_and_its_mistakes),
    cmocka_unit_test (resuming_a_game_leaves_its_mistakes_out),
    cmocka_unit_test (converting_keeps_a_game_or_warns_of_marks_that_matter),
    cmocka_unit_test (the_status_tells_sound_puzzles_from_unreadable_input),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
