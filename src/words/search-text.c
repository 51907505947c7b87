#include "words/search-text.h"

#include "core/proof.h"
#include "words/names.h"
#include "words/phrase.h"

#include <glib/gi18n.h>

static void
say_naked_single (GString *text, NfCandidate placed, const NfPosition *before)
{
  NfDigits unseen = NF_ALL_DIGITS & ~nf_digit_bit (placed.digit);

  NF_FOR_EACH_CELL (peer, nf_peer_sets[placed.cell])
    if (before->grid.digits[peer] != 0)
      unseen &= ~nf_digit_bit (before->grid.digits[peer]);

  if (unseen == 0)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("%s must be %d, since its row, column and box hold every other digit."),
            nf_cell_name (placed.cell).text, placed.digit);
  else
    /* Translators: a cell, a digit, a list of digits */
    nf_say (text,
            _ ("%s must be %d: it has already lost %s, and its row, column and box hold the rest."),
            nf_cell_name (placed.cell).text, placed.digit,
            nf_phrase_digits (unseen, NF_LIST_AND).text);
}

void
nf_say_single (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfCandidate placed = nf_step_placed (step);
  const NfFactId cell = nf_cell_name (placed.cell);
  NfPhrase unit;

  if (nf_fact_is_cell (step->pivot))
    {
      say_naked_single (text, placed, before);
      return;
    }

  unit = nf_phrase_unit (nf_fact_unit (step->pivot));
  if (step->technique == NF_TECHNIQUE_FULL_HOUSE)
    /* Translators: a unit, a cell, a digit */
    nf_say (text, _ ("The last empty cell of %s is %s, so it takes the missing %d."), unit.text,
            cell.text, placed.digit);
  else if (placed.digit == 8)
    /* Translators: a unit, a cell, and the digit 8, which takes “an” in English */
    nf_say (text, _ ("In %s, only %s can hold an %d."), unit.text, cell.text, placed.digit);
  else
    /* Translators: a unit, a cell, a digit */
    nf_say (text, _ ("In %s, only %s can hold a %d."), unit.text, cell.text, placed.digit);
}

void
nf_say_guess (GString *text, const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);
  const NfFactId cell = nf_cell_name (placed.cell);

  if (step->pivot != NF_NO_FACT)
    /* Translators: a digit, a cell, a list of digits joined by “or” */
    nf_say (
        text,
        _ ("The puzzle has several solutions, so logic has to choose. It takes %d for %s, rather than %s."),
        placed.digit, cell.text, nf_phrase_digits (step->untried, NF_LIST_OR).text);
  else if (step->tried == 0 && step->untried == 0)
    /* Translators: a digit, a cell */
    nf_say (text, _ ("The search tries %d in %s, the only digit that fits there."), placed.digit,
            cell.text);
  else if (step->tried == 0)
    /* Translators: a cell, a list of digits, a digit */
    nf_say (text, _ ("%s could be %s, so the search tries %d first."), cell.text,
            nf_phrase_digits (step->untried | nf_digit_bit (placed.digit), NF_LIST_OR).text,
            placed.digit);
  else if (step->untried == 0)
    /* Translators: a list of digits, a cell, a digit */
    nf_say (text,
            _ ("Trying %s in %s led nowhere, so the search tries %d, the last digit that fits."),
            nf_phrase_digits (step->tried, NF_LIST_AND).text, cell.text, placed.digit);
  else
    /* Translators: a list of digits, a cell, a digit */
    nf_say (text, _ ("Trying %s in %s led nowhere, so the search tries %d next."),
            nf_phrase_digits (step->tried, NF_LIST_AND).text, cell.text, placed.digit);
}

void
nf_say_backtrack (GString *text, const NfStep *step)
{
  const NfCandidate guess = step->undo[0];
  const NfFactId cell = nf_cell_name (guess.cell);
  const int deduced = step->n_undo - 1;

  if (!nf_fact_is_cell (step->pivot))
    /* Translators: a unit, a digit, another digit, a cell */
    nf_say (text, _ ("No cell of %s is left for %d, so the %d in %s is taken back."),
            nf_phrase_unit (nf_fact_unit (step->pivot)).text, nf_fact_digit (step->pivot),
            guess.digit, cell.text);
  else if (step->dead_end == NF_DEAD_END_EXHAUSTED)
    /* Translators: a cell, a digit, another cell */
    nf_say (text, _ ("Every digit that fits %s led nowhere, so the %d in %s is taken back."),
            nf_cell_name (step->pivot).text, guess.digit, cell.text);
  else
    /* Translators: a cell, a digit, another cell */
    nf_say (text, _ ("Nothing fits %s, so the %d in %s is taken back."),
            nf_cell_name (step->pivot).text, guess.digit, cell.text);

  if (deduced > 0)
    /* Translators: “it” is a guess that is taken back */
    nf_say (text,
            ngettext ("That also clears %d digit deduced from it.",
                      "That also clears %d digits deduced from it.", deduced),
            deduced);
}

void
nf_say_dead_end (GString *text, const NfStep *step)
{
  if (nf_fact_is_cell (step->pivot))
    /* Translators: a cell */
    nf_say (text, _ ("Nothing fits %s, so the puzzle has no solution."),
            nf_cell_name (step->pivot).text);
  else
    /* Translators: a unit, a digit */
    nf_say (text, _ ("No cell of %s is left for %d, so the puzzle has no solution."),
            nf_phrase_unit (nf_fact_unit (step->pivot)).text, nf_fact_digit (step->pivot));
}
