#include "cli/summary-output.h"

#include "cli/json-output.h"
#include "cli/output.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

static void
set_figures (JsonObject *json, const NfSummary *summary)
{
  json_object_set_int_member (json, "deductions", summary->counts.deductions);
  json_object_set_int_member (json, "guesses", summary->counts.guesses);
  json_object_set_int_member (json, "backtracks", summary->counts.backtracks);
  json_object_set_double_member (json, "seconds", summary->seconds);
}

static void
set_would_help (JsonObject *json, NfTechnique technique)
{
  json_object_set_string_member (json, "would_help", nf_technique_info (technique)->id);
}

void
nf_print_stuck (NfTechnique would_help, guint64 puzzle, gboolean as_json)
{
  if (!as_json)
    {
      g_autofree char *text = nf_describe_stuck (would_help);

      nf_print ("%s\n", text);
      return;
    }

  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "puzzle", puzzle);
  json_object_set_string_member (json, "result", nf_result_id (NF_RESULT_STUCK));
  set_would_help (json, would_help);
  nf_json_print (json);
}

void
nf_print_summary_json (const NfSummary *summary, NfStrategy strategy, guint64 puzzle)
{
  g_autoptr (JsonObject) json = json_object_new ();
  const NfGridLine grid = nf_grid_to_line (&summary->grid);

  json_object_set_int_member (json, "puzzle", puzzle);
  json_object_set_string_member (json, "strategy", nf_strategy_id (strategy));
  json_object_set_string_member (json, "result", nf_result_id (summary->result));
  json_object_set_string_member (json, "grid", grid.text);
  set_figures (json, summary);
  if (summary->result == NF_RESULT_STUCK)
    set_would_help (json, summary->would_help);
  nf_json_print (json);
}

void
nf_print_total_json (const NfComparison *totals, int row, guint64 puzzles)
{
  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "puzzles", puzzles);
  json_object_set_string_member (json, "strategy",
                                 nf_strategy_id (totals->lineup.rows[row].strategy));
  json_object_set_string_member (json, "result", nf_comparison_result_id (totals, row));
  set_figures (json, &totals->of[row]);
  nf_json_print (json);
}

void
nf_show_solve_progress (const NfSummary *summary, NfStrategy strategy, guint64 puzzle)
{
  if (!nf_progress_is_due ())
    return;

  const NfCounts *counts = &summary->counts;
  const guint64 steps = counts->deductions + counts->guesses + counts->backtracks;
  g_autofree char *number = nf_format_count (puzzle);
  g_autofree char *count = nf_format_count (steps);

  /* Translators: the puzzle’s number, the name of a strategy, and its steps so far. */
  nf_progress_show (
      ngettext ("Puzzle %s, %s: %s step", "Puzzle %s, %s: %s steps", nf_plural_for (steps)), number,
      nf_strategy_name (strategy), count);
}
