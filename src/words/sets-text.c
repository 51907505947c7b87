#include "words/reasons.h"

#include <glib/gi18n.h>

static void
introduce_sets (GString *text, const NfSetsPattern *pattern)
{
  for (int i = 0; i < pattern->n_sets; i++)
    if (nf_cells_count (pattern->sets[i]) == 1)
      /* Translators: a letter, a cell, two digits joined by “or” */
      nf_say (text, _ ("Set %c (%s) holds %s."), 'A' + i,
              nf_phrase_cells (pattern->sets[i], NF_LIST_PLAIN).text,
              nf_phrase_digits (pattern->digits[i], NF_LIST_OR).text);
    else
      /* Translators: a letter, a list of cells, a list of digits */
      nf_say (text, _ ("Set %c (%s) holds all but one of %s."), 'A' + i,
              nf_phrase_cells (pattern->sets[i], NF_LIST_PLAIN).text,
              nf_phrase_digits (pattern->digits[i], NF_LIST_AND).text);
  nf_say_break (text);
}

/* Where the restricted common @digit of the sets @first and @first + 1 has all its places. */
static NfPhrase
unit_of_link (const NfSetsPattern *pattern, const NfPosition *before, int first, int digit)
{
  const NfCellSet both = nf_cells_or (pattern->sets[first], pattern->sets[first + 1]);

  return nf_phrase_unit (nf_cells_common_unit (nf_node_among (before, both, digit).cells));
}

static void
say_double_link (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfSetsPattern *pattern = &step->pattern.sets;
  const NfDigits links = pattern->links[0];
  const int first = nf_digits_first (links);
  const int second = nf_digits_first (links & (links - 1));
  NfCandidateSet unexplained = step->eliminate;

  /* Translators: twice, a digit and a unit. A and B are sets of cells. */
  nf_say (
      text,
      _ ("They have two restricted commons: %d, in %s, and %d, in %s. Neither set can go without both, so each holds one of the two, and all its other digits."),
      first, unit_of_link (pattern, before, 0, first).text, second,
      unit_of_link (pattern, before, 0, second).text);
  nf_say_break (text);
  NF_FOR_EACH_DIGIT (digit, links)
    {
      const NfCandidateSet excluded =
          nf_take_excluded (&unexplained, nf_node_among (before, pattern->sets[0], digit),
                            nf_node_among (before, pattern->sets[1], digit));

      if (nf_candidates_count (&excluded) > 0)
        /* Translators: a digit; a list of candidates, such as “4 in r2c5 and r8c5” */
        nf_say (text, _ ("A or B holds %d, which rules out %s."), digit,
                nf_phrase_candidates (&excluded).text);
    }
  for (int i = 0; i < pattern->n_sets; i++)
    nf_say_set_holds (text, (char) ('A' + i), pattern->sets[i], ~links, before, &unexplained);
}

void
nf_say_sets (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfSetsPattern *pattern = &step->pattern.sets;
  const NfCellSet ends = nf_cells_or (pattern->sets[0], pattern->sets[pattern->n_sets - 1]);
  const NfDigits shared = nf_candidates_digits (&step->eliminate, NF_ALL_CELLS);
  const int first = nf_digits_first (pattern->links[0]);
  const int second = nf_digits_first (pattern->links[1]);

  introduce_sets (text, pattern);
  if (nf_digits_count (pattern->links[0]) == 2)
    {
      say_double_link (text, step, before);
      return;
    }

  if (pattern->n_sets == 2)
    /* Translators: 1 is a digit, 2 a unit, 3 a list of digits */
    nf_say (
        text,
        _ ("Their restricted common is %1$d: all their places for it are in %2$s, so one set goes without it. That set holds all its other digits, including %3$s."),
        first, unit_of_link (pattern, before, 0, first).text,
        nf_phrase_digits (shared, NF_LIST_AND).text);
  else
    /* Translators: 1 and 3 are digits, 2 and 4 units, 5 a list of digits. A, B and C are sets. */
    nf_say (
        text,
        _ ("The pivot, B, holds %1$d or %3$d. Those are its restricted commons with A, in %2$s, and with C, in %4$s. So A or C loses a digit and holds all its others, including %5$s."),
        first, unit_of_link (pattern, before, 0, first).text, second,
        unit_of_link (pattern, before, 1, second).text,
        nf_phrase_digits (shared, NF_LIST_AND).text);
  NF_FOR_EACH_DIGIT (digit, shared)
    {
      nf_say_break (text);
      nf_say_one_holds (text, nf_node_among (before, ends, digit).cells, digit, &step->eliminate);
    }
}

void
nf_say_sue_de_coq (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfSueDeCoqPattern *pattern = &step->pattern.sue_de_coq;
  const NfCellSet wings = nf_cells_or (pattern->wings[0], pattern->wings[1]);
  const NfPhrase line = nf_phrase_unit (pattern->units[0]);
  const NfPhrase box = nf_phrase_unit (pattern->units[1]);
  const NfDigits only_in_core =
      pattern->digits[0] & pattern->digits[1] & ~nf_candidates_digits (&before->candidates, wings);

  /* Translators: 1, 4 and 5 are lists of cells; 2 is a row or column, and 3 a box */
  nf_say (text, _ ("Take %1$s, where %2$s crosses %3$s. Add %4$s from %2$s, and %5$s from %3$s."),
          nf_phrase_cells (pattern->core, NF_LIST_AND).text, line.text, box.text,
          nf_phrase_cells (pattern->wings[0], NF_LIST_AND).text,
          nf_phrase_cells (pattern->wings[1], NF_LIST_AND).text);
  /* Translators: twice, a list of digits and their unit */
  nf_say (
      text,
      _ ("These cells can draw only on the %s of %s, and the %s of %s. That is just one digit for each cell, so they use them all up."),
      nf_phrase_digits (pattern->digits[0], NF_LIST_AND).text, line.text,
      nf_phrase_digits (pattern->digits[1] & ~only_in_core, NF_LIST_AND).text, box.text);
  if (only_in_core != 0)
    /* Translators: a list of digits, a box */
    nf_say (text, _ ("They have %s only at the crossing, which counts for %s too."),
            nf_phrase_digits (only_in_core, NF_LIST_AND).text, box.text);
  nf_say_break (text);
  nf_say_ruled_out (text, &step->eliminate);
}
