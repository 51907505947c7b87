#include "words/terms.h"

#include <glib/gi18n.h>

#define TERM(name) (1U << NF_TERM_##name)

static const struct
{
  const char *name;
  const char *meaning;
} terms[NF_TERMS] = {
  /* clang-format off */
  [NF_TERM_SEES] = { NC_ ("term", "Sees"),
    N_ ("A cell sees every other in its row, column and box, and cannot hold the same digit.") },
  [NF_TERM_FIN] = { NC_ ("term", "Fin"),
    N_ ("An extra place for the digit, without which the pattern would be a plain X-Wing, Swordfish or Jellyfish.") },
  [NF_TERM_PIVOT] = { NC_ ("term", "Pivot"),
    N_ ("The middle of a wing: whatever it holds decides one of the two ends.") },
  [NF_TERM_PINCER] = { NC_ ("term", "Pincer"),
    N_ ("One of a wing’s two ends. They close in on the cells that see both.") },
  [NF_TERM_DEADLY_PATTERN] = { NC_ ("term", "Deadly pattern"),
    N_ ("Open cells whose digits could be swapped to give a second solution. A puzzle with one solution never ends in one.") },
  [NF_TERM_STRONG_LINK] = { NC_ ("term", "Strong link"),
    N_ ("If one end is false, the other is true: a cell’s only two candidates, say, or a digit’s only two places in a row.") },
  [NF_TERM_WEAK_LINK] = { NC_ ("term", "Weak link"),
    N_ ("If one end is true, the other is false: two digits in one cell, or one digit in cells that see each other.") },
  [NF_TERM_GROUP] = { NC_ ("term", "Group"),
    N_ ("A digit’s places in one line of a box, taken together. It is true if any of them holds the digit.") },
  [NF_TERM_ALMOST_LOCKED_SET] = { NC_ ("term", "Almost locked set"),
    N_ ("Cells that all see each other, with one more candidate than there are cells. If they lose one, they hold all the rest.") },
  [NF_TERM_RESTRICTED_COMMON] = { NC_ ("term", "Restricted common"),
    N_ ("A digit of two sets that only one of them can hold, as all its places in one see all its places in the other.") },
  [NF_TERM_GUARDIAN] = { NC_ ("term", "Guardian"),
    N_ ("An extra candidate, without which some cells could not be filled at all.") },
  [NF_TERM_BASE] = { NC_ ("term", "Base"),
    N_ ("Where an Exocet starts: two cells in one line of a box. Their candidates are the base digits.") },
  [NF_TERM_CROSS_LINE] = { NC_ ("term", "Cross-line"),
    N_ ("One of three lines at right angles to the base: one passes beside it in its box, and one through each box in line with that.") },
  [NF_TERM_TARGET] = { NC_ ("term", "Target"),
    N_ ("In a box in line with the base, the one cell of the cross-line that can take a base digit and does not see the base.") },
  [NF_TERM_MIRROR] = { NC_ ("term", "Mirror"),
    N_ ("The two cells beside one target’s cross-line, in its box, that see neither the base nor the other target. One of them repeats that other target.") },
  [NF_TERM_EUREKA] = { NC_ ("term", "Eureka notation"),
    N_ ("How forums write a chain: (4)r1c2 is a candidate, = a strong link, - a weak link, and <> means “is not”.") },
  /* clang-format on */
};

const char *
nf_term_name (NfTerm term)
{
  return g_dpgettext2 (NULL, "term", terms[term].name);
}

const char *
nf_term_meaning (NfTerm term)
{
  return _ (terms[term].meaning);
}

static NfTermSet
terms_of_links (const NfStep *step)
{
  NfTermSet used = TERM (SEES) | TERM (STRONG_LINK) | TERM (WEAK_LINK);

  for (guint i = 0; i < nf_step_count_links (step); i++)
    {
      const NfLink *link = nf_step_get_link (step, i);

      if (link->kind == NF_LINK_SET)
        used |= TERM (ALMOST_LOCKED_SET);
      else if ((link->kind == NF_LINK_STRONG || link->kind == NF_LINK_PATTERN)
               && (nf_cells_count (link->node.cells) > 1
                   || (link->n_premises > 0
                       && nf_cells_count (nf_step_get_premise (step, link, 0)->node.cells) > 1)))
        used |= TERM (GROUP);
    }
  return step->argument != NF_ARGUMENT_CONTRADICTION ? used | TERM (EUREKA) : used;
}

static NfTermSet
terms_of_exocet (const NfStep *step)
{
  NfTermSet used = TERM (SEES) | TERM (BASE) | TERM (CROSS_LINE) | TERM (TARGET);
  guint rules = 1U << step->pattern.exocet.rule;

  for (guint i = 0; i < nf_step_count_links (step); i++)
    rules |= 1U << nf_step_get_link (step, i)->rule;
  return (rules & (1U << NF_RULE_MIRROR | 1U << NF_RULE_NO_MIRROR)) != 0 ? used | TERM (MIRROR)
                                                                         : used;
}

NfTermSet
nf_step_terms (const NfStep *step)
{
  const NfPattern *pattern = &step->pattern;
  const NfTermSet links = TERM (SEES) | TERM (STRONG_LINK) | TERM (WEAK_LINK);
  const NfTermSet sets = TERM (SEES) | TERM (ALMOST_LOCKED_SET) | TERM (RESTRICTED_COMMON);

  switch (pattern->kind)
    {
    case NF_PATTERN_NONE:
    case NF_PATTERN_SINGLE:
    case NF_PATTERN_INTERSECTION:
    case NF_PATTERN_SUBSET:
    case NF_PATTERN_SUE_DE_COQ:
    case NF_PATTERN_LOCKED_SET:
      return 0;
    case NF_PATTERN_FISH:
      return nf_cells_is_empty (pattern->fish.fins) ? 0 : TERM (FIN);
    case NF_PATTERN_TURBOT:
      return nf_cells_count (nf_cells_or (pattern->turbot.near[1], pattern->turbot.far[1])) > 2
                 ? links | TERM (GROUP)
                 : links;
    case NF_PATTERN_WING:
      return TERM (SEES) | TERM (PIVOT) | TERM (PINCER) | TERM (WEAK_LINK);
    case NF_PATTERN_W_WING:
      return links | TERM (PINCER);
    case NF_PATTERN_RECTANGLE:
      if (pattern->rectangle.link_digit != 0)
        return TERM (DEADLY_PATTERN) | TERM (STRONG_LINK);
      return pattern->rectangle.type == NF_RECTANGLE_TYPE_2
                     || pattern->rectangle.type == NF_RECTANGLE_TYPE_5
                 ? TERM (DEADLY_PATTERN) | TERM (SEES)
                 : TERM (DEADLY_PATTERN);
    case NF_PATTERN_BUG:
      return TERM (DEADLY_PATTERN);
    case NF_PATTERN_SETS:
      return sets | TERM (WEAK_LINK) | (pattern->sets.n_sets == 3 ? TERM (PIVOT) : 0);
    case NF_PATTERN_TRIDAGON:
      return TERM (GUARDIAN) | (step->links != NULL ? terms_of_links (step) : 0);
    case NF_PATTERN_EXOCET:
      return terms_of_exocet (step) | (step->links != NULL ? terms_of_links (step) : 0);
    case NF_PATTERN_LINKS:
      return terms_of_links (step);
    }
  g_assert_not_reached ();
}

char *
nf_step_explain_terms (const NfStep *step, NfTermSet *explained)
{
  const NfTermSet fresh = nf_step_terms (step) & ~*explained;
  GString *text = g_string_new (NULL);

  *explained |= fresh;
  for (NfTerm term = 0; term < NF_TERMS; term++)
    if ((fresh >> term & 1) != 0)
      {
        if (text->len > 0)
          g_string_append_c (text, '\n');
        /* Translators: a term, and what it means */
        g_string_append_printf (text, C_ ("term", "%s: %s"), nf_term_name (term),
                                nf_term_meaning (term));
      }
  return g_string_free (text, fresh == 0);
}
