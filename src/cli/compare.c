#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/step-output.h"
#include "cli/table.h"
#include "compare/comparison-text.h"
#include "compare/figures.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean as_json;
  gboolean json_totals;
  guint64 max_steps;
  NfLineup lineup;

  /* These are under the lock. */
  guint64 n_compared;
  NfComparison totals;
  GPtrArray *backtracks; /* for each row, a GArray for nf_spread_of(); in text only */
} Compare;

G_LOCK_DEFINE_STATIC (totals);

static void
print_columns (const GPtrArray *cells, guint n_columns, guint n_text_columns)
{
  g_autofree char *table =
      nf_format_table ((const char *const *) cells->pdata, cells->len, n_columns, n_text_columns);

  nf_print ("%s", table);
}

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
  print_columns (cells, NF_COLUMNS, NF_COLUMN_DEDUCTIONS);
  nf_print ("%s\n", finding);
  if (change != NULL)
    nf_print ("%s\n", change);
}

static NfExitStatus
compare_puzzle (const NfInputItem *item, gpointer user_data)
{
  Compare *compare = user_data;
  const NfTiming timing = item->is_first ? NF_TIMING_PRECISE : NF_TIMING_BRISK;
  NfComparison comparison = { .lineup = compare->lineup };

  for (int row = 0; row < comparison.lineup.count; row++)
    {
      NfSolving solving = { item->number, comparison.lineup.rows[row].strategy, compare->as_json };

      comparison.of[row] =
          nf_measure (&item->record->game.puzzle, solving.strategy, compare->max_steps, timing,
                      nf_show_solve_progress, &solving, nf_output_get_cancellable ());
      if (compare->as_json)
        nf_print_summary_json (&comparison.of[row], &solving);
    }

  if (!compare->as_json)
    {
      nf_print_puzzle_heading (item->number, item->is_first);
      print_table (&comparison);
    }

  G_LOCK (totals);
  for (int row = 0; row < comparison.lineup.count && !compare->as_json; row++)
    nf_spread_add (compare->backtracks->pdata[row], NF_METRIC_BACKTRACKS, &comparison.of[row]);
  nf_comparison_add (&compare->totals, &comparison);
  compare->n_compared++;
  G_UNLOCK (totals);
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
  nf_print ("\n");
  print_columns (cells, G_N_ELEMENTS (titles), 1);
}

static void
print_totals (const Compare *compare)
{
  if (compare->as_json && compare->json_totals && compare->n_compared > 0)
    for (int row = 0; row < compare->totals.lineup.count; row++)
      nf_print_total_json (&compare->totals, row, compare->n_compared);

  if (!compare->as_json && compare->n_compared > 1)
    {
      g_autofree char *heading =
          g_strdup_printf (ngettext ("Total of %s puzzle", "Total of %s puzzles",
                                     nf_plural_for (compare->n_compared)),
                           nf_count_text (compare->n_compared).text);

      nf_print ("\n%s\n", heading);
      print_table (&compare->totals);
      print_spreads (compare);
    }
}

static gboolean
add_strategy (const char *id, gpointer value, GError **error)
{
  NfLineup *lineup = value;
  NfStrategy strategy = NF_NO_STRATEGY;

  if (lineup->count == NF_MAX_ROWS)
    return nf_option_fail (error, _ ("it can be given at most %d times"), NF_MAX_ROWS);
  if (!nf_strategy_from_id (id, &strategy, error))
    return FALSE;
  nf_lineup_append (lineup, strategy);
  return TRUE;
}

NfExitStatus
nf_command_compare (NfCall *call)
{
  g_autoptr (GPtrArray) backtracks =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Compare compare = { .max_steps = NF_DEFAULT_MAX_STEPS, .backtracks = backtracks };
  const GOptionEntry options[] = {
    nf_option ("strategy", add_strategy, &compare.lineup,
               N_ ("Give this strategy or recipe a row; repeat it for each row"), "S"),
    nf_json_option (&compare.as_json),
    { "totals", 0, 0, G_OPTION_ARG_NONE, &compare.json_totals,
      N_ ("With --json, end with each strategy’s totals"), NULL },
    nf_max_steps_option (&compare.max_steps),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;
  if (compare.lineup.count == 0)
    compare.lineup = nf_lineup_ready (NF_LINEUP_CLASSIC);

  for (int row = 0; row < compare.lineup.count; row++)
    g_ptr_array_add (backtracks, g_array_new (FALSE, FALSE, sizeof (guint64)));

  const NfExitStatus status =
      nf_read_input (call->files, &(NfInputHandlers){ .item = compare_puzzle }, &compare);

  print_totals (&compare);
  return status;
}
