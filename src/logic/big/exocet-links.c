/* A Junior Exocet's rules as links: what it adds once a supposition has settled some of its cells.
 */
#include "logic/big/big.h"
#include "logic/big/exocet-search.h"
#include "logic/big/pattern-net.h"

/* If @cause is true, so is @effect; and if @effect is false, so is @cause. */
static void
imply (NfPatternNet *net, NfNode cause, NfNode effect, NfPatternRule forward,
       NfPatternRule backward, NfFact also)
{
  NfPremises premises = { 0 };

  if (nf_pattern_net_knows_true (net, cause, &premises))
    nf_pattern_net_state (net, effect, TRUE, forward, &premises, also);
  else if (nf_pattern_net_knows_false (net, effect, &premises))
    nf_pattern_net_state (net, cause, FALSE, backward, &premises, also);
}

static void
link_target (NfPatternNet *net, const NfExocet *exocet, int index, int digit)
{
  const NfFinder *finder = nf_pattern_net_get_finder (net);
  const NfNode base = { exocet->base, digit };
  const NfNode target = { exocet->targets[index], digit };
  const NfNode other = { exocet->targets[1 - index], digit };
  const int box = nf_exocet_mirror_box (exocet, index);
  NfPremises in_target = { 0 };
  NfPremises in_base = { 0 };

  imply (net, target, base, NF_RULE_BACK_TO_BASE, NF_RULE_NOT_IN_BASE, NF_NO_FACT);
  if (exocet->locked[index] == 0 && !nf_cells_is_empty (nf_finder_places_in (finder, box, digit)))
    imply (net, target, (NfNode){ nf_exocet_mirror (exocet, index), digit }, NF_RULE_MIRROR,
           NF_RULE_NO_MIRROR, nf_fact_for_unit (box, digit));
  if (nf_pattern_net_knows_true (net, target, &in_target))
    nf_pattern_net_state (net, other, FALSE, NF_RULE_OTHER_TARGET, &in_target, NF_NO_FACT);
  if (nf_pattern_net_knows_true (net, base, &in_base)
      && nf_pattern_net_knows_false (net, other, &in_base))
    nf_pattern_net_state (net, target, TRUE, NF_RULE_ON_TO_TARGET, &in_base, NF_NO_FACT);
}

static void
link_covers (NfPatternNet *net, const NfExocet *exocet, int digit)
{
  const NfCellSet places = nf_pattern_net_get_finder (net)->places[digit];
  const NfCellSet lines = nf_units_cells (nf_exocet_short_lines (exocet, digit));
  NfPremises premises = { 0 };

  if (!nf_pattern_net_knows_true (net, (NfNode){ nf_exocet_targets (exocet), digit }, &premises)
      && !nf_pattern_net_knows_true (net, (NfNode){ exocet->base, digit }, &premises))
    return;
  for (NfUnitSet rest = nf_exocet_covers (exocet, digit, places); rest != 0; rest &= rest - 1)
    nf_pattern_net_state (net,
                          (NfNode){ nf_cells_and (lines, nf_units_cells (rest & -rest)), digit },
                          TRUE, NF_RULE_COVERS, &premises, NF_NO_FACT);
}

/* A base that is down to two digits holds both. */
static void
link_last_pair (NfPatternNet *net, const NfExocet *exocet)
{
  NfPremises premises = { 0 };
  NfDigits left = 0;

  NF_FOR_EACH_DIGIT (digit, exocet->digits)
    if (!nf_pattern_net_knows_false (net, (NfNode){ exocet->base, digit }, &premises))
      left |= nf_digit_bit (digit);
  if (nf_digits_count (left) == 2)
    NF_FOR_EACH_DIGIT (digit, left)
      nf_pattern_net_state (net, (NfNode){ exocet->base, digit }, TRUE, NF_RULE_KNOWN_DIGIT,
                            &premises, NF_NO_FACT);
}

static void
add_links (NfPatternNet *net, const NfPattern *pattern)
{
  const NfExocet *exocet = &pattern->exocet.exocets[0];

  NF_FOR_EACH_DIGIT (digit, exocet->digits)
    {
      NfPremises premises = { 0 };

      if (exocet->short_lines[digit] == 0)
        continue;
      link_target (net, exocet, 0, digit);
      link_target (net, exocet, 1, digit);
      link_covers (net, exocet, digit);
      if (nf_pattern_net_knows_false (net, (NfNode){ nf_exocet_targets (exocet), digit },
                                      &premises))
        nf_pattern_net_state (net, (NfNode){ exocet->base, digit }, FALSE, NF_RULE_NO_TARGET,
                              &premises, NF_NO_FACT);
    }
  link_last_pair (net, exocet);
}

void
nf_find_exocet_nets (NfFinder *finder)
{
  g_autoptr (GArray) found = nf_list_exocets (finder);

  for (guint i = 0; i < found->len; i++)
    {
      g_autoptr (NfStep) model = nf_step_new (NF_STEP_DEDUCTION, NF_TECHNIQUE_EXOCET);

      model->pattern.exocet.exocets[0] = g_array_index (found, NfExocet, i);
      nf_step_use_exocet (model, finder, &model->pattern.exocet.exocets[0]);
      nf_find_nets_with_pattern (finder, model, add_links);
    }
}
