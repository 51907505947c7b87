#include "explain/step-text.h"

#include "explain/names.h"
#include "explain/phrase.h"
#include "explain/search-text.h"

#include <glib/gi18n.h>

const char *
nf_step_title (const NfStep *step)
{
  if (step->kind == NF_STEP_GUESS)
    return C_ ("step", "Guess");
  if (step->kind == NF_STEP_BACKTRACK)
    return C_ ("step", "Backtrack");
  if (step->kind == NF_STEP_CONTRADICTION)
    return C_ ("step", "Contradiction");
  return nf_technique_name (step->technique);
}

const char *
nf_step_primer (const NfStep *step)
{
  return nf_step_title (step);
}

char *
nf_step_outcome (const NfStep *step)
{
  GString *text = g_string_new (NULL);

  if (step->kind == NF_STEP_BACKTRACK)
    g_string_printf (text, "%s ≠ %d", nf_cell_name (step->undo[0].cell).text, step->undo[0].digit);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      NF_FOR_EACH_DIGIT (digit, step->place.in[cell])
        g_string_append_printf (text, "%s%s = %d", text->len > 0 ? "; " : "",
                                nf_cell_name (cell).text, digit);
      NF_FOR_EACH_DIGIT (digit, step->eliminate.in[cell])
        g_string_append_printf (text, "%s%s ≠ %d", text->len > 0 ? "; " : "",
                                nf_cell_name (cell).text, digit);
    }
  return g_string_free (text, FALSE);
}

char *
nf_step_claim (const NfStep *step)
{
  return nf_step_outcome (step);
}

char *
nf_step_reason (const NfStep *step, const NfPosition *before)
{
  if (step->kind == NF_STEP_GUESS)
    return nf_guess_reason (step);
  if (step->kind == NF_STEP_BACKTRACK)
    return nf_backtrack_reason (step);
  if (step->kind == NF_STEP_CONTRADICTION)
    return nf_dead_end_reason (step);
  return nf_step_is_single (step) ? nf_single_reason (step) : nf_step_claim (step);
}

char *
nf_step_link_text (const NfStep *step, const NfPosition *before, guint link)
{
  const NfLink *stated = nf_step_get_link (step, link);

  return g_strdup_printf ("%s %s %d", nf_phrase_cells (stated->node.cells, NF_LIST_PLAIN).text,
                          stated->holds ? "=" : "≠", stated->node.digit);
}

char *
nf_step_where_to_look (const NfStep *step)
{
  return nf_step_claim (step);
}

void
nf_step_append_text (GString *text, guint64 number, const NfStep *step, const NfPosition *before)
{
  g_autofree char *reason = nf_step_reason (step, before);

  g_string_append_printf (text, "%" G_GUINT64_FORMAT ". %s: %s\n", number, nf_step_title (step),
                          reason);
  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      g_autofree char *link = nf_step_link_text (step, before, i);

      g_string_append_printf (text, "    (%u) %s\n", i + 1, link);
    }
}
