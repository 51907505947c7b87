#include "words/numbers.h"
#include "words/reasons.h"
#include "words/tree-text.h"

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

/* Digits for a cell, and cells for a digit in a unit. */
static NfPhrase
phrase_options (NfFact fact, NfDigits options, NfListStyle style)
{
  NfCandidateSet set = { 0 };

  NF_FOR_EACH_DIGIT (option, options)
    {
      const NfCandidate candidate = nf_fact_option (fact, option);

      set.in[candidate.cell] |= nf_digit_bit (candidate.digit);
    }
  return nf_phrase_options (&set, fact, style);
}

static void
say_guess_of_digit (GString *text, const NfStep *step, NfCandidate placed)
{
  const NfFactId cell = nf_cell_name (placed.cell);
  const NfPhrase options =
      nf_phrase_digits (step->untried | nf_digit_bit (placed.digit), NF_LIST_OR);

  if (step->tried == 0)
    /* Translators: a cell */
    nf_say (text,
            step->branch == NF_BRANCH_READING ? _ ("%s is the first empty cell.")
                                              : _ ("No cell has fewer candidates than %s."),
            cell.text);

  if (step->tried == 0 && step->untried == 0)
    /* Translators: a digit */
    nf_say (text, _ ("Only %d fits there, so the search tries that."), placed.digit);
  else if (step->tried == 0)
    /* Translators: a list of digits, a digit */
    nf_say (text, _ ("It could be %s, so the search tries %d first."), options.text, placed.digit);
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

static void
say_guess_of_place (GString *text, const NfStep *step, NfCandidate placed)
{
  const NfPhrase unit = nf_phrase_unit (nf_fact_unit (step->choice));
  const NfFactId cell = nf_cell_name (placed.cell);

  if (step->tried != 0)
    {
      /* Translators: a unit, a digit, a list of cells, a cell */
      nf_say (text, _ ("In %s, trying %d in %s led nowhere, so the search tries it in %s."),
              unit.text, placed.digit, phrase_options (step->choice, step->tried, NF_LIST_AND).text,
              cell.text);
      return;
    }

  /* Translators: a digit, a unit */
  nf_say (text, _ ("No cell or digit has fewer options than the %d of %s."), placed.digit,
          unit.text);
  if (step->untried == 0)
    /* Translators: a cell */
    nf_say (text, _ ("It fits only %s, so the search tries it there."), cell.text);
  else
    /* Translators: a cell, a list of cells */
    nf_say (text, _ ("The search tries it in %s first, and leaves %s for later."), cell.text,
            phrase_options (step->choice, step->untried, NF_LIST_AND).text);
}

/* A search that does not look ahead walks on past a cell that nothing fits. */
static void
say_blocked_cells (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfCellSet earlier = nf_position_blocked_cells (before);
  NfPosition after = *before;

  nf_step_apply (step, &after);
  if (!nf_cells_is_empty (earlier))
    /* Translators: a cell */
    nf_say (text, _ ("Nothing fits %s any more, but the search has not noticed."),
            nf_cell_name (nf_cells_first (earlier)).text);
  else if (!nf_cells_is_empty (nf_position_blocked_cells (&after)))
    /* Translators: a list of cells */
    nf_say (text, _ ("That leaves nothing for %s."),
            nf_phrase_cells (nf_position_blocked_cells (&after), NF_LIST_AND).text);
}

void
nf_say_guess (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfCandidate placed = nf_step_placed (step);

  if (!step->in_search)
    {
      /* Translators: a digit, a cell, a list of digits joined by “or” */
      nf_say (
          text,
          _ ("The puzzle has several solutions, so logic has to choose. It takes %d for %s, rather than %s."),
          placed.digit, nf_cell_name (placed.cell).text,
          nf_phrase_digits (step->untried, NF_LIST_OR).text);
      return;
    }
  if (nf_fact_is_cell (step->choice))
    say_guess_of_digit (text, step, placed);
  else
    say_guess_of_place (text, step, placed);
  say_blocked_cells (text, step, before);
}

/* The guess that is taken back is only the latest, and may well be right. */
void
nf_claim_backtrack (GString *text, const NfStep *step)
{
  const NfCandidate guess = step->cause.guess;

  if (guess.digit == 0)
    /* Translators: a digit, a cell */
    nf_say (text, _ ("The %d in %s is taken back."), step->undo[0].digit,
            nf_cell_name (step->undo[0].cell).text);
  else if (nf_fact_is_cell (step->pivot))
    /* Translators: a digit, a cell, another cell */
    nf_say (text, _ ("The %d in %s left nothing for %s."), guess.digit,
            nf_cell_name (guess.cell).text, nf_cell_name (step->pivot).text);
  else
    /* Translators: a digit, a cell, another digit, a unit */
    nf_say (text, _ ("The %d in %s left no place for %d in %s."), guess.digit,
            nf_cell_name (guess.cell).text, nf_fact_digit (step->pivot),
            nf_phrase_unit (nf_fact_unit (step->pivot)).text);
}

static void
say_cause (GString *text, NfFact fact, const NfCause *cause)
{
  g_autofree char *dead_end = nf_describe_dead_end (fact);
  const NfFactId culprit = nf_cell_name (cause->culprit.cell);

  if (cause->since == 0)
    /* Translators: such as “Nothing fits r1c9” */
    nf_say (text, _ ("%s, and that was so from the start."), dead_end);
  else
    /* Translators: such as “Nothing fits r1c9”, the number of a step, a digit, a cell */
    nf_say (text,
            nf_fact_is_cell (fact)
                ? _ ("%s: it lost its last candidate at step %s, to the %d in %s.")
                : _ ("%s: it lost its last place at step %s, to the %d in %s."),
            dead_end, nf_count_text (cause->since).text, cause->culprit.digit, culprit.text);
  if (cause->guess.digit != 0 && cause->guess.cell != cause->culprit.cell)
    /* Translators: a digit, a cell */
    nf_say (text, _ ("That followed from guessing %d in %s."), cause->guess.digit,
            nf_cell_name (cause->guess.cell).text);
}

void
nf_say_backtrack (GString *text, const NfStep *step)
{
  const NfCandidate guess = step->undo[0];
  const NfFactId cell = nf_cell_name (guess.cell);
  const int deduced = step->n_undo - 1;

  if (step->dead_end == NF_DEAD_END_NO_OPTION)
    {
      const gboolean is_cause =
          step->cause.guess.digit != 0 && step->cause.guess.cell == guess.cell;

      say_cause (text, step->pivot, &step->cause);
      if (is_cause)
        nf_say (text, _ ("So that guess is taken back."));
      else
        /* Translators: a digit, a cell */
        nf_say (text,
                _ ("The %d in %s is not the cause, but as the latest guess it is taken back."),
                guess.digit, cell.text);
    }
  else if (nf_fact_is_cell (step->pivot))
    /* Translators: a cell, a digit, another cell */
    nf_say (text, _ ("Every digit that fits %s led nowhere, so the %d in %s is taken back."),
            nf_cell_name (step->pivot).text, guess.digit, cell.text);
  else
    /* Translators: a digit, a unit, another digit, a cell */
    nf_say (text, _ ("Every place for %d in %s led nowhere, so the %d in %s is taken back."),
            nf_fact_digit (step->pivot), nf_phrase_unit (nf_fact_unit (step->pivot)).text,
            guess.digit, cell.text);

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
