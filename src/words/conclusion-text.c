#include "words/conclusion-text.h"

#include "core/proof.h"

#include <glib/gi18n.h>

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
    add_group (&by_digit,
               (NfCandidateGroup){ nf_candidates_places (set, digit), nf_digit_bit (digit) });
  return by_cell.count <= by_digit.count ? by_cell : by_digit;
}

NfPhrase
nf_phrase_candidates (const NfCandidateSet *set)
{
  const NfCandidateGroups list = nf_candidates_group (set);
  NfPhrase phrase = { "" };

  for (int i = 0; i < list.count; i++)
    {
      const NfPhrase item =
          /* Translators: a list of digits, a list of cells: “4 and 7 in r2c5 and r8c5” */
          nf_phrase (C_ ("candidates", "%s in %s"),
                     nf_phrase_digits (list.groups[i].digits, NF_LIST_AND).text,
                     nf_phrase_cells (list.groups[i].cells, NF_LIST_AND).text);

      nf_phrase_add_item (&phrase, item.text, i, list.count, NF_LIST_CLAUSES);
    }
  return phrase;
}

void
nf_say_ruled_out (GString *text, const NfCandidateSet *eliminated)
{
  /* Translators: a list of candidates, such as “4 in r2c5 and r8c5” */
  nf_say (text, _ ("That rules out %s."), nf_phrase_candidates (eliminated).text);
}

static void
say_ruled_out_where_seen (GString *text, int n_places, int digit, const NfCandidateSet *eliminated)
{
  const NfCellSet targets = nf_candidates_places (eliminated, digit);
  const NfPhrase cells = nf_phrase_cells (targets, NF_LIST_AND);

  if (n_places == 2)
    /* Translators: a digit, a list of cells. “Both” is the cells of the sentence before. */
    nf_say (text,
            ngettext ("That rules out %d in %s, which sees both.",
                      "That rules out %d in %s, which see both.", nf_cells_count (targets)),
            digit, cells.text);
  else
    /* Translators: a digit, a list of cells. “Them” is the cells of the sentence before. */
    nf_say (text,
            ngettext ("That rules out %d in %s, which sees them all.",
                      "That rules out %d in %s, which see them all.", nf_cells_count (targets)),
            digit, cells.text);
}

void
nf_say_one_holds (GString *text, NfCellSet cells, int digit, const NfCandidateSet *eliminated)
{
  /* Translators: a list of cells joined by “or”, a digit */
  nf_say (text, _ ("So %s must be %d."), nf_phrase_cells (cells, NF_LIST_OR).text, digit);
  say_ruled_out_where_seen (text, nf_cells_count (cells), digit, eliminated);
}

NfCandidateSet
nf_take_excluded (NfCandidateSet *unexplained, NfNode a, NfNode b)
{
  NfCandidateSet excluded = { { 0 } };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      NF_FOR_EACH_DIGIT (digit, unexplained->in[cell])
        if (nf_node_excludes (a, (NfCandidate){ cell, digit })
            && nf_node_excludes (b, (NfCandidate){ cell, digit }))
          excluded.in[cell] |= nf_digit_bit (digit);
      unexplained->in[cell] &= ~excluded.in[cell];
    }
  return excluded;
}

void
nf_say_set_holds (GString *text, char letter, NfCellSet set, NfDigits digits,
                  const NfPosition *before, NfCandidateSet *unexplained)
{
  NfCandidateSet excluded = { { 0 } };
  NfDigits telling = 0;

  NF_FOR_EACH_DIGIT (digit, digits & NF_ALL_DIGITS)
    {
      const NfNode node = nf_node_among (before, set, digit);

      if (nf_cells_is_empty (node.cells))
        continue;

      const NfCandidateSet taken = nf_take_excluded (unexplained, node, node);

      NF_FOR_EACH_CELL (cell, nf_candidates_cells (&taken))
        {
          excluded.in[cell] |= taken.in[cell];
          telling |= nf_digit_bit (digit);
        }
    }
  if (telling != 0)
    /* Translators: a letter, a list of digits, a list of candidates such as “4 in r2c5 and r8c5” */
    nf_say (text, _ ("Set %c must hold %s, which rules out %s."), letter,
            nf_phrase_digits (telling, NF_LIST_AND).text, nf_phrase_candidates (&excluded).text);
}
