#include "words/reasons.h"

#include <glib/gi18n.h>

static NfUnitSet
units_through (NfCellSet cells, NfUnitKind kind)
{
  NfUnitSet units = 0;

  NF_FOR_EACH_CELL (cell, cells)
    units |= 1U << nf_cell_units[cell][kind];
  return units;
}

/* An SK loop's units go clockwise from its first box. Returns how many there are. */
static int
order_units (const NfLockedSetPattern *set, int units[NF_UNITS])
{
  const guint8 *corners[4];
  int count = 0;

  if (nf_cells_is_empty (set->corners))
    {
      for (; count < NF_UNITS; count++)
        units[count] = count;
      return count;
    }

  NF_FOR_EACH_CELL (cell, set->corners)
    corners[count++] = nf_cell_units[cell];
  for (int side = 0; side < count; side++)
    {
      const guint8 *corner = corners[side < 2 ? side : 5 - side];

      *units++ = corner[NF_UNIT_BOX];
      *units++ = corner[side % 2 == 0 ? NF_UNIT_ROW : NF_UNIT_COLUMN];
    }
  return 2 * count;
}

static NfPhrase
list_supplies (const NfLockedSetPattern *set)
{
  int units[NF_UNITS];
  const int n_units = order_units (set, units);
  NfPhrase list = { "" };
  int count = 0;

  for (int i = 0; i < n_units; i++)
    if (set->supplies[units[i]] != 0)
      {
        /* Translators: a list of digits, and the row, column or box that supplies them */
        const NfPhrase item =
            nf_phrase (C_ ("supply", "%s from %s"),
                       nf_phrase_digits (set->supplies[units[i]], NF_LIST_AND).text,
                       nf_phrase_unit (units[i]).text);

        nf_phrase_add_item (&list, item.text, count++, n_units, NF_LIST_CLAUSES);
      }
  return list;
}

void
nf_say_locked_set (GString *text, const NfStep *step)
{
  const NfLockedSetPattern *set = &step->pattern.locked_set;
  const int size = nf_cells_count (set->cells);

  if (nf_cells_is_empty (set->corners))
    /* Translators: a list of rows, a list of columns, a number from 12 to 21 */
    nf_say (text, _ ("Where %s cross %s, there are %d empty cells."),
            nf_phrase_units (units_through (set->cells, NF_UNIT_ROW), NF_LIST_AND).text,
            nf_phrase_units (units_through (set->cells, NF_UNIT_COLUMN), NF_LIST_AND).text, size);
  else
    /* Translators: four cells, a number from 12 to 16 */
    nf_say (
        text,
        _ ("Around each of %s, take the empty cells of its box that are in its row or column. These %d cells form a loop."),
        nf_phrase_cells (set->corners, NF_LIST_AND).text, size);
  /* Translators: a list such as “3 and 8 from row 2; 1 from box 3” */
  nf_say (text, _ ("They can draw only on %s."), list_supplies (set).text);
  nf_say_break (text);
  /* Translators: a number from 12 to 21 */
  nf_say (
      text,
      _ ("A row, column or box has each digit only once, so that makes %1$d digits for %1$d cells. The cells use them all up."),
      size);
  if (nf_cells_overlap (set->cells, nf_candidates_cells (&step->eliminate)))
    nf_say (text, _ ("No cell can use up two of them at once, or another would go without."));
  nf_say_ruled_out (text, &step->eliminate);
}

static void
say_why_impossible (GString *text, const NfTridagonPattern *tridagon)
{
  const NfUnitSet boxes = units_through (tridagon->cells, NF_UNIT_BOX);
  NfUnitSet falling = 0;

  for (NfUnitSet rest = boxes; rest != 0; rest &= rest - 1)
    if (nf_diagonal_falls (nf_cells_and (tridagon->cells, nf_units_cells (rest & -rest))))
      falling |= rest & -rest;

  /* Translators: twelve cells, three digits joined by “or” */
  nf_say (text, _ ("The twelve cells %s cannot all be %s."),
          nf_phrase_cells (tridagon->cells, NF_LIST_AND).text,
          nf_phrase_digits (tridagon->digits, NF_LIST_OR).text);
  /* Translators: three digits, such as “3, 4, 7” */
  nf_say (
      text,
      _ ("If they were, each box would go round %s either forwards or backwards. To keep a digit from repeating, boxes side by side would go the same way from top to bottom, and stacked boxes the same way from left to right."),
      nf_phrase_digits (tridagon->digits, NF_LIST_PLAIN).text);
  /* Translators: twice, a box or a list of boxes */
  nf_say (
      text,
      _ ("Those two readings agree on a falling diagonal (%s), and are opposite on a rising one (%s). So once round the four boxes, forwards would have become backwards."),
      nf_phrase_units (falling, NF_LIST_AND).text,
      nf_phrase_units (boxes & ~falling, NF_LIST_AND).text);
  nf_say_break (text);
}

void
nf_say_tridagon (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfTridagonPattern *tridagon = &step->pattern.tridagon;
  NfCandidateSet guardians = { 0 };

  NF_FOR_EACH_CELL (cell, tridagon->cells)
    guardians.in[cell] = before->candidates.in[cell] & ~tridagon->digits;

  say_why_impossible (text, tridagon);
  if (nf_candidates_count (&guardians) == 1)
    /* Translators: a candidate, such as “4 in r2c5” */
    nf_say (text, _ ("So the only guardian, %s, is true."), nf_phrase_candidates (&guardians).text);
  else
    /* Translators: a list such as “4 in r2c5 and r8c5; 7 in r1c1” */
    nf_say (text, _ ("So one of the guardians is true: %s."),
            nf_phrase_candidates (&guardians).text);

  if (nf_step_count_links (step) > 0)
    nf_say_argument (text, step, before);
  else
    nf_say_ruled_out (text, &step->eliminate);
}
