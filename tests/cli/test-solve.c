#include "engine/trials.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <gio/gio.h>

#define PUZZLE_OPEN                                                                                \
  "12..............................................................................."

static void
each_verdict_has_its_line_and_status (void **state)
{
  g_auto (CliResult) unique = run_cli (PUZZLE_EASY "\n", "solve", NULL);
  g_auto (CliResult) mixed =
      run_cli (PUZZLE_ENDLESS "\n" PUZZLE_EASY "\n" PUZZLE_OPEN "\n", "solve", "-", NULL);

  assert_string_equal (unique.out, SOLUTION_EASY "\n");
  assert_int_equal (unique.status, 0);
  assert_string_equal (mixed.out, "none\n" SOLUTION_EASY "\nmultiple\n");
  assert_string_equal (mixed.err, "");
  assert_int_equal (mixed.status, 1);
}

static void
an_unreadable_record_keeps_its_place (void **state)
{
  g_autofree char *input =
      g_strdup_printf ("%s\n%s\n%.80s\n%s\n", PUZZLE_EASY, PUZZLE_OPEN, PUZZLE_EASY, PUZZLE_EASY);
  g_auto (CliResult) result = run_cli (input, "solve", NULL);

  assert_string_equal (result.out, SOLUTION_EASY "\nmultiple\ninvalid\n" SOLUTION_EASY "\n");
  assert_contains (result.err, "-:3: ");
  assert_int_equal (result.status, 2);
}

/* A position in which each cell has its digit of @solution and, in the first row, a wrong one. */
static void
append_marks (GString *input, const NfGrid *solution)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      g_string_append_c (input, digit == solution->digits[cell] || (cell < NF_SIDE && digit == 1)
                                    ? '0' + digit
                                    : '.');
  g_string_append_c (input, '\n');
}

static void
any_number_of_threads_keeps_the_order (void **state)
{
  static const char *const threads[] = { "1", "2", "7", "1000" };
  const NfGrid puzzle = puzzle_from_line (PUZZLE_EASY).clues;
  const NfGrid solution = puzzle_from_line (SOLUTION_EASY).clues;
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (GRand) for_puzzle = g_rand_new_with_seed (i);
      g_autoptr (GRand) for_solution = g_rand_new_with_seed (i);
      const NfGrid variant = nf_grid_disguise (&puzzle, for_puzzle);
      const NfGrid solved = nf_grid_disguise (&solution, for_solution);

      if (i % 97 == 50)
        append_marks (input, &solved);
      else
        g_string_append_printf (input, "%s\n", nf_grid_to_line (&variant).text);
      g_string_append_printf (expected, "%s\n", nf_grid_to_line (&solved).text);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_auto (CliResult) result = run_cli (input->str, "solve", "--threads", threads[i], NULL);

      assert_true (g_str_equal (result.out, expected->str));
      assert_int_equal (result.status, 0);
    }
}

static void
answers_come_while_the_input_is_still_open (void **state)
{
  static const char puzzles[] = PUZZLE_EASY "\n" PUZZLE_EASY "\n" PUZZLE_EASY "\n";
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        g_getenv ("NINEFOLD_CLI"), "solve", NULL);
  GOutputStream *to_solver = g_subprocess_get_stdin_pipe (process);
  char answer[NF_CELLS + 1] = { 0 };

  assert_true (g_output_stream_write_all (to_solver, puzzles, strlen (puzzles), NULL, NULL, NULL));
  assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (process), answer, NF_CELLS,
                                        NULL, NULL, NULL));
  assert_string_equal (answer, SOLUTION_EASY);
  g_output_stream_close (to_solver, NULL, NULL);
  assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
wrong_calls_are_refused_by_name (void **state)
{
  g_auto (CliResult) no_threads = run_cli ("", "solve", "--threads", "0", NULL);

  assert_contains (no_threads.err, "--threads");
  assert_int_equal (no_threads.status, 2);

  g_setenv ("NINEFOLD_ENGINE", "mmx", TRUE);

  g_auto (CliResult) no_engine = run_cli ("", "solve", NULL);

  g_unsetenv ("NINEFOLD_ENGINE");
  assert_contains (no_engine.err, "NINEFOLD_ENGINE: there is no engine “mmx”");
  assert_int_equal (no_engine.status, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_verdict_has_its_line_and_status),
    cmocka_unit_test (an_unreadable_record_keeps_its_place),
    cmocka_unit_test (any_number_of_threads_keeps_the_order),
    cmocka_unit_test (answers_come_while_the_input_is_still_open),
    cmocka_unit_test (wrong_calls_are_refused_by_name),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
