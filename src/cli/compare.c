#include "cli/input.h"
#include "cli/output.h"
#include "cli/step-output.h"
#include "cli/strategy-options.h"
#include "cli/summary-output.h"
#include "cli/table.h"
#include "compare/comparison-text.h"
#include "compare/figures.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum
{
  TEXT_COLUMNS = 2
};

typedef struct
{
  gboolean as_json;
  gboolean json_totals;
  guint64 max_steps;
  NfLineup lineup;

  GMutex lock; /* for what follows */
  guint64 n_compared;
  NfComparison totals;
  GPtrArray *backtracks; /* for each row, a GArray for nf_spread_of(); in text only */
} Compare;

typedef struct
{
  guint64 puzzle;
  NfStrategy strategy;
} Measured;

static void
print_table (const NfComparison *comparison)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *finding = nf_comparison_finding (comparison);
  g_autofree char *change = nf_comparison_best_change (comparison);

  for (NfColumn column = 0; column < NF_COLUMNS; column++)
    g_ptr_array_add (cells, g_strdup (nf_column_title (column)));
  for (int row = 0; row < comparison->lineup.count; row++)
    {
      const NfSummary *summary = &comparison->of[row];

      g_ptr_array_add (cells, g_strdup (nf_strategy_name (comparison->lineup.rows[row].strategy)));
      g_ptr_array_add (cells, g_strdup (nf_comparison_result_name (comparison, row)));
      g_ptr_array_add (cells, nf_format_count (summary->counts.deductions));
      g_ptr_array_add (cells, nf_format_count (summary->counts.guesses));
      g_ptr_array_add (cells, nf_format_count (summary->counts.backtracks));
      g_ptr_array_add (cells, nf_format_time (nf_time_format_for (comparison), summary->seconds));
    }

  g_autofree char *table =
      nf_format_table ((const char *const *) cells->pdata, cells->len, NF_COLUMNS, TEXT_COLUMNS);

  nf_print ("%s%s\n", table, finding);
  if (change != NULL)
    nf_print ("%s\n", change);
}

static void
show_progress (const NfSummary *summary, gpointer user_data)
{
  const Measured *measured = user_data;

  nf_output_flush ();
  nf_show_solve_progress (summary, measured->strategy, measured->puzzle);
}

static NfExitStatus
compare_puzzle (const NfInputItem *item, gpointer user_data)
{
  Compare *compare = user_data;
  const NfTiming timing = item->is_first ? NF_TIMING_PRECISE : NF_TIMING_BRISK;
  NfComparison comparison = { .lineup = compare->lineup };

  for (int row = 0; row < comparison.lineup.count; row++)
    {
      Measured measured = { item->number, comparison.lineup.rows[row].strategy };

      comparison.of[row] =
          nf_measure (&item->record->game.puzzle, measured.strategy, compare->max_steps, timing,
                      show_progress, &measured, nf_output_get_cancellable ());
      if (compare->as_json)
        nf_print_summary_json (&comparison.of[row], measured.strategy, item->number);
    }

  if (!compare->as_json)
    {
      nf_print_puzzle_heading (item->number, item->is_first);
      print_table (&comparison);
    }

  g_mutex_lock (&compare->lock);
  for (int row = 0; row < comparison.lineup.count && !compare->as_json; row++)
    nf_spread_add (compare->backtracks->pdata[row], NF_METRIC_BACKTRACKS, &comparison.of[row]);
  nf_comparison_add (&compare->totals, &comparison);
  compare->n_compared++;
  g_mutex_unlock (&compare->lock);
  return NF_EXIT_OK;
}

static void
print_spreads (const Compare *compare)
{
  const char *const titles[] = { _ ("Backtracks for Each Puzzle"), _ ("Least"), _ ("Median"),
                                 _ ("Most") };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    g_ptr_array_add (cells, g_strdup (titles[i]));
  for (int row = 0; row < compare->totals.lineup.count; row++)
    {
      const NfSpread spread = nf_spread_of (compare->backtracks->pdata[row]);

      g_ptr_array_add (cells,
                       g_strdup (nf_strategy_name (compare->totals.lineup.rows[row].strategy)));
      g_ptr_array_add (cells, nf_mark_bound (spread.least, nf_format_count (spread.least.amount)));
      g_ptr_array_add (cells,
                       nf_mark_bound (spread.median, nf_format_count (spread.median.amount)));
      g_ptr_array_add (cells, nf_mark_bound (spread.most, nf_format_count (spread.most.amount)));
    }

  g_autofree char *table =
      nf_format_table ((const char *const *) cells->pdata, cells->len, G_N_ELEMENTS (titles), 1);

  nf_print ("\n%s", table);
}

static void
print_totals (const Compare *compare)
{
  if (compare->as_json && compare->json_totals && compare->n_compared > 0)
    for (int row = 0; row < compare->totals.lineup.count; row++)
      nf_print_total_json (&compare->totals, row, compare->n_compared);

  if (!compare->as_json && compare->n_compared > 1)
    {
      g_autofree char *count = nf_format_count (compare->n_compared);
      g_autofree char *heading =
          g_strdup_printf (ngettext ("Total of %s puzzle", "Total of %s puzzles",
                                     nf_plural_for (compare->n_compared)),
                           count);

      nf_print ("\n%s\n", heading);
      print_table (&compare->totals);
      print_spreads (compare);
    }
}

static gboolean
parse_lineup (GStrv ids, NfLineup *lineup)
{
  NfStrategy strategy = NF_NO_STRATEGY;

  if (ids == NULL)
    {
      *lineup = nf_lineup_ready (NF_LINEUP_CLASSIC);
      return TRUE;
    }
  if (g_strv_length (ids) > NF_MAX_ROWS)
    {
      nf_command_fail (_ ("--strategy can be given at most %d times"), NF_MAX_ROWS);
      return FALSE;
    }
  for (char **id = ids; *id != NULL; id++)
    {
      if (!nf_parse_strategy (*id, &strategy))
        return FALSE;
      nf_lineup_append (lineup, strategy);
    }
  return TRUE;
}

NfExitStatus
nf_command_compare (int argc, char **argv)
{
  g_autoptr (GPtrArray) backtracks =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Compare compare = { .max_steps = NF_DEFAULT_MAX_STEPS, .backtracks = backtracks };
  g_autofree char *max_steps = NULL;
  g_auto (GStrv) strategies = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry options[] = {
    { "strategy", 0, 0, G_OPTION_ARG_STRING_ARRAY, &strategies,
      N_ ("Give this strategy or recipe a row; repeat it for each row"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &compare.as_json, N_ ("Print one JSON object a line"),
      NULL },
    { "totals", 0, 0, G_OPTION_ARG_NONE, &compare.json_totals,
      N_ ("With --json, end with each strategy’s totals"), NULL },
    nf_max_steps_option (&max_steps),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("Run every strategy and compare their counts"), options,
                         &files)
      || !parse_lineup (strategies, &compare.lineup)
      || !nf_command_parse_number ("--max-steps", max_steps, 0, G_MAXUINT64, &compare.max_steps))
    return NF_EXIT_ERROR;

  for (int row = 0; row < compare.lineup.count; row++)
    g_ptr_array_add (backtracks, g_array_new (FALSE, FALSE, sizeof (guint64)));
  g_mutex_init (&compare.lock);

  const NfExitStatus status =
      nf_read_input (files, &(NfInputHandlers){ .item = compare_puzzle }, &compare);

  g_mutex_clear (&compare.lock);
  print_totals (&compare);
  return status;
}
