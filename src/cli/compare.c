#include "cli/input.h"
#include "cli/step-output.h"
#include "cli/summary-output.h"
#include "cli/table.h"
#include "compare/comparison-text.h"
#include "compare/figures.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum
{
  TEXT_COLUMNS = 2
};

typedef struct
{
  gboolean as_json;
  gboolean json_totals;
  guint64 max_steps;
  NfProgress progress;

  /* What is being measured. */
  guint64 puzzle;
  NfStrategy strategy;

  guint64 n_compared;
  NfComparison totals;
} Compare;

static void
print_table (const NfComparison *comparison)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *finding = nf_comparison_finding (comparison);

  for (NfColumn column = 0; column < NF_COLUMNS; column++)
    g_ptr_array_add (cells, g_strdup (nf_column_title (column)));
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    {
      const NfSummary *summary = &comparison->of[strategy];

      g_ptr_array_add (cells, g_strdup (nf_strategy_name (strategy)));
      g_ptr_array_add (cells, g_strdup (nf_comparison_result_name (comparison, strategy)));
      g_ptr_array_add (cells, nf_format_count (summary->counts.deductions));
      g_ptr_array_add (cells, nf_format_count (summary->counts.guesses));
      g_ptr_array_add (cells, nf_format_count (summary->counts.backtracks));
      g_ptr_array_add (cells, nf_format_time (nf_time_format_for (comparison), summary->seconds));
    }

  g_autofree char *table =
      nf_format_table ((const char *const *) cells->pdata, cells->len, NF_COLUMNS, TEXT_COLUMNS);

  printf ("%s%s\n", table, finding);
}

static void
show_progress (const NfSummary *summary, gpointer user_data)
{
  Compare *compare = user_data;

  (void) fflush (stdout);
  nf_show_solve_progress (&compare->progress, summary, compare->strategy, compare->puzzle);
}

static NfExitStatus
compare_puzzle (const NfPuzzle *puzzle, guint64 number, gpointer user_data)
{
  Compare *compare = user_data;
  const NfTiming timing = compare->n_compared == 0 ? NF_TIMING_PRECISE : NF_TIMING_BRISK;
  NfComparison comparison = { 0 };

  if (puzzle == NULL || ferror (stdout))
    return NF_EXIT_ERROR;

  compare->puzzle = number;
  for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
    {
      compare->strategy = strategy;
      comparison.of[strategy] =
          nf_measure (puzzle, strategy, compare->max_steps, timing, show_progress, compare, NULL);
      nf_progress_hide (&compare->progress);
      if (compare->as_json)
        nf_print_summary_json (&comparison.of[strategy], strategy, number);
    }

  if (!compare->as_json)
    {
      nf_print_puzzle_heading (number, compare->n_compared == 0);
      print_table (&comparison);
    }
  nf_comparison_add (&compare->totals, &comparison);
  compare->n_compared++;
  return NF_EXIT_OK;
}

static void
print_totals (const Compare *compare)
{
  if (compare->as_json && compare->json_totals && compare->n_compared > 0)
    for (NfStrategy strategy = 0; strategy < NF_STRATEGIES; strategy++)
      nf_print_total_json (&compare->totals, strategy, compare->n_compared);

  if (!compare->as_json && compare->n_compared > 1)
    {
      g_autofree char *count = nf_format_count (compare->n_compared);
      g_autofree char *heading =
          g_strdup_printf (ngettext ("Total of %s puzzle", "Total of %s puzzles",
                                     nf_plural_for (compare->n_compared)),
                           count);

      printf ("\n%s\n", heading);
      print_table (&compare->totals);
    }
}

NfExitStatus
nf_command_compare (int argc, char **argv)
{
  Compare compare = { .max_steps = NF_DEFAULT_MAX_STEPS };
  g_autofree char *max_steps = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &compare.as_json, N_ ("Print one JSON object a line"),
      NULL },
    { "totals", 0, 0, G_OPTION_ARG_NONE, &compare.json_totals,
      N_ ("With --json, end with each strategy’s totals"), NULL },
    { "max-steps", 0, 0, G_OPTION_ARG_STRING, &max_steps,
      N_ ("Stop a run after N steps (default: 2000000000; 0 for no limit)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("Run every strategy and compare their counts"), options,
                         &files)
      || !nf_command_parse_number ("--max-steps", max_steps, 0, G_MAXUINT64, &compare.max_steps))
    return NF_EXIT_ERROR;

  nf_progress_init (&compare.progress);

  const NfExitStatus status = nf_for_each_puzzle (files, compare_puzzle, &compare);

  print_totals (&compare);
  return status;
}
