#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <gio/gio.h>

#define EASY_ROWS                                                                                  \
  "5,3,0,0,7,0,0,0,0\n9,8,0,0,0,0,0,6,0\n0,6,0,9,0,1,0,3,0\n0,0,0,0,8,7,0,5,0\n"                   \
  "4,7,0,1,0,0,3,9,0\n6,0,0,4,0,0,0,2,0\n0,0,5,8,6,0,1,0,0\n0,0,0,7,0,0,0,0,0\n"                   \
  "0,1,0,0,2,0,0,7,9\n"

static void
lines_and_csv_convert_into_each_other (void **state)
{
  g_auto (CliResult) csv =
      run_cli (PUZZLE_EASY "\n" PUZZLE_EASY "\n", "convert", "--to", "csv", NULL);
  g_auto (CliResult) lines = run_cli (csv.out, "convert", "-", NULL);

  assert_string_equal (csv.out, EASY_ROWS "\n" EASY_ROWS);
  assert_string_equal (lines.out, PUZZLE_EASY "\n" PUZZLE_EASY "\n");
  assert_string_equal (lines.err, "");
  assert_int_equal (csv.status | lines.status, 0);
}

static void
what_cannot_be_read_is_reported_and_the_rest_goes_on (void **state)
{
  g_auto (CliResult) result = run_cli (PUZZLE_EASY "\n" PUZZLE_EASY "1\n" SOLUTION_EASY, "convert",
                                       "no-such-file", "-", "/dev/null", NULL);

  assert_string_equal (result.out, PUZZLE_EASY "\n" SOLUTION_EASY "\n");
  assert_string_equal (result.err, "no-such-file: No such file or directory\n"
                                   "-:2: field 1 has 82 cells, not 81\n"
                                   "/dev/null:1: it is empty, so there is no puzzle in it\n");
  assert_int_equal (result.status, 2);
}

static void
a_warning_is_no_failure (void **state)
{
  g_auto (CliResult) padded = run_cli (
      ",1\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,2\n",
      "convert", NULL);

  assert_contains (padded.err, "-:1: warning: ");
  assert_int_equal (padded.status, 0);
}

static void
json_reads_back_the_same (void **state)
{
  g_autoptr (GString) input = g_string_new (
      ":0000:x:53+1.7....98.....6..6.9.1.3.....87.5.47.1..39.6..4...2...586.1.....7......1..2..79:214::\n");

  /* A puzzle of marks alone. */
  for (int cell = 0; cell < NF_CELLS; cell++)
    g_string_append (input, cell == 0 ? "12......." : "123456789");

  g_auto (CliResult) json = run_cli (input->str, "convert", "--json", NULL);
  g_auto (CliResult) again = run_cli (json.out, "convert", "--json", NULL);
  g_auto (CliResult) checked = run_cli (input->str, "check", NULL);
  g_auto (CliResult) rechecked = run_cli (json.out, "check", NULL);
  g_auto (CliResult) game = run_cli (json.out, "convert", "--to", "game", NULL);

  assert_contains (json.out, "\"notes\"");
  assert_string_equal (again.out, json.out);
  assert_string_equal (again.err, "");
  assert_string_equal (rechecked.out, checked.out);
  assert_contains (game.err, "-:2: warning: ");
}

static void
an_unknown_format_is_a_wrong_call (void **state)
{
  g_auto (CliResult) result = run_cli ("", "convert", "--to", "xml", NULL);

  assert_contains (result.err, "“xml”");
  assert_int_equal (result.status, 2);
}

static void
slow_input_is_answered_as_it_comes (void **state)
{
  static const char *const pieces[] = { PUZZLE_EASY "\n", EASY_ROWS "\n", PUZZLE_EASY "\r\n" };
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        g_getenv ("NINEFOLD_CLI"), "convert", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      char answer[NF_CELLS + 2] = { 0 };

      assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), pieces[i],
                                              strlen (pieces[i]), NULL, NULL, NULL));
      assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (process), answer,
                                            NF_CELLS + 1, NULL, NULL, NULL));
      assert_string_equal (answer, PUZZLE_EASY "\n");
    }
  assert_true (g_output_stream_close (g_subprocess_get_stdin_pipe (process), NULL, NULL));
  assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
endless_input_stops_when_the_output_fails (void **state)
{
  g_autoptr (GSubprocess) shell =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh", "-c",
                        "yes " PUZZLE_EASY " | \"$NINEFOLD_CLI\" convert >/dev/full", NULL);
  g_autofree char *message = NULL;

  assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, NULL, &message, NULL));
  assert_contains (message, "cannot write the output: No space left");
  assert_int_equal (g_subprocess_get_exit_status (shell), 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (lines_and_csv_convert_into_each_other),
    cmocka_unit_test (what_cannot_be_read_is_reported_and_the_rest_goes_on),
    cmocka_unit_test (a_warning_is_no_failure),
    cmocka_unit_test (json_reads_back_the_same),
    cmocka_unit_test (an_unknown_format_is_a_wrong_call),
    cmocka_unit_test (slow_input_is_answered_as_it_comes),
    cmocka_unit_test (endless_input_stops_when_the_output_fails),
  };

  (void) signal (SIGPIPE, SIG_IGN);
  return cmocka_run_group_tests (tests, NULL, NULL);
}
