#include "words/rule-text.h"

#include "words/phrase.h"

#include <glib/gi18n.h>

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

char *
nf_link_rule_text (const NfStep *step, const NfLink *link)
{
  if (link->rule != NF_RULE_MIRROR && link->rule != NF_RULE_NO_MIRROR)
    return g_strdup (state_rule (link->rule));

  const NfExocet *exocet = &step->pattern.exocet.exocets[0];
  const gboolean in_second_box =
      nf_cells_within (link->node.cells, nf_unit_sets[nf_exocet_mirror_box (exocet, 0)]);
  /* The link is about a mirror, which lies in the other target's box, or about the target itself.
   */
  const int target = link->rule == NF_RULE_MIRROR ? !in_second_box : in_second_box;

  /* Translators: a cell, two cells joined by “or” */
  return g_strdup_printf (C_ ("since", "the digit of %s is also in its mirror (%s)"),
                          nf_phrase_cells (exocet->targets[target], NF_LIST_OR).text,
                          nf_phrase_cells (nf_exocet_mirror (exocet, target), NF_LIST_OR).text);
}
