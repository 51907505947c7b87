#include "cli/step-output.h"

#include "cli/json-output.h"
#include "cli/output.h"
#include "core/variant.h"
#include "words/eureka.h"
#include "words/numbers.h"
#include "words/step-text.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

static const char *const link_kind_ids[] = {
  [NF_LINK_ASSUME] = "assume",
  [NF_LINK_WEAK] = "weak",
  [NF_LINK_STRONG] = "strong",
  [NF_LINK_SET] = "set",
  [NF_LINK_CONTRADICTION] = "contradiction",
  [NF_LINK_REFUTED] = "refuted",
  [NF_LINK_PATTERN] = "pattern",
};

static JsonArray *
facts_to_json (const NfFactSet *facts)
{
  JsonArray *list = json_array_new ();

  for (int fact = 0; fact < NF_FACTS; fact++)
    if (nf_facts_has (facts, fact))
      json_array_add_string_element (list, nf_fact_id (fact).text);
  return list;
}

static void
set_fact_member (JsonObject *json, const char *key, NfFact fact)
{
  if (fact != NF_NO_FACT)
    json_object_set_string_member (json, key, nf_fact_id (fact).text);
}

/* Links count from 1, as they do in the sentences. */
static JsonArray *
premises_to_json (const NfLink *link)
{
  JsonArray *list = json_array_new ();

  for (int i = 0; i < link->n_premises; i++)
    json_array_add_int_element (list, link->premises[i] + 1);
  return list;
}

static JsonObject *
link_to_json (const NfLink *link, const char *text)
{
  JsonObject *json = json_object_new ();

  json_object_set_string_member (json, "kind", link_kind_ids[link->kind]);
  json_object_set_int_member (json, "depth", link->depth);
  if (link->kind != NF_LINK_CONTRADICTION)
    {
      json_object_set_array_member (json, "cells", nf_json_cells (link->node.cells));
      json_object_set_int_member (json, "digit", link->node.digit);
      json_object_set_boolean_member (json, "holds", link->holds);
    }
  if (link->kind == NF_LINK_STRONG || link->kind == NF_LINK_CONTRADICTION)
    set_fact_member (json, "fact", link->fact);
  if (link->kind == NF_LINK_SET)
    json_object_set_array_member (json, "set", nf_json_cells (link->set));
  json_object_set_array_member (json, "premises", premises_to_json (link));
  json_object_set_string_member (json, "text", text);
  return json;
}

static JsonArray *
links_to_json (const NfStep *step, const NfPosition *before)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      g_autofree char *text = nf_step_link_text (step, before, i);

      json_array_add_object_element (list, link_to_json (nf_step_get_link (step, i), text));
    }
  return list;
}

static void
print_json (const NfStep *step, const NfPosition *before, guint64 puzzle, guint64 number)
{
  g_autoptr (JsonObject) json = json_object_new ();
  g_autofree char *reason = nf_step_reason (step, before);
  g_autofree char *eureka = nf_step_eureka (step, before);
  const NfVariant variant = nf_step_variant (step);

  json_object_set_int_member (json, "puzzle", puzzle);
  json_object_set_int_member (json, "step", number);
  json_object_set_string_member (json, "kind", nf_step_kind_id (step->kind));
  if (step->technique != NF_TECHNIQUE_NONE)
    {
      json_object_set_string_member (json, "technique", nf_technique_info (step->technique)->id);
      if (variant != NF_VARIANT_NONE)
        json_object_set_string_member (json, "variant", nf_variant_info (variant)->id);
      json_object_set_double_member (json, "difficulty", step->difficulty / 10.0);
    }
  json_object_set_array_member (json, "place", nf_json_candidate_set (&step->place));
  json_object_set_array_member (json, "eliminate", nf_json_candidate_set (&step->eliminate));
  json_object_set_array_member (json, "uses", facts_to_json (&step->uses));
  if (step->kind == NF_STEP_BACKTRACK)
    {
      json_object_set_array_member (json, "undo", nf_json_candidates (step->undo, step->n_undo));
      set_fact_member (json, "dead_end", step->pivot);
      if (step->dead_end == NF_DEAD_END_NO_OPTION)
        json_object_set_int_member (json, "since", step->cause.since);
    }
  if (!nf_cells_is_empty (nf_candidates_cells (&step->deadly)))
    json_object_set_array_member (json, "deadly", nf_json_candidate_set (&step->deadly));
  if (nf_step_count_links (step) > 0)
    json_object_set_array_member (json, "links", links_to_json (step, before));
  if (eureka != NULL)
    json_object_set_string_member (json, "eureka", eureka);
  json_object_set_string_member (json, "text", reason);
  nf_json_print (json);
}

static void
print_text (const NfStep *step, const NfPosition *before, guint64 number)
{
  /* A term is explained once in all that the command prints, so a step with a new one must know
   * that none before it is still to come. */
  static _Atomic NfTermSet all_explained;
  g_autoptr (GString) text = g_string_sized_new (256);
  const gboolean has_new_terms = (nf_step_terms (step) & ~all_explained) != 0;

  if (has_new_terms)
    nf_output_await_turn ();

  NfTermSet explained = all_explained;

  nf_step_append_text (text, number, step, before, &explained);
  if (has_new_terms)
    all_explained = explained;
  nf_print_text (text->str, text->len);
}

void
nf_print_step (const NfStep *step, const NfPosition *before, guint64 puzzle, guint64 number,
               gboolean as_json)
{
  if (as_json)
    print_json (step, before, puzzle, number);
  else
    print_text (step, before, number);
}

void
nf_print_puzzle_heading (guint64 number, gboolean is_first)
{
  /* Translators: a heading. The argument is the puzzle’s number. */
  g_autofree char *heading = g_strdup_printf (_ ("Puzzle %s"), nf_count_text (number).text);

  nf_print ("%s%s\n", is_first ? "" : "\n", heading);
}

static void
set_figures (JsonObject *json, const NfSummary *summary)
{
  json_object_set_int_member (json, "deductions", summary->counts.deductions);
  json_object_set_int_member (json, "guesses", summary->counts.guesses);
  json_object_set_int_member (json, "backtracks", summary->counts.backtracks);
  json_object_set_double_member (json, "seconds", summary->seconds);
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
  json_object_set_string_member (json, "would_help", nf_technique_info (would_help)->id);
  nf_json_print (json);
}

void
nf_print_summary_json (const NfSummary *summary, const NfSolving *solving)
{
  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "puzzle", solving->puzzle);
  json_object_set_string_member (json, "strategy", nf_strategy_id (solving->strategy));
  json_object_set_string_member (json, "result", nf_result_id (summary->result));
  json_object_set_string_member (json, "grid", nf_grid_to_line (&summary->grid).text);
  set_figures (json, summary);
  if (summary->result == NF_RESULT_STUCK)
    json_object_set_string_member (json, "would_help", nf_technique_info (summary->would_help)->id);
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
nf_show_solve_progress (const NfSummary *summary, gpointer user_data)
{
  /* What was asked for should not wait in the buffer for the end of a long run. */
  nf_output_flush ();
  if (!nf_progress_is_due ())
    return;

  const NfSolving *solving = user_data;
  const NfCounts *counts = &summary->counts;
  const guint64 steps = counts->deductions + counts->guesses + counts->backtracks;

  /* Translators: the puzzle’s number, the name of a strategy, and its steps so far. */
  nf_progress_show (
      ngettext ("Puzzle %s, %s: %s step", "Puzzle %s, %s: %s steps", nf_plural_for (steps)),
      nf_count_text (solving->puzzle).text, nf_strategy_name (solving->strategy),
      nf_count_text (steps).text);
}
