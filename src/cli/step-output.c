#include "cli/step-output.h"

#include "cli/json-text.h"
#include "explain/numbers.h"
#include "explain/step-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const char *const link_kind_ids[] = {
  [NF_LINK_ASSUME] = "assume",
  [NF_LINK_WEAK] = "weak",
  [NF_LINK_STRONG] = "strong",
  [NF_LINK_SET] = "set",
  [NF_LINK_CONTRADICTION] = "contradiction",
  [NF_LINK_REFUTED] = "refuted",
};

static void
add_uses (GString *json, const NfFactSet *uses)
{
  nf_json_append_key (json, "uses");
  g_string_append_c (json, '[');
  for (int fact = 0; fact < NF_FACTS; fact++)
    if (nf_facts_has (uses, fact))
      {
        const NfFactId id = nf_fact_id (fact);

        nf_json_append_separator (json);
        nf_json_append_string (json, id.text);
      }
  g_string_append_c (json, ']');
}

static void
add_fact (GString *json, const char *key, NfFact fact)
{
  if (fact == NF_NO_FACT)
    return;

  const NfFactId id = nf_fact_id (fact);

  nf_json_add_string (json, key, id.text);
}

/* Links count from 1, as they do in the sentences. */
static void
add_premises (GString *json, const NfLink *link)
{
  nf_json_append_key (json, "premises");
  g_string_append_c (json, '[');
  for (int i = 0; i < link->n_premises; i++)
    {
      nf_json_append_separator (json);
      g_string_append_printf (json, "%d", link->premises[i] + 1);
    }
  g_string_append_c (json, ']');
}

static void
append_link (GString *json, const NfLink *link, const char *text)
{
  nf_json_append_separator (json);
  g_string_append_c (json, '{');
  nf_json_add_string (json, "kind", link_kind_ids[link->kind]);
  nf_json_add_integer (json, "depth", link->depth);
  if (link->kind != NF_LINK_CONTRADICTION)
    {
      nf_json_add_cells (json, "cells", link->node.cells);
      nf_json_add_integer (json, "digit", link->node.digit);
      nf_json_append_key (json, "holds");
      g_string_append (json, link->holds ? "true" : "false");
    }
  if (link->kind == NF_LINK_STRONG || link->kind == NF_LINK_CONTRADICTION)
    add_fact (json, "fact", link->fact);
  if (link->kind == NF_LINK_SET)
    nf_json_add_cells (json, "set", link->set);
  add_premises (json, link);
  nf_json_add_string (json, "text", text);
  g_string_append_c (json, '}');
}

static void
add_links (GString *json, const NfStep *step, const NfPosition *before)
{
  nf_json_append_key (json, "links");
  g_string_append_c (json, '[');
  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      g_autofree char *text = nf_step_link_text (step, before, i);

      append_link (json, nf_step_get_link (step, i), text);
    }
  g_string_append_c (json, ']');
}

static void
append_json (GString *json, const NfStep *step, const NfPosition *before, guint64 puzzle,
             guint64 number)
{
  g_autofree char *reason = nf_step_reason (step, before);

  g_string_append_c (json, '{');
  nf_json_add_integer (json, "puzzle", puzzle);
  nf_json_add_integer (json, "step", number);
  nf_json_add_string (json, "kind", nf_step_kind_id (step->kind));
  if (step->technique != NF_TECHNIQUE_NONE)
    {
      nf_json_add_string (json, "technique", nf_technique_info (step->technique)->id);
      nf_json_append_key (json, "difficulty");
      g_string_append_printf (json, "%d.%d", step->difficulty / 10, step->difficulty % 10);
    }
  nf_json_add_candidate_set (json, "place", &step->place);
  nf_json_add_candidate_set (json, "eliminate", &step->eliminate);
  add_uses (json, &step->uses);
  if (step->kind == NF_STEP_BACKTRACK)
    {
      nf_json_add_candidates (json, "undo", step->undo, step->n_undo);
      add_fact (json, "dead_end", step->pivot);
    }
  if (!nf_cells_is_empty (nf_candidates_cells (&step->deadly)))
    nf_json_add_candidate_set (json, "deadly", &step->deadly);
  if (nf_step_count_links (step) > 0)
    add_links (json, step, before);
  nf_json_add_string (json, "text", reason);
  g_string_append (json, "}\n");
}

void
nf_print_step (const NfStep *step, const NfPosition *before, guint64 puzzle, guint64 number,
               gboolean as_json)
{
  g_autoptr (GString) output = g_string_sized_new (256);

  if (as_json)
    append_json (output, step, before, puzzle, number);
  else
    nf_step_append_text (output, number, step, before);
  (void) fwrite (output->str, 1, output->len, stdout);
}

void
nf_print_puzzle_heading (guint64 number, gboolean is_first)
{
  g_autofree char *count = nf_format_count (number);

  if (!is_first)
    putchar ('\n');
  /* Translators: a heading. The argument is the puzzle’s number. */
  printf (_ ("Puzzle %s"), count);
  putchar ('\n');
}
