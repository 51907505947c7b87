#include "explain/search-text.h"

#include "explain/names.h"
#include "explain/phrase.h"

#include <glib/gi18n.h>

NfCandidate
nf_step_placed (const NfStep *step)
{
  const int cell = nf_cells_first (nf_candidates_cells (&step->place));

  g_return_val_if_fail (cell != NF_NO_CELL, ((NfCandidate){ 0, 1 }));

  return (NfCandidate){ cell, nf_digits_first (step->place.in[cell]) };
}

char *
nf_single_reason (const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);
  const NfFactId cell = nf_cell_name (placed.cell);
  NfPhrase unit;

  if (nf_fact_is_cell (step->pivot))
    /* Translators: a cell, a digit */
    return g_strdup_printf (_ ("Every other digit is ruled out for %s, so it must be %d."),
                            cell.text, placed.digit);

  unit = nf_phrase_unit (nf_fact_unit (step->pivot));
  if (step->technique == NF_TECHNIQUE_FULL_HOUSE)
    /* Translators: a unit, a cell, a digit */
    return g_strdup_printf (_ ("The last empty cell of %s is %s, so it takes the missing %d."),
                            unit.text, cell.text, placed.digit);
  if (placed.digit == 8)
    /* Translators: a unit, a cell, and the digit 8, which takes “an” in English */
    return g_strdup_printf (_ ("In %s, only %s can hold an %d."), unit.text, cell.text,
                            placed.digit);
  /* Translators: a unit, a cell, a digit */
  return g_strdup_printf (_ ("In %s, only %s can hold a %d."), unit.text, cell.text, placed.digit);
}

char *
nf_guess_reason (const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);
  const NfFactId cell = nf_cell_name (placed.cell);

  if (step->tried == 0 && step->untried == 0)
    /* Translators: a digit, a cell */
    return g_strdup_printf (_ ("The search tries %d in %s, the only digit that fits there."),
                            placed.digit, cell.text);
  if (step->tried == 0)
    return g_strdup_printf (
        /* Translators: a cell, a list of digits, a digit */
        _ ("%s could be %s, so the search tries %d first."), cell.text,
        nf_phrase_digits (step->untried | nf_digit_bit (placed.digit), NF_LIST_OR).text,
        placed.digit);
  if (step->untried == 0)
    return g_strdup_printf (
        /* Translators: a cell, a list of digits, a digit */
        _ ("In %s, %s led nowhere, so the search tries %d, the last digit that fits."), cell.text,
        nf_phrase_digits (step->tried, NF_LIST_AND).text, placed.digit);
  /* Translators: a cell, a list of digits, a digit */
  return g_strdup_printf (_ ("In %s, %s led nowhere, so the search tries %d next."), cell.text,
                          nf_phrase_digits (step->tried, NF_LIST_AND).text, placed.digit);
}

static char *
backtrack_cause (const NfStep *step)
{
  const NfCandidate guess = step->undo[0];
  const NfFactId cell = nf_cell_name (guess.cell);

  if (!nf_fact_is_cell (step->pivot))
    /* Translators: a unit, a digit, another digit, a cell */
    return g_strdup_printf (_ ("No cell of %s is left for %d, so the %d in %s is taken back."),
                            nf_phrase_unit (nf_fact_unit (step->pivot)).text,
                            nf_fact_digit (step->pivot), guess.digit, cell.text);
  if (step->dead_end == NF_DEAD_END_EXHAUSTED)
    return g_strdup_printf (
        /* Translators: a cell, a digit, another cell */
        _ ("Every digit that fits %s led nowhere, so the %d in %s is taken back."),
        nf_cell_name (step->pivot).text, guess.digit, cell.text);
  /* Translators: a cell, a digit, another cell */
  return g_strdup_printf (_ ("Nothing fits %s, so the %d in %s is taken back."),
                          nf_cell_name (step->pivot).text, guess.digit, cell.text);
}

char *
nf_backtrack_reason (const NfStep *step)
{
  g_autofree char *cause = backtrack_cause (step);
  const int deduced = step->n_undo - 1;

  if (deduced == 0)
    return g_steal_pointer (&cause);
  /* Translators: %s is a sentence that says why a guess is taken back */
  return g_strdup_printf (ngettext ("%s The %d digit deduced from it is cleared too.",
                                    "%s The %d digits deduced from it are cleared too.", deduced),
                          cause, deduced);
}

char *
nf_dead_end_reason (const NfStep *step)
{
  if (step->pivot == NF_NO_FACT)
    return g_strdup (_ ("The marked cells cannot all be filled, so the puzzle has no solution."));
  if (nf_fact_is_cell (step->pivot))
    /* Translators: a cell */
    return g_strdup_printf (_ ("Nothing fits %s, so the puzzle has no solution."),
                            nf_cell_name (step->pivot).text);
  /* Translators: a unit, a digit */
  return g_strdup_printf (_ ("No cell of %s is left for %d, so the puzzle has no solution."),
                          nf_phrase_unit (nf_fact_unit (step->pivot)).text,
                          nf_fact_digit (step->pivot));
}
