#include "core/variant.h"
#include "words/reasons.h"

#include <glib/gi18n.h>

static void
say_from_end_to_end (GString *text, NfNode first, NfNode last)
{
  /* Translators: 1 is a list of cells; 3 is a cell, or several joined by “or”; 2 and 4 are digits
   */
  nf_say (text,
          ngettext ("If %1$s is not %2$d, the links show that %3$s is %4$d.",
                    "If %1$s are not %2$d, the links show that %3$s is %4$d.",
                    nf_cells_count (first.cells)),
          nf_phrase_cells (first.cells, NF_LIST_AND).text, first.digit, nf_phrase_any (last).text,
          last.digit);
}

/* Where the ends have different digits, one end's cell may lose the digit of the @other. */
static gboolean
end_loses (const NfStep *step, NfNode end, NfNode other)
{
  return nf_cells_count (end.cells) == 1
         && nf_digits_has (step->eliminate.in[nf_cells_first (end.cells)], other.digit);
}

static void
say_end_loses (GString *text, const NfStep *step, NfNode end, NfNode other)
{
  /* Translators: 1 is a cell; 2 and 4 are digits; 3 is a cell, or several joined by “or” */
  nf_say (text, _ ("So %1$s cannot be %4$d: either it is %2$d, or it sees the %4$d in %3$s."),
          nf_phrase_any (end).text, end.digit, nf_phrase_any (other).text, other.digit);
  if (end_loses (step, other, end))
    /* Translators: a cell, a digit */
    nf_say (text, _ ("In the same way, %s cannot be %d."), nf_phrase_any (other).text, end.digit);
}

static void
say_remote_pair (GString *text, const NfStep *step, NfNode first, NfNode last)
{
  const NfDigits pair =
      nf_digit_bit (first.digit) | nf_digit_bit (nf_step_get_link (step, 1)->node.digit);

  /* Translators: two cells, two digits */
  nf_say (text,
          _ ("From %s to %s, an even number of cells hold %s in turn, so the two ends differ."),
          nf_phrase_any (first).text, nf_phrase_any (last).text,
          nf_phrase_digits (pair, NF_LIST_AND).text);
}

static void
say_chain (GString *text, const NfStep *step)
{
  const NfCandidate placed = nf_step_placed (step);
  const NfNode first = nf_step_get_link (step, 0)->node;
  const NfNode last = nf_step_get_last_link (step)->node;
  const NfCellSet ends = nf_cells_or (first.cells, last.cells);

  if (nf_step_places_digit (step))
    {
      /* Translators: 1 is a cell, 2 a digit */
      nf_say (
          text,
          _ ("If %1$s is not %2$d, the links show that it is %2$d after all. So it must be %2$d."),
          nf_cell_name (placed.cell).text, placed.digit);
      return;
    }
  if (nf_step_variant (step) == NF_VARIANT_REMOTE_PAIR)
    say_remote_pair (text, step, first, last);
  else
    say_from_end_to_end (text, first, last);
  if (first.digit == last.digit)
    nf_say_one_holds (text, ends, first.digit, &step->eliminate);
  else if (end_loses (step, first, last))
    say_end_loses (text, step, first, last);
  else
    say_end_loses (text, step, last, first);
}

/* Says what follows from one of @a and @b being true, and takes that out of @unexplained. */
static void
say_loop_pair (GString *text, NfNode a, NfNode b, NfCandidateSet *unexplained)
{
  const NfCandidateSet explained = nf_take_excluded (unexplained, a, b);

  if (nf_candidates_count (&explained) == 0)
    return;
  /* Translators: cells and digits, each joined by “or” where there are several; a list of
   * candidates, such as “4 in r2c5 and r8c5” */
  nf_say (text, _ ("%s must be %s, which rules out %s."),
          nf_phrase_cells (nf_cells_or (a.cells, b.cells), NF_LIST_OR).text,
          nf_phrase_digits (nf_digit_bit (a.digit) | nf_digit_bit (b.digit), NF_LIST_OR).text,
          nf_phrase_candidates (&explained).text);
}

static void
say_loop (GString *text, const NfStep *step, const NfPosition *before)
{
  const guint count = nf_step_count_links (step);
  NfCandidateSet unexplained = step->eliminate;

  say_from_end_to_end (text, nf_step_get_link (step, 0)->node, nf_step_get_last_link (step)->node);
  nf_say (
      text,
      _ ("A weak link leads from there back to the start, and closes a loop. Round it, true and false take turns, so each weak link has one true end."));
  nf_say_break (text);
  for (guint i = 1; i < count; i += 2)
    say_loop_pair (text, nf_step_get_link (step, i)->node,
                   nf_step_get_link (step, (i + 1) % count)->node, &unexplained);
  for (guint i = 1; i < count; i += 2)
    {
      const NfLink *link = nf_step_get_link (step, i);
      const NfDigits in_loop = nf_digit_bit (link->node.digit)
                               | nf_digit_bit (nf_step_get_link (step, i - 1)->node.digit);

      if (link->kind == NF_LINK_SET)
        nf_say_set_holds (text, nf_link_set_letter (step, i), link->set, ~in_loop, before,
                          &unexplained);
    }
}

static void
say_refutation (GString *text, const NfStep *step)
{
  const NfNode supposed = nf_step_get_link (step, 0)->node;
  const NfFact fact = nf_step_get_last_link (step)->fact;

  if (nf_step_get_last_link (step)->rule != NF_RULE_NONE)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("If %s were %d, the links show that this could not hold."),
            nf_phrase_any (supposed).text, supposed.digit);
  else if (fact == NF_NO_FACT)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("If %s were %d, two of the links would contradict each other."),
            nf_phrase_any (supposed).text, supposed.digit);
  else if (nf_fact_is_cell (fact))
    /* Translators: a cell, a digit, another cell */
    nf_say (text, _ ("If %s were %d, the links show that nothing would fit %s."),
            nf_phrase_any (supposed).text, supposed.digit, nf_cell_name (fact).text);
  else
    /* Translators: a cell, a digit, a unit, a digit */
    nf_say (text, _ ("If %s were %d, the links show that %s would have no place for %d."),
            nf_phrase_any (supposed).text, supposed.digit,
            nf_phrase_unit (nf_fact_unit (fact)).text, nf_fact_digit (fact));
  nf_say_ruled_out (text, &step->eliminate);
}

static NfPhrase
list_outcomes (const NfStep *step)
{
  g_autoptr (GPtrArray) outcomes = g_ptr_array_new_with_free_func (g_free);
  NfPhrase list = { "" };

  for (guint i = 0; i < nf_step_count_links (step); i++)
    if (nf_link_ends_branch (step, i) && nf_link_joined (step, i) < 0)
      g_ptr_array_add (outcomes, g_strdup (nf_phrase_statement (nf_step_get_link (step, i)).text));
  for (guint i = 0; i < outcomes->len; i++)
    nf_phrase_add_item (&list, g_ptr_array_index (outcomes, i), i, outcomes->len, NF_LIST_OR);
  return list;
}

static void
say_cases (GString *text, const NfStep *step, const NfPosition *before)
{
  const NfCandidate placed = nf_step_placed (step);

  if (nf_fact_is_cell (step->pivot))
    /* Translators: a cell, a list of digits joined by “or” */
    nf_say (text, _ ("%s is %s."), nf_cell_name (step->pivot).text,
            nf_phrase_digits (before->candidates.in[step->pivot], NF_LIST_OR).text);
  else
    {
      const int unit = nf_fact_unit (step->pivot);
      const int digit = nf_fact_digit (step->pivot);

      /* Translators: a digit, a unit, a list of cells joined by “or” */
      nf_say (text, _ ("The %d of %s is in %s."), digit, nf_phrase_unit (unit).text,
              nf_phrase_any (nf_node_among (before, nf_unit_sets[unit], digit)).text);
    }

  if (nf_step_places_digit (step))
    /* Translators: a cell, a digit */
    nf_say (text, _ ("In every case, the links show that %s must be %d."),
            nf_cell_name (placed.cell).text, placed.digit);
  else
    /* Translators: a list such as “r1c2 = 4 or r5c8 = 7”; a list such as “4 in r2c5 and r8c5” */
    nf_say (text, _ ("Case by case, the links lead to %s. Each of those rules out %s."),
            list_outcomes (step).text, nf_phrase_candidates (&step->eliminate).text);
}

void
nf_say_argument (GString *text, const NfStep *step, const NfPosition *before)
{
  if (step->argument == NF_ARGUMENT_CHAIN)
    say_chain (text, step);
  else if (step->argument == NF_ARGUMENT_LOOP)
    say_loop (text, step, before);
  else if (step->argument == NF_ARGUMENT_CASES)
    say_cases (text, step, before);
  else
    say_refutation (text, step);
}
