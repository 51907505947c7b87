/* Every recipe's Python program, run against the real search. */
#include "strategy/code.h"
#include "strategy/runs.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <glib/gstdio.h>

/* One interpreter runs them all, as each would be run from a shell. */
static const char runner[] = "import runpy, sys\n"
                             "for program, puzzle in zip(sys.argv[1::2], sys.argv[2::2]):\n"
                             "    sys.argv = [program, puzzle]\n"
                             "    runpy.run_path(program, run_name='__main__')\n";

static void
append_csv (GString *text, const NfGrid *grid)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    g_string_append_printf (text, "%d%c", grid->digits[cell], cell % NF_SIDE == 8 ? '\n' : ',');
}

static void
add_file (GPtrArray *arguments, const char *folder, const char *text)
{
  char *path = g_strdup_printf ("%s/%u", folder, arguments->len);

  assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_ptr_array_add (arguments, path);
}

/* A puzzle on which @recipe has to go back, but not so often that Python would be slow. */
static NfSummary
pick_puzzle (GArray *puzzles, GRand *rand, NfStrategy recipe, gboolean solvable, NfPuzzle *puzzle)
{
  for (guint i = 0;; i++)
    {
      if (i == puzzles->len)
        {
          *puzzle = random_varied_puzzle (rand, i % 3);
          g_array_append_val (puzzles, *puzzle);
        }
      *puzzle = g_array_index (puzzles, NfPuzzle, i);

      g_autoptr (NfRun) run = finished_run (puzzle, recipe, 150);
      const NfSummary summary = nf_run_get_summary (run);

      if (summary.result == (solvable ? NF_RESULT_SOLVED : NF_RESULT_NO_SOLUTION)
          && summary.counts.backtracks > 1)
        return summary;
    }
}

static void
every_program_prints_our_solution_and_counts (void **state)
{
  g_autofree char *folder = g_dir_make_tmp ("ninefold-code-XXXXXX", NULL);
  g_autoptr (GPtrArray) arguments = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (NfPuzzle));
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *printed = NULL;

  g_ptr_array_add (arguments, g_strdup ("python3"));
  g_ptr_array_add (arguments, g_strdup ("-c"));
  g_ptr_array_add (arguments, g_strdup (runner));
  for (guint i = 0; i < 2 * NF_RECIPES; i++)
    {
      g_autofree char *program = nf_recipe_write_program (nf_recipe_at (i / 2));
      g_autoptr (GString) csv = g_string_new (NULL);
      NfPuzzle puzzle;
      const NfSummary summary = pick_puzzle (puzzles, rand, nf_recipe_at (i / 2), i % 2, &puzzle);

      append_csv (csv, &puzzle.clues);
      add_file (arguments, folder, program);
      add_file (arguments, folder, csv->str);
      if (summary.result == NF_RESULT_SOLVED)
        append_csv (expected, &summary.grid);
      else
        g_string_append (expected, "No solution\n");
      g_string_append_printf (expected, "%d guesses, %d backtracks\n", (int) summary.counts.guesses,
                              (int) summary.counts.backtracks);
    }

  assert_true (g_spawn_sync (NULL, (char **) arguments->pdata, NULL, G_SPAWN_SEARCH_PATH, NULL,
                             NULL, &printed, NULL, NULL, NULL));
  for (guint i = 3; i < arguments->len; i++)
    g_remove (arguments->pdata[i]);
  g_rmdir (folder);
  assert_string_equal (printed, expected->str);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_program_prints_our_solution_and_counts),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
