#include "cli/summary-output.h"

#include "cli/json-text.h"
#include "explain/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_with_figures (GString *json, const NfSummary *summary)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  nf_json_add_integer (json, "deductions", summary->counts.deductions);
  nf_json_add_integer (json, "guesses", summary->counts.guesses);
  nf_json_add_integer (json, "backtracks", summary->counts.backtracks);
  nf_json_append_key (json, "seconds");
  printf ("%s%s}\n", json->str,
          g_ascii_formatd (seconds, sizeof seconds, "%.9f", summary->seconds));
}

void
nf_print_summary_json (const NfSummary *summary, NfStrategy strategy, guint64 puzzle)
{
  g_autoptr (GString) json = g_string_new ("{");
  const NfGridLine grid = nf_grid_to_line (&summary->grid);

  nf_json_add_integer (json, "puzzle", puzzle);
  nf_json_add_string (json, "strategy", nf_strategy_id (strategy));
  nf_json_add_string (json, "result", nf_result_id (summary->result));
  nf_json_add_string (json, "grid", grid.text);
  print_with_figures (json, summary);
}

void
nf_print_total_json (const NfComparison *totals, NfStrategy strategy, guint64 puzzles)
{
  g_autoptr (GString) json = g_string_new ("{");

  nf_json_add_integer (json, "puzzles", puzzles);
  nf_json_add_string (json, "strategy", nf_strategy_id (strategy));
  nf_json_add_string (json, "result", nf_comparison_result_id (totals, strategy));
  print_with_figures (json, &totals->of[strategy]);
}

void
nf_show_solve_progress (NfProgress *progress, const NfSummary *summary, NfStrategy strategy,
                        guint64 puzzle)
{
  if (!nf_progress_is_due (progress))
    return;

  const NfCounts *counts = &summary->counts;
  const guint64 steps = counts->deductions + counts->guesses + counts->backtracks;
  g_autofree char *number = nf_format_count (puzzle);
  g_autofree char *count = nf_format_count (steps);

  /* Translators: the puzzle’s number, the name of a strategy, and its steps so far. */
  nf_progress_show (
      progress,
      ngettext ("Puzzle %s, %s: %s step", "Puzzle %s, %s: %s steps", nf_plural_for (steps)), number,
      nf_strategy_name (strategy), count);
}
