#include "words/step-text.h"

#include "core/variant.h"
#include "words/eureka.h"
#include "words/reasons.h"

#include <glib/gi18n.h>

enum
{
  INDENT = 4
};

/* Some languages name a hidden single for its unit. */
static const char *
hidden_single_title (NfUnitKind kind)
{
  if (kind == NF_UNIT_ROW)
    return C_ ("in a row", "Hidden Single");
  return kind == NF_UNIT_COLUMN ? C_ ("in a column", "Hidden Single")
                                : C_ ("in a box", "Hidden Single");
}

const char *
nf_step_title (const NfStep *step)
{
  if (step->kind == NF_STEP_GUESS)
    return C_ ("step", "Guess");
  if (step->kind == NF_STEP_BACKTRACK)
    return C_ ("step", "Backtrack");
  if (step->kind == NF_STEP_CONTRADICTION)
    return C_ ("step", "Contradiction");
  if (step->technique == NF_TECHNIQUE_HIDDEN_SINGLE)
    return hidden_single_title (nf_unit_kind (nf_fact_unit (step->pivot)));

  const NfVariant variant = nf_step_variant (step);

  return variant != NF_VARIANT_NONE ? _ (nf_variant_info (variant)->name)
                                    : nf_technique_name (step->technique);
}

const char *
nf_step_primer (const NfStep *step)
{
  const NfVariant variant = nf_step_variant (step);

  if (variant != NF_VARIANT_NONE)
    return _ (nf_variant_info (variant)->summary);
  if (step->kind == NF_STEP_GUESS && step->pivot != NF_NO_FACT)
    return _ ("Where a puzzle has several solutions, logic picks one of them and reasons on.");
  if (step->kind == NF_STEP_GUESS)
    return _ (
        "The search places a digit that clashes with nothing so far, and takes it back if it leads to a dead end.");
  if (step->kind == NF_STEP_BACKTRACK)
    return _ (
        "At a dead end, the search takes back its latest guess and all that followed from it.");
  if (step->kind == NF_STEP_CONTRADICTION)
    return _ ("Every step so far was forced, so a dead end here means that no solution exists.");
  return _ (nf_technique_info (step->technique)->summary);
}

static char *
list_eliminations (const NfCandidateSet *eliminated)
{
  const NfCandidateGroups list = nf_candidates_group (eliminated);
  NfPhrase outcome = { "" };

  for (int i = 0; i < list.count; i++)
    {
      const NfPhrase item =
          nf_phrase ("%s ≠ %s", nf_phrase_cells (list.groups[i].cells, NF_LIST_PLAIN).text,
                     nf_phrase_digits (list.groups[i].digits, NF_LIST_PLAIN).text);

      nf_phrase_add_item (&outcome, item.text, i, list.count, NF_LIST_CLAUSES);
    }
  return g_strdup (outcome.text);
}

char *
nf_step_outcome (const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);

  if (step->kind == NF_STEP_CONTRADICTION)
    return g_strdup (_ ("No solution"));
  if (step->kind == NF_STEP_BACKTRACK)
    /* Translators: a cell and a digit. Not “≠”, since the digit may yet be right. */
    return g_strdup_printf (_ ("%s = %d undone"), nf_cell_name (step->undo[0].cell).text,
                            step->undo[0].digit);
  if (nf_step_places_digit (step))
    return g_strdup_printf ("%s = %d", nf_cell_name (placed.cell).text, placed.digit);
  return list_eliminations (&step->eliminate);
}

static void
claim_eliminations (GString *text, const NfCandidateSet *eliminated)
{
  const NfCandidateGroups list = nf_candidates_group (eliminated);

  for (int i = 0; i < list.count; i++)
    /* Translators: a list of cells, a list of digits joined by “or” */
    nf_say (text, _ ("%s cannot be %s."), nf_phrase_cells (list.groups[i].cells, NF_LIST_AND).text,
            nf_phrase_digits (list.groups[i].digits, NF_LIST_OR).text);
}

char *
nf_step_claim (const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);
  GString *text = g_string_new (NULL);

  if (step->kind == NF_STEP_CONTRADICTION)
    nf_say (text, _ ("The puzzle has no solution."));
  else if (step->kind == NF_STEP_BACKTRACK)
    nf_claim_backtrack (text, step);
  else if (step->kind == NF_STEP_GUESS)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("%s might be %d."), nf_cell_name (placed.cell).text, placed.digit);
  else if (step->is_provisional)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("If the guesses hold, %s is %d."), nf_cell_name (placed.cell).text,
            placed.digit);
  else if (nf_step_places_digit (step))
    /* Translators: a cell, a digit */
    nf_say (text, _ ("%s must be %d."), nf_cell_name (placed.cell).text, placed.digit);
  else
    claim_eliminations (text, &step->eliminate);
  return g_string_free (text, FALSE);
}

char *
nf_step_reason (const NfStep *step, const NfPosition *before)
{
  GString *text = g_string_new (NULL);

  if (step->kind == NF_STEP_GUESS)
    nf_say_guess (text, step, before);
  else if (step->kind == NF_STEP_BACKTRACK)
    nf_say_backtrack (text, step);
  else if (step->kind == NF_STEP_CONTRADICTION)
    nf_say_dead_end (text, step);
  else
    nf_say_pattern (text, step, before);
  return g_string_free (text, FALSE);
}

void
nf_step_append_links (GString *text, const NfStep *step, const NfPosition *before)
{
  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      g_autofree char *link = nf_step_link_text (step, before, i);
      const int indent = INDENT * MAX (1, nf_step_get_link (step, i)->depth);

      g_string_append_printf (text, "%*s(%u) %s\n", indent, "", i + 1, link);
    }
}

/* @lines may be NULL. All but the first are indented, and that one too unless it @continues. */
static void
append_lines (GString *text, const char *lines, gboolean continues)
{
  g_auto (GStrv) split = g_strsplit (lines != NULL ? lines : "", "\n", -1);

  for (char **line = split; *line != NULL; line++)
    g_string_append_printf (text, "%*s%s\n", continues && line == split ? 0 : INDENT, "", *line);
}

void
nf_step_append_text (GString *text, guint64 number, const NfStep *step, const NfPosition *before,
                     NfTermSet *explained)
{
  g_autofree char *reason = nf_step_reason (step, before);
  /* Translators: a step's title, and its reason */
  g_autofree char *opening =
      g_strdup_printf (C_ ("walkthrough", "%s: %s"), nf_step_title (step), reason);
  g_autofree char *eureka = nf_step_eureka (step, before);
  g_autofree char *terms = nf_step_explain_terms (step, explained);

  g_string_append_printf (text, "%" G_GUINT64_FORMAT ". ", number);
  append_lines (text, opening, TRUE);
  nf_step_append_links (text, step, before);
  append_lines (text, eureka, FALSE);
  append_lines (text, terms, FALSE);
}
