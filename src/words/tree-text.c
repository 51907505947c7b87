#include "words/tree-text.h"

#include "words/names.h"
#include "words/numbers.h"
#include "words/phrase.h"

#include <glib/gi18n.h>

char *
nf_tree_node_title (const NfTreeNode *node)
{
  if (node->step == 0)
    return g_strdup (C_ ("of a search", "Start"));
  return g_strdup_printf ("%s = %d", nf_cell_name (node->placed.cell).text, node->placed.digit);
}

char *
nf_describe_backtracks (guint64 count)
{
  return g_strdup_printf (ngettext ("%s backtrack", "%s backtracks", nf_plural_for (count)),
                          nf_count_text (count).text);
}

char *
nf_describe_cost (NfCounts cost)
{
  g_autofree char *backtracks = nf_describe_backtracks (cost.backtracks);

  /* Translators: a number, and then words such as “6 backtracks”. */
  return g_strdup_printf (ngettext ("%s guess, %s", "%s guesses, %s", nf_plural_for (cost.guesses)),
                          nf_count_text (cost.guesses).text, backtracks);
}

char *
nf_describe_dead_end (NfFact fact)
{
  if (nf_fact_is_cell (fact))
    return g_strdup_printf (_ ("Nothing fits %s"), nf_cell_name (fact).text);
  /* Translators: a digit, a unit */
  return g_strdup_printf (_ ("No place for %d in %s"), nf_fact_digit (fact),
                          nf_phrase_unit (nf_fact_unit (fact)).text);
}

char *
nf_tree_node_describe (const NfTreeNode *node)
{
  g_autofree char *title = nf_tree_node_title (node);
  g_autofree char *cost = nf_describe_cost (node->cost);
  GString *text = g_string_new (NULL);

  /* Translators: a guess such as “r1c1 = 7”, its level in the tree, and the number of a step */
  nf_say (text, _ ("%s, level %d, step %s."), title, node->level, nf_count_text (node->step).text);
  if (node->end != 0)
    /* Translators: such as “18 guesses, 6 backtracks” */
    nf_say (text, _ ("Failed after %s."), cost);
  if (node->is_avoided)
    nf_say (text, _ ("The better strategy never tries it."));
  else if (node->is_cut_off)
    nf_say (text, _ ("The better strategy turns back here."));
  if (node->is_folded)
    {
      nf_say (text, _ ("Folded."));
      return g_string_free (text, FALSE);
    }

  if (node->forced > 0)
    nf_say (text, ngettext ("%d forced step follows.", "%d forced steps follow.", node->forced),
            node->forced);
  if (node->dead_end != NF_NO_FACT)
    {
      g_autofree char *dead_end = nf_describe_dead_end (node->dead_end);

      /* Translators: such as “Nothing fits r1c9” */
      nf_say (text, _ ("%s: a dead end."), dead_end);
    }
  if (node->is_solution)
    nf_say (text, _ ("That solves the puzzle."));
  return g_string_free (text, FALSE);
}
