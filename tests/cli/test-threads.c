/* Any number of threads behaves as one does. */
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <gio/gio.h>
#include <signal.h>

#define FOUR(text) text text text text

static const char *const commands[] = {
  "solve",
  "check",
  "check --json",
  "rate",
  "steps",
  "steps --resume --json",
  "steps --strategy backtracking --max-steps 50",
  "hints --technique naked-single,x-wing,xy-wing,aic",
  "compare --json --totals --max-steps 500",
  "tree --json --max-steps 50",
};

/* Standard error joins standard output, so that their order shows. */
static GSubprocess *
start (const char *command, int n_threads, const char *input)
{
  g_autofree char *script =
      g_strdup_printf ("exec \"$NINEFOLD_CLI\" %s --threads %d", command, n_threads);
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                            | G_SUBPROCESS_FLAGS_STDERR_MERGE,
                        NULL, "sh", "-c", script, NULL);

  assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), input,
                                          strlen (input), NULL, NULL, NULL));
  return process;
}

/* All that it prints, without the times, and then its exit status. */
static char *
run (const char *command, int n_threads, const char *input)
{
  g_autoptr (GSubprocess) process = start (command, n_threads, input);
  g_autoptr (GRegex) times = g_regex_new ("Time: .*|\"seconds\":[0-9.]+", G_REGEX_RAW, 0, NULL);
  g_autofree char *output = NULL;

  assert_true (g_subprocess_communicate_utf8 (process, "", NULL, &output, NULL, NULL));

  g_autofree char *timeless = g_regex_replace_literal (times, output, -1, 0, "", 0, NULL);

  return g_strdup_printf ("%sstatus %d", timeless, g_subprocess_get_exit_status (process));
}

static void
await_line (GDataInputStream *output, const char *part)
{
  for (gboolean is_found = FALSE; !is_found;)
    {
      g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

      assert_non_null (line);
      is_found = strstr (line, part) != NULL;
    }
}

static void
results_messages_and_status_are_the_same (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) input = g_string_new (NULL);

  for (int i = 0; i < 24; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);

      g_string_append_printf (input, "%s\n", nf_grid_to_line (&puzzle.clues).text);
      if (i % 8 == 3)
        g_string_append (input, PUZZLE_EASY "1\n" PUZZLE_TWO_SOLUTIONS "\n");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *one = run (commands[i], 1, input->str);
      g_autofree char *two = run (commands[i], 2, input->str);
      g_autofree char *seven = run (commands[i], 7, input->str);

      assert_contains (one, "\n-:25: ");
      assert_true (g_str_has_suffix (one, "\nstatus 2"));
      assert_string_equal (two, one);
      assert_string_equal (seven, one);
    }
}

static void
slow_input_is_answered_as_it_comes (void **state)
{
  g_autoptr (GSubprocess) process = start ("check", 7, FOUR (PUZZLE_EASY "\n"));
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);

  await_line (output, "Puzzle 4: ");
  assert_true (g_output_stream_printf (input, NULL, NULL, NULL, PUZZLE_EASY "\n"));
  await_line (output, "Puzzle 5: ");
  g_output_stream_close (input, NULL, NULL);
  assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
endless_searches_stream_until_they_are_interrupted (void **state)
{
  g_autoptr (GSubprocess) process = start ("steps --json --strategy backtracking --max-steps 0", 3,
                                           PUZZLE_WHITEBOARD "\n" FOUR (PUZZLE_ENDLESS "\n"));
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  await_line (output, "{\"puzzle\":2,\"step\":2000,");
  g_subprocess_send_signal (process, SIGTERM);

  gsize length = 0;
  g_autofree char *rest = g_data_input_stream_read_upto (output, "\a", 1, &length, NULL, NULL);

  assert_true (rest == NULL || (g_str_has_suffix (rest, "}\n") && !strstr (rest, "\"puzzle\":3")));
  assert_true (g_subprocess_wait (process, NULL, NULL));
  assert_int_equal (g_subprocess_get_status (process), SIGTERM);
}

static void
a_full_disk_stops_every_thread (void **state)
{
  g_autofree char *output =
      run ("steps --strategy backtracking --max-steps 0 >/dev/full", 3, FOUR (PUZZLE_ENDLESS "\n"));

  assert_string_equal (output,
                       "ninefold-cli: cannot write the output: No space left on device\nstatus 2");
}

static void
a_stopped_run_is_named_and_is_only_a_bound (void **state)
{
  static const char input[] = PUZZLE_WHITEBOARD "\n" PUZZLE_WHITEBOARD "\n" PUZZLE_EASY "\n";
  g_autofree char *tree = run ("tree --json --max-steps 100", 2, input);
  g_autofree char *one_of_three = run ("compare --strategy backtracking --max-steps 100", 2, input);
  g_autofree char *one_of_two =
      run ("compare --strategy backtracking --max-steps 100", 2, input + NF_CELLS + 1);

  assert_contains (tree, "-:3: warning: puzzle 3 reached --max-steps");
  assert_true (g_regex_match_simple (" 6 +6 +≥ \\d+\n", one_of_three, 0, 0));
  assert_true (g_regex_match_simple (" 6 +≥ \\d+ +≥ \\d+\n", one_of_two, 0, 0));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (results_messages_and_status_are_the_same),
    cmocka_unit_test (slow_input_is_answered_as_it_comes),
    cmocka_unit_test (endless_searches_stream_until_they_are_interrupted),
    cmocka_unit_test (a_full_disk_stops_every_thread),
    cmocka_unit_test (a_stopped_run_is_named_and_is_only_a_bound),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
