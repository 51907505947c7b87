#include "words/reasons.h"

#include <glib/gi18n.h>

static NfUnitSet
covers_of (const NfExocet *exocet, int digit, const NfPosition *before)
{
  return nf_exocet_covers (exocet, digit, nf_candidates_places (&before->candidates, digit));
}

static NfPhrase
name_target (const NfExocet *exocet, int index)
{
  return nf_phrase_cells (exocet->targets[index], NF_LIST_OR);
}

static NfPhrase
describe_shortage (const NfExocet *exocet, NfDigits digits, const NfPosition *before)
{
  const int digit = nf_digits_first (digits);
  const NfUnitSet covers = covers_of (exocet, digit, before);
  const NfPhrase named = nf_phrase_digits (digits, NF_LIST_AND);
  const NfPhrase lines = nf_phrase_units (nf_exocet_short_lines (exocet, digit), NF_LIST_AND);

  if (covers == 0)
    /* Translators: a list of digits, a row or column */
    return nf_phrase (_ ("for %s, there is no place in %s"), named.text, lines.text);
  /* Translators: a list of digits; two or three columns; fewer rows (or the other way round) */
  return nf_phrase (_ ("for %s, %s have only %s"), named.text, lines.text,
                    nf_phrase_units (covers, NF_LIST_AND).text);
}

/* Digits that are short in the same way are named together. */
static NfPhrase
list_shortages (const NfExocet *exocet, NfDigits digits, const NfPosition *before)
{
  NfPhrase list = { "" };

  for (int count = 0; digits != 0; count++)
    {
      const int first = nf_digits_first (digits);
      NfDigits alike = 0;

      NF_FOR_EACH_DIGIT (digit, digits)
        if (exocet->short_lines[digit] == exocet->short_lines[first]
            && covers_of (exocet, digit, before) == covers_of (exocet, first, before))
          alike |= nf_digit_bit (digit);
      nf_phrase_add_item (&list, describe_shortage (exocet, alike, before).text, count, NF_SIDE,
                          NF_LIST_CLAUSES);
      digits &= ~alike;
    }
  return list;
}

/* Returns the base digits that are not in a target yet. */
static NfDigits
say_cells (GString *text, const NfExocet *exocet)
{
  NfDigits open = exocet->digits;

  /* Translators: two cells, a list of digits */
  nf_say (text, _ ("The base, %s, holds two of %s."),
          nf_phrase_cells (exocet->base, NF_LIST_AND).text,
          nf_phrase_digits (exocet->digits, NF_LIST_AND).text);
  /* Translators: twice, a cell, or two joined by “or” */
  nf_say (text, _ ("One target is %s, and the other %s."), name_target (exocet, 0).text,
          name_target (exocet, 1).text);
  for (int i = 0; i < 2; i++)
    if (exocet->locked[i] != 0)
      /* Translators: two cells, a digit */
      nf_say (text, _ ("%s count as one, since one of them must be %d."),
              nf_phrase_cells (exocet->targets[i], NF_LIST_AND).text, exocet->locked[i]);
  NF_FOR_EACH_DIGIT (digit, exocet->digits)
    if (exocet->short_lines[digit] == 0)
      {
        /* Translators: a digit */
        nf_say (text, _ ("%d is in a target already."), digit);
        open &= ~nf_digit_bit (digit);
      }
  return open;
}

/* Names an Exocet's parts, and says why the targets repeat the base. */
static void
say_parts (GString *text, const NfExocet *exocet, const NfPosition *before)
{
  const NfDigits open = say_cells (text, exocet);

  /* Translators: three rows or columns; a list such as “for 1, columns 3, 4 and 7 have only rows 5
   * and 8” */
  nf_say (text, _ ("Outside %s, the cross-lines are short of places: %s."),
          nf_phrase_units (nf_exocet_band (exocet), NF_LIST_AND).text,
          list_shortages (exocet, open, before).text);
  nf_say (
      text,
      _ ("So a cross-line has each of those digits inside, where all its places see the base or are targets. Whichever two digits the base holds, the targets hold them too, one each."));
}

static void
say_mirror (GString *text, const NfStep *step)
{
  const NfExocetPattern *pattern = &step->pattern.exocet;
  const NfExocet *exocet = &pattern->exocets[0];

  /* Translators: a cell, a box, two cells joined by “or” */
  nf_say (
      text,
      _ ("With the digit of %s in the base as well, and not in the other target, %s can have it only in the mirror: %s."),
      name_target (exocet, pattern->target).text,
      nf_phrase_unit (nf_exocet_mirror_box (exocet, pattern->target)).text,
      nf_phrase_cells (nf_exocet_mirror (exocet, pattern->target), NF_LIST_OR).text);
  if (pattern->rule == NF_RULE_NO_MIRROR)
    /* Translators: a list of digits joined by “or” */
    nf_say (text, _ ("Neither of those can be %s."),
            nf_phrase_digits (step->eliminate.in[nf_cells_first (exocet->targets[pattern->target])],
                              NF_LIST_OR)
                .text);
  else if (pattern->digit == 0)
    /* Translators: a cell */
    nf_say (text, _ ("Only %s has any of that target’s base digits, so it repeats the target."),
            nf_phrase_cells (pattern->witness, NF_LIST_OR).text);
  else
    /* Translators: a digit, a unit */
    nf_say (text, _ ("The other of those two must be %d, since %s has no other place for it."),
            pattern->digit, nf_phrase_units (pattern->unit, NF_LIST_AND).text);
}

static void
say_known_digit (GString *text, const NfExocetPattern *pattern, const NfPosition *before)
{
  const NfExocet *exocet = &pattern->exocets[0];
  const NfUnitSet covers = covers_of (exocet, pattern->digit, before);

  if (pattern->unit != 0)
    /* Translators: a digit, a unit */
    nf_say (text, _ ("The base holds %d, since %s has no other place for it."), pattern->digit,
            nf_phrase_units (pattern->unit, NF_LIST_AND).text);
  else if (nf_cells_equal (pattern->witness, exocet->base))
    /* Translators: a digit */
    nf_say (text, _ ("The base holds %d, since it has only two digits."), pattern->digit);
  else
    /* Translators: a digit; a cell, or two joined by “or” */
    nf_say (text, _ ("The base holds %d, since that is the only base digit left to %s."),
            pattern->digit, nf_phrase_cells (pattern->witness, NF_LIST_OR).text);

  if (covers == 0)
    nf_say (text, _ ("So just one target holds it."));
  else
    /* Translators: a list of rows or columns */
    nf_say (text, _ ("So just one target holds it, and the other cross-lines use it up in %s."),
            nf_phrase_units (covers, NF_LIST_AND).text);
}

static void
say_covers (GString *text, const NfExocetPattern *pattern, const NfPosition *before)
{
  /* Translators: 1 is a digit; 2 a cell, or several joined by “or”; 3 a list of rows or columns */
  nf_say (
      text,
      _ ("Only one cross-line can have %1$d inside: in a target if the base holds it, and else in %2$s. So the others use it up in %3$s."),
      pattern->digit, nf_phrase_cells (pattern->witness, NF_LIST_OR).text,
      nf_phrase_units (covers_of (&pattern->exocets[0], pattern->digit, before), NF_LIST_AND).text);
}

static void
say_double (GString *text, const NfExocet *exocets, const NfPosition *before)
{
  gboolean has_same_lines = TRUE;

  NF_FOR_EACH_DIGIT (digit, exocets[1].digits)
    has_same_lines &=
        nf_exocet_short_lines (&exocets[0], digit) == nf_exocet_short_lines (&exocets[1], digit);

  if (has_same_lines)
    {
      nf_say (text, _ ("The same cross-lines make a second Exocet."));
      say_cells (text, &exocets[1]);
    }
  else
    {
      nf_say (text, _ ("A second Exocet lies beside it."));
      say_parts (text, &exocets[1], before);
    }
  nf_say_break (text);
  /* Translators: four digits */
  nf_say (
      text,
      _ ("No digit is in both bases, as it would need a target of each that sees neither the other base nor the other target. So the bases share out %s."),
      nf_phrase_digits (exocets[0].digits | exocets[1].digits, NF_LIST_AND).text);
  nf_say (
      text,
      _ ("Each of those is then in one base and in one of its targets, and the other cross-lines use it up in the lines that are left to it."));
}

static void
say_rule (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfExocetPattern *pattern = &step->pattern.exocet;

  switch (pattern->rule)
    {
    case NF_RULE_TARGETS:
      nf_say (text, _ ("That leaves them no room for any other digit."));
      break;
    case NF_RULE_NO_TARGET:
      /* Translators: 1 is a digit */
      nf_say (
          text,
          _ ("The lines that are short of %1$d have no target that can take it. So %1$d is not in the base, nor in any target."),
          pattern->digit);
      break;
    case NF_RULE_OTHER_TARGET:
      /* Translators: a digit; a cell, or two joined by “or” */
      nf_say (
          text,
          _ ("If the base holds %d, the lines that are short of it put it in %s. So it is never in the other target."),
          pattern->digit, name_target (&pattern->exocets[0], pattern->target).text);
      break;
    case NF_RULE_NO_MIRROR:
    case NF_RULE_MIRROR:
      say_mirror (text, step);
      break;
    case NF_RULE_KNOWN_DIGIT:
      say_known_digit (text, pattern, before);
      break;
    case NF_RULE_COVERS:
      say_covers (text, pattern, before);
      break;
    case NF_RULE_DOUBLE:
      say_double (text, pattern->exocets, before);
      break;
    case NF_RULE_NONE:
    case NF_RULE_LAST_GUARDIAN:
    case NF_RULE_BACK_TO_BASE:
    case NF_RULE_NOT_IN_BASE:
    case NF_RULE_ON_TO_TARGET:
      g_return_if_reached (); /* only links have these */
    }
  nf_say_ruled_out (text, &step->eliminate);
}

void
nf_say_exocet (GString *text, const NfStep *step, const NfPosition *before)
{
  say_parts (text, &step->pattern.exocet.exocets[0], before);
  nf_say_break (text);
  if (nf_step_count_links (step) > 0)
    nf_say_argument (text, step, before);
  else
    say_rule (text, step, before);
}
