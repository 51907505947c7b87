#include "words/reasons.h"

#include <glib/gi18n.h>

static int
other_digit (const NfRectanglePattern *rectangle)
{
  return nf_digits_first (rectangle->digits & ~nf_digit_bit (rectangle->link_digit));
}

static void
say_type_3 (GString *text, const NfRectanglePattern *rectangle)
{
  /* Translators: two cells, and digits joined by “or” */
  nf_say (text,
          _ ("So one of %s must be %s, and the two act as a single cell with those candidates."),
          nf_phrase_cells (rectangle->roof, NF_LIST_AND).text,
          nf_phrase_digits (rectangle->extras, NF_LIST_OR).text);
  /* Translators: a list of cells, a list of digits, one or two units */
  nf_say (text, _ ("Together with %s, they use up %s in %s."),
          nf_phrase_cells (rectangle->subset, NF_LIST_AND).text,
          nf_phrase_digits (rectangle->subset_digits, NF_LIST_AND).text,
          nf_phrase_units (rectangle->units, NF_LIST_AND).text);
}

static void
say_type_4 (GString *text, const NfRectanglePattern *rectangle)
{
  /* Translators: 1 and 4 are digits, 2 is a unit, 3 two cells joined by “or”, 5 two more cells */
  nf_say (
      text,
      _ ("The %1$d of %2$s is in %3$s. If the other of those two were %4$d, the pattern would be complete, as %5$s have no other digits."),
      rectangle->link_digit, nf_phrase_units (rectangle->units, NF_LIST_AND).text,
      nf_phrase_cells (rectangle->roof, NF_LIST_OR).text, other_digit (rectangle),
      nf_phrase_cells (nf_cells_without (rectangle->corners, rectangle->roof), NF_LIST_AND).text);
}

static void
say_type_6 (GString *text, const NfRectanglePattern *rectangle)
{
  /* Translators: 1 is two units; 2 and 5 are digits; 3 and 4 are two cells each */
  nf_say (
      text,
      _ ("In %1$s, the digit %2$d fits only in the corners, so it takes one diagonal. If that were %3$s, then %4$s would be left with %5$d, and the pattern would be complete."),
      nf_phrase_units (rectangle->units, NF_LIST_AND).text, rectangle->link_digit,
      nf_phrase_cells (rectangle->roof, NF_LIST_AND).text,
      nf_phrase_cells (nf_cells_without (rectangle->corners, rectangle->roof), NF_LIST_AND).text,
      other_digit (rectangle));
}

static void
say_hidden (GString *text, const NfRectanglePattern *rectangle, int target)
{
  g_assert (target != NF_NO_CELL);

  const NfCellSet neighbours = nf_cells_and (rectangle->corners, nf_peer_sets[target]);
  const int opposite = nf_cells_first (
      nf_cells_without (rectangle->corners, nf_cells_or (neighbours, nf_cells_of (target))));

  /* Translators: 1 is two units; 2 and 4 are digits; 3 and 6 are cells; 5 is two cells */
  nf_say (
      text,
      _ ("In %1$s, the digit %2$d fits only in the corners. So if %3$s were %4$d, then %5$s would both be %2$d. The opposite corner, %6$s, has only those two digits, so it would be %4$d, and the pattern would be complete."),
      nf_phrase_units (rectangle->units, NF_LIST_AND).text, rectangle->link_digit,
      nf_cell_name (target).text, other_digit (rectangle),
      nf_phrase_cells (neighbours, NF_LIST_AND).text, nf_cell_name (opposite).text);
}

void
nf_say_rectangle (GString *text, const NfStep *step)
{
  const NfRectanglePattern *rectangle = &step->pattern.rectangle;
  const int extra = nf_digits_first (rectangle->extras);

  /* Translators: four cells, two digits */
  nf_say (
      text,
      _ ("If %s held only %s, they would be a deadly pattern: swapping the two digits would give a second solution."),
      nf_phrase_cells (rectangle->corners, NF_LIST_AND).text,
      nf_phrase_digits (rectangle->digits, NF_LIST_AND).text);
  nf_say_break (text);
  switch (rectangle->type)
    {
    case NF_RECTANGLE_TYPE_2:
    case NF_RECTANGLE_TYPE_5:
      /* Translators: a digit. “Their” is of the four cells of a rectangle. */
      nf_say (text, _ ("Their only other candidate is %d."), extra);
      nf_say_one_holds (text, rectangle->roof, extra, &step->eliminate);
      return;
    case NF_RECTANGLE_TYPE_1:
      /* Translators: a cell */
      nf_say (text, _ ("Only %s can hold anything else, so it must."),
              nf_phrase_cells (rectangle->roof, NF_LIST_OR).text);
      break;
    case NF_RECTANGLE_TYPE_3:
      say_type_3 (text, rectangle);
      break;
    case NF_RECTANGLE_TYPE_4:
      say_type_4 (text, rectangle);
      break;
    case NF_RECTANGLE_TYPE_6:
      say_type_6 (text, rectangle);
      break;
    case NF_RECTANGLE_HIDDEN:
      say_hidden (text, rectangle, nf_cells_first (nf_candidates_cells (&step->eliminate)));
      break;
    }
  nf_say_ruled_out (text, &step->eliminate);
}

void
nf_say_bug (GString *text, const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);

  /* Translators: 1 is a digit, 2 a cell */
  nf_say (
      text,
      _ ("Without the %1$d in %2$s, every empty cell would have two candidates, and every candidate would appear twice in its row, column and box. That is a deadly pattern: any solution could be swapped for a second one. So %2$s must be %1$d."),
      placed.digit, nf_cell_name (placed.cell).text);
}
