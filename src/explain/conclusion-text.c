#include "explain/conclusion-text.h"

#include <glib/gi18n.h>

static NfCellSet
cells_with (const NfCandidateSet *set, int digit)
{
  NfCellSet cells = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (nf_digits_has (set->in[cell], digit))
      nf_cells_add (&cells, cell);
  return cells;
}

/* Merges @added into a group with the same cells or the same digits, if there is one. */
static void
add_group (NfCandidateGroups *list, NfCandidateGroup added)
{
  int i = 0;

  if (added.digits == 0 || nf_cells_is_empty (added.cells))
    return;
  while (i < list->count && list->groups[i].digits != added.digits
         && !nf_cells_equal (list->groups[i].cells, added.cells))
    i++;
  list->count = MAX (list->count, i + 1);
  list->groups[i].cells = nf_cells_or (list->groups[i].cells, added.cells);
  list->groups[i].digits |= added.digits;
}

NfCandidateGroups
nf_candidates_group (const NfCandidateSet *set)
{
  NfCandidateGroups by_cell = { 0 };
  NfCandidateGroups by_digit = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    add_group (&by_cell, (NfCandidateGroup){ nf_cells_of (cell), set->in[cell] });
  for (int digit = 1; digit <= NF_SIDE; digit++)
    add_group (&by_digit, (NfCandidateGroup){ cells_with (set, digit), nf_digit_bit (digit) });
  return by_cell.count <= by_digit.count ? by_cell : by_digit;
}

NfPhrase
nf_phrase_candidates (const NfCandidateSet *set)
{
  const NfCandidateGroups list = nf_candidates_group (set);
  NfPhrase phrase = { "" };

  for (int i = 0; i < list.count; i++)
    {
      g_autofree char *item =
          /* Translators: a list of digits, a list of cells: “4 and 7 in r2c5 and r8c5” */
          g_strdup_printf (C_ ("candidates", "%s in %s"),
                           nf_phrase_digits (list.groups[i].digits, NF_LIST_AND).text,
                           nf_phrase_cells (list.groups[i].cells, NF_LIST_AND).text);

      nf_phrase_add_item (&phrase, item, i, list.count, NF_LIST_CLAUSES);
    }
  return phrase;
}

void
nf_say_ruled_out (GString *text, const NfCandidateSet *eliminated)
{
  /* Translators: a list of candidates, such as “4 in r2c5 and r8c5” */
  nf_say (text, _ ("That rules out %s."), nf_phrase_candidates (eliminated).text);
}

void
nf_say_one_holds (GString *text, NfCellSet cells, int digit, const NfCandidateSet *eliminated)
{
  const NfCellSet targets = cells_with (eliminated, digit);

  if (nf_cells_is_empty (targets))
    return;
  /* Translators: a list of cells joined by “or”, a digit */
  nf_say (text, _ ("So %s must be %d."), nf_phrase_cells (cells, NF_LIST_OR).text, digit);
  nf_say (text,
          /* Translators: a digit, a list of cells. “Them” is the cells of the sentence before. */
          ngettext ("That rules out %d in %s, which shares a row, column or box with each of them.",
                    "That rules out %d in %s, which share a row, column or box with each of them.",
                    nf_cells_count (targets)),
          digit, nf_phrase_cells (targets, NF_LIST_AND).text);
}
