#include "words/reasons.h"
#include "words/step-text.h"

#include <glib/gi18n.h>

/* For "… cannot be 4": none of a group's cells can. */
static NfPhrase
all_of (NfNode node)
{
  return nf_phrase_cells (node.cells, NF_LIST_AND);
}

NfPhrase
nf_phrase_statement (const NfLink *link)
{
  g_autoptr (GString) text = g_string_new (NULL);

  NF_FOR_EACH_CELL (cell, link->node.cells)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "/" : "", nf_cell_name (cell).text);
  return nf_phrase ("%s %s %d", text->str, link->holds ? "=" : "≠", link->node.digit);
}

/* Which earlier link rules out which of the other options of the link's fact. */
static NfPhrase
cite_premises (const NfStep *step, const NfLink *link, const NfPosition *before)
{
  NfCandidateSet ruled_out[NF_SIDE];
  NfPhrase list = { "" };
  int count = 0;

  nf_link_ruled_out_options (step, link, before, ruled_out);
  for (int i = 0; i < link->n_premises; i++)
    if (nf_candidates_count (&ruled_out[i]) > 0)
      {
        const NfPhrase stated = nf_phrase_statement (nf_step_get_premise (step, link, i));
        const NfPhrase item =
            /* Translators: a link's number, what it states (“r1c2 = 4”), a list of cells or digits
             */
            nf_phrase (_ ("link %d (%s) rules out %s"), link->premises[i] + 1, stated.text,
                       nf_phrase_options (&ruled_out[i], link->fact, NF_LIST_AND).text);

        nf_phrase_add_item (&list, item.text, count++, link->n_premises, NF_LIST_CLAUSES);
      }
  return list;
}

static void
say_assumption (GString *text, const NfStep *step, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  const NfNode node = link->node;

  if (!link->holds)
    /* Translators: a list of cells, a digit */
    nf_say (text,
            ngettext ("Suppose that %s is not %d.", "Suppose that %s are not %d.",
                      nf_cells_count (node.cells)),
            all_of (node).text, node.digit);
  else if (link->depth > 1)
    /* Translators: a cell, a digit. This supposition is made within another. */
    nf_say (text, _ ("For a moment, suppose also that %s is %d."), nf_phrase_any (node).text,
            node.digit);
  else if (step->argument == NF_ARGUMENT_CASES)
    /* Translators: a number; a cell, or several joined by “or”; a digit */
    nf_say (text, _ ("Case %d: suppose that %s is %d."), nf_link_case (step, index),
            nf_phrase_any (node).text, node.digit);
  else
    /* Translators: a cell, a digit */
    nf_say (text, _ ("Suppose that %s is %d."), nf_phrase_any (node).text, node.digit);
}

static void
say_weak_link (GString *text, const NfStep *step, const NfLink *link)
{
  const NfNode cause = nf_step_get_premise (step, link, 0)->node;
  const NfNode node = link->node;

  if (cause.digit != node.digit)
    /* Translators: a cell, a digit, another digit */
    nf_say (text, _ ("Then %s cannot be %d, since it is %d."), all_of (node).text, node.digit,
            cause.digit);
  else
    /* Translators: 1 is a list of cells, 2 a digit, 3 a unit, 4 a cell or several joined by “or” */
    nf_say (text, _ ("Then %1$s cannot be %2$d, since %3$s has its %2$d in %4$s."),
            all_of (node).text, node.digit,
            nf_phrase_unit (nf_cells_common_unit (nf_cells_or (cause.cells, node.cells))).text,
            nf_phrase_any (cause).text);
}

static void
say_strong_link (GString *text, const NfStep *step, const NfPosition *before, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  const NfNode node = link->node;
  const gboolean in_cell = nf_fact_is_cell (link->fact);
  /* In a chain, the link before has just said what is ruled out. */
  const gboolean plain = link->n_premises == 0
                         || (link->n_premises == 1 && link->premises[0] + 1U == index
                             && !nf_step_get_premise (step, link, 0)->holds);

  if (link->n_premises == 0 && in_cell)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("%s must be %d, its only candidate."), nf_phrase_any (node).text, node.digit);
  else if (plain && in_cell)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("Then %s must be %d, its only other candidate."), nf_phrase_any (node).text,
            node.digit);
  else if (plain)
    /* Translators: a cell, or several joined by “or”; a digit; a unit */
    nf_say (text, _ ("Then %s must be %d, since %s has no other place for it."),
            nf_phrase_any (node).text, node.digit, nf_phrase_unit (nf_fact_unit (link->fact)).text);
  else if (in_cell)
    /* Translators: a cell, a digit, a list such as “link 3 (r1c2 = 4) rules out 4” */
    nf_say (text, _ ("%s must be %d, its last candidate: %s."), nf_phrase_any (node).text,
            node.digit, cite_premises (step, link, before).text);
  else
    /* Translators: a cell, or several joined by “or”; a digit; a unit; a list such as “link 3 (r1c2
     * = 4) rules out r1c8” */
    nf_say (text, _ ("%s must be %d, since %s has no other place for it: %s."),
            nf_phrase_any (node).text, node.digit, nf_phrase_unit (nf_fact_unit (link->fact)).text,
            cite_premises (step, link, before).text);
}

static void
say_set_link (GString *text, const NfStep *step, const NfPosition *before, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  const NfDigits left = nf_candidates_digits (&before->candidates, link->set)
                        & ~nf_digit_bit (nf_step_get_premise (step, link, 0)->node.digit);

  /* Translators: a letter; a list of cells; a list of as many digits; a cell, or several joined by
   * “or”; a digit */
  nf_say (text, _ ("Then set %c (%s) must hold %s, so %s is %d."), nf_link_set_letter (step, index),
          nf_phrase_cells (link->set, NF_LIST_PLAIN).text,
          nf_phrase_digits (left, NF_LIST_AND).text, nf_phrase_any (link->node).text,
          link->node.digit);
}

static const char *
state_rule (NfPatternRule rule)
{
  switch (rule)
    {
    case NF_RULE_LAST_GUARDIAN:
      return C_ ("since", "one of the guardians is true");
    case NF_RULE_BACK_TO_BASE:
    case NF_RULE_NOT_IN_BASE:
      return C_ ("since", "a target’s digit is also in the base");
    case NF_RULE_ON_TO_TARGET:
    case NF_RULE_NO_TARGET:
      return C_ ("since", "each digit of the base is also in a target");
    case NF_RULE_OTHER_TARGET:
      return C_ ("since", "the targets hold different digits");
    case NF_RULE_KNOWN_DIGIT:
      return C_ ("since", "a base with two digits left holds both");
    case NF_RULE_COVERS:
      return C_ (
          "since",
          "the cross-lines need a digit of the base in every line that is left to it outside");
    case NF_RULE_MIRROR:
    case NF_RULE_NO_MIRROR:
    case NF_RULE_NONE:
    case NF_RULE_TARGETS:
    case NF_RULE_DOUBLE:
      break; /* a mirror has to be named, and no link has the rest */
    }
  g_return_val_if_reached (NULL);
}

/* The rule of @link, as a clause to follow “since”. */
static NfPhrase
name_rule (const NfStep *step, const NfLink *link)
{
  if (link->rule != NF_RULE_MIRROR && link->rule != NF_RULE_NO_MIRROR)
    return nf_phrase ("%s", state_rule (link->rule));

  const NfExocet *exocet = &step->pattern.exocet.exocets[0];
  const gboolean in_second_box =
      nf_cells_within (link->node.cells, nf_unit_sets[nf_exocet_mirror_box (exocet, 0)]);
  /* The link is about a mirror, which lies in the other target's box, or about the target itself.
   */
  const int target = link->rule == NF_RULE_MIRROR ? !in_second_box : in_second_box;

  /* Translators: a cell, two cells joined by “or” */
  return nf_phrase (C_ ("since", "the digit of %s is also in its mirror (%s)"),
                    nf_phrase_cells (exocet->targets[target], NF_LIST_OR).text,
                    nf_phrase_cells (nf_exocet_mirror (exocet, target), NF_LIST_OR).text);
}

/* For a link that a big pattern's rule gives, or that goes against one. */
static void
say_pattern_link (GString *text, const NfStep *step, const NfLink *link)
{
  const NfPhrase reason = name_rule (step, link);
  NfPhrase cited = { "" };

  for (int i = 0; i < link->n_premises; i++)
    {
      const NfPhrase stated = nf_phrase_statement (nf_step_get_premise (step, link, i));
      /* Translators: a link's number, and what it states (“r1c2 = 4”) */
      const NfPhrase item = nf_phrase (_ ("link %d (%s)"), link->premises[i] + 1, stated.text);

      nf_phrase_add_item (&cited, item.text, i, link->n_premises, NF_LIST_AND);
    }

  if (link->kind == NF_LINK_CONTRADICTION)
    /* Translators: a rule, such as “one of the guardians is true”; a list of links */
    nf_say (text, _ ("But %s, which is impossible after %s."), reason.text, cited.text);
  else if (link->holds)
    /* Translators: a list of links; a cell, or several joined by “or”; a digit; a rule */
    nf_say (text, _ ("After %s, %s must be %d, since %s."), cited.text,
            nf_phrase_any (link->node).text, link->node.digit, reason.text);
  else
    /* Translators: a list of links, a list of cells, a digit, a rule */
    nf_say (text, _ ("After %s, %s cannot be %d, since %s."), cited.text, all_of (link->node).text,
            link->node.digit, reason.text);
}

static void
say_contradiction (GString *text, const NfStep *step, const NfLink *link, const NfPosition *before)
{
  if (link->rule != NF_RULE_NONE)
    say_pattern_link (text, step, link);
  else if (link->fact == NF_NO_FACT)
    {
      const NfPhrase first = nf_phrase_statement (nf_step_get_premise (step, link, 0));
      const NfPhrase second = nf_phrase_statement (nf_step_get_premise (step, link, 1));

      /* Translators: twice, a link's number and what it states (“r1c2 = 4”) */
      nf_say (text, _ ("But link %d (%s) and link %d (%s) cannot both be true."),
              link->premises[0] + 1, first.text, link->premises[1] + 1, second.text);
    }
  else if (nf_fact_is_cell (link->fact))
    /* Translators: a cell, a list such as “link 3 (r1c2 = 4) rules out 4” */
    nf_say (text, _ ("But now nothing fits %s: %s."), nf_cell_name (link->fact).text,
            cite_premises (step, link, before).text);
  else
    /* Translators: a unit, a digit, a list such as “link 3 (r1c2 = 4) rules out r1c8” */
    nf_say (text, _ ("But now %s has no place for %d: %s."),
            nf_phrase_unit (nf_fact_unit (link->fact)).text, nf_fact_digit (link->fact),
            cite_premises (step, link, before).text);
}

/* A case ends in the step's conclusion. Where that is a placement, its last link has said so. */
static void
say_end_of_case (GString *text, const NfStep *step, guint index)
{
  const int joined = nf_link_joined (step, index);
  const NfCandidate placed = nf_step_placed (step);
  const gboolean goes_on = joined >= 0 && !nf_link_ends_branch (step, joined);

  if (goes_on)
    /* Translators: the numbers of a case and of a link in it */
    nf_say (text, _ ("From here it goes on as case %d does after link %d."),
            nf_link_case (step, joined), joined + 1);
  if (!nf_step_places_digit (step))
    nf_say_ruled_out (text, &step->eliminate);
  else if (goes_on)
    /* Translators: a cell, a digit */
    nf_say (text, _ ("So %s is %d in this case too."), nf_cell_name (placed.cell).text,
            placed.digit);
}

char *
nf_step_link_text (const NfStep *step, const NfPosition *before, guint index)
{
  const NfLink *link = nf_step_get_link (step, index);
  GString *text = g_string_new (NULL);

  switch (link->kind)
    {
    case NF_LINK_ASSUME:
      say_assumption (text, step, index);
      break;
    case NF_LINK_WEAK:
      say_weak_link (text, step, link);
      break;
    case NF_LINK_STRONG:
      say_strong_link (text, step, before, index);
      break;
    case NF_LINK_SET:
      say_set_link (text, step, before, index);
      break;
    case NF_LINK_PATTERN:
      say_pattern_link (text, step, link);
      break;
    case NF_LINK_CONTRADICTION:
      say_contradiction (text, step, link, before);
      break;
    case NF_LINK_REFUTED:
      /* Translators: a link's number, a cell, a digit */
      nf_say (text, _ ("So what link %d supposed is wrong: %s cannot be %d."),
              link->premises[0] + 1, all_of (link->node).text, link->node.digit);
      break;
    }
  if (step->argument == NF_ARGUMENT_CASES && nf_link_ends_branch (step, index))
    say_end_of_case (text, step, index);
  return g_string_free (text, FALSE);
}
