#include "logic/chains/own-chain.h"

#include "logic/chains/chain-step.h"
#include "logic/chains/chains.h"

gboolean
nf_own_chain_takes_groups (NfTechnique technique)
{
  return (nf_chain_parts (technique) & NF_GRAPH_GROUP_LINKS) != 0;
}

NfStep *
nf_own_chain_new (NfTechnique technique)
{
  NfStep *chain = nf_step_new (NF_STEP_DEDUCTION, technique);

  chain->argument = NF_ARGUMENT_CHAIN;
  return chain;
}

const NfLink *
nf_own_chain_last (const NfStep *chain)
{
  const guint count = nf_step_count_links (chain);

  return count > 0 ? nf_step_get_link (chain, count - 1) : NULL;
}

/* The fact whose options are just @a and @b, or NF_NO_FACT. */
static NfFact
find_fact (NfNode a, NfNode b, const NfPosition *position)
{
  const NfCellSet cells = nf_cells_or (a.cells, b.cells);
  const int cell = nf_cells_first (cells);

  if (a.digit != b.digit)
    return nf_cells_count (cells) == 1 && nf_digits_count (position->candidates.in[cell]) == 2
               ? nf_fact_for_cell (cell)
               : NF_NO_FACT;
  if (nf_cells_equal (cells, a.cells) || nf_cells_equal (cells, b.cells))
    return NF_NO_FACT;
  for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
    {
      const int unit = nf_cell_units[cell][kind];

      if (nf_cells_equal (cells,
                          nf_cells_and (nf_unit_sets[unit],
                                        nf_candidates_places (&position->candidates, a.digit))))
        return nf_fact_for_unit (unit, a.digit);
    }
  return NF_NO_FACT;
}

/* Keeps in @smallest an almost locked set that is made of @cells and some of @spare. */
static void
grow_set (NfCellSet cells, NfCellSet spare, const NfPosition *position, NfCellSet *smallest)
{
  NfDigits digits = 0;

  if (!nf_cells_is_empty (*smallest) && nf_cells_count (cells) >= nf_cells_count (*smallest))
    return;
  NF_FOR_EACH_CELL (cell, cells)
    digits |= position->candidates.in[cell];
  if (nf_digits_count (digits) == nf_cells_count (cells) + 1)
    *smallest = cells;
  while (!nf_cells_is_empty (spare))
    {
      const int cell = nf_cells_take_first (&spare);

      grow_set (nf_cells_or (cells, nf_cells_of (cell)), spare, position, smallest);
    }
}

/* An almost locked set that has the digits of @a and @b in just their cells; or no cells. */
static NfCellSet
find_set (NfNode a, NfNode b, const NfPosition *position)
{
  const NfCellSet cells = nf_cells_or (a.cells, b.cells);
  const NfCellSet barred = nf_cells_or (
      nf_cells_without (nf_candidates_places (&position->candidates, a.digit), a.cells),
      nf_cells_without (nf_candidates_places (&position->candidates, b.digit), b.cells));
  const NfCellSet usable = nf_cells_without (nf_candidates_cells (&position->candidates), barred);
  NfCellSet set = NF_NO_CELLS;

  for (int unit = 0; unit < NF_UNITS && a.digit != b.digit; unit++)
    {
      const NfCellSet in_unit = nf_cells_and (usable, nf_unit_sets[unit]);

      if (nf_cells_within (cells, in_unit))
        grow_set (cells, nf_cells_without (in_unit, cells), position, &set);
    }
  return set;
}

/* What a graph needs to have @link, which comes after the node @from. */
static NfGraphParts
find_parts (NfNode from, const NfLink *link)
{
  const gboolean grouped = nf_cells_count (from.cells) > 1 || nf_cells_count (link->node.cells) > 1;
  const NfGraphParts group = grouped ? NF_GRAPH_GROUP_LINKS : 0;

  if (link->kind == NF_LINK_SET)
    return NF_GRAPH_SET_LINKS;
  if (link->kind == NF_LINK_STRONG)
    return group | (nf_fact_is_cell (link->fact) ? NF_GRAPH_CELL_LINKS : NF_GRAPH_UNIT_LINKS);
  return group | (from.digit != link->node.digit ? NF_GRAPH_WEAK_IN_CELLS : 0);
}

NfChainVerdict
nf_own_chain_extend (NfStep *chain, NfNode node, const NfPosition *position)
{
  const NfLink *last = nf_own_chain_last (chain);
  NfLink link = { .kind = NF_LINK_ASSUME, .node = node, .fact = NF_NO_FACT };

  if (nf_cells_common_unit (node.cells) == NF_NO_UNIT)
    return NF_CHAIN_SCATTERED;
  if (last != NULL && last->holds)
    {
      link.kind = NF_LINK_WEAK;
      if (!nf_nodes_conflict (last->node, node))
        return NF_CHAIN_NOT_WEAK;
    }
  else if (last != NULL)
    {
      link.holds = TRUE;
      link.fact = find_fact (last->node, node, position);
      link.kind = link.fact != NF_NO_FACT ? NF_LINK_STRONG : NF_LINK_SET;
      if (link.kind == NF_LINK_SET)
        link.set = find_set (last->node, node, position);
      if (link.kind == NF_LINK_SET && nf_cells_is_empty (link.set))
        return NF_CHAIN_NOT_STRONG;
    }
  if ((find_parts (last != NULL ? last->node : node, &link) & ~nf_chain_parts (chain->technique))
      != 0)
    return NF_CHAIN_OTHER_KIND;
  nf_chain_step_append (chain, link);
  return NF_CHAIN_SOUND;
}

void
nf_own_chain_take_back (NfStep *chain)
{
  if (nf_step_count_links (chain) > 0)
    g_array_set_size (chain->links, chain->links->len - 1);
}

NfChainVerdict
nf_own_chain_finish (const NfStep *chain, const NfPosition *position, NfStep **step)
{
  const guint count = nf_step_count_links (chain) / 2 * 2;
  g_autoptr (NfStep) whole = nf_own_chain_new (chain->technique);
  g_auto (NfFinder) finder = { 0 };
  NfGraphParts parts = 0;

  if (count == 0)
    return NF_CHAIN_IDLE;
  for (guint i = 0; i < count; i++)
    {
      NfLink link = *nf_step_get_link (chain, i);

      if (i > 0)
        parts |= find_parts (nf_step_get_link (chain, i - 1)->node, &link);
      link.n_premises = 0;
      nf_chain_step_append (whole, link);
    }
  if (nf_nodes_conflict (nf_step_get_link (whole, 0)->node, nf_own_chain_last (whole)->node))
    whole->argument = NF_ARGUMENT_LOOP;
  nf_finder_init (&finder, position, FALSE);
  nf_chain_step_conclude (whole, &finder);
  if (nf_candidates_count (&whole->place) + nf_candidates_count (&whole->eliminate) == 0)
    return NF_CHAIN_IDLE;

  const NfRating rating = nf_chain_rate (parts, nf_facts_count (&whole->uses));

  if (rating.technique != chain->technique && nf_own_chain_takes_groups (chain->technique))
    return NF_CHAIN_TOO_PLAIN;
  whole->technique = rating.technique;
  whole->difficulty = rating.difficulty;
  *step = g_steal_pointer (&whole);
  return NF_CHAIN_SOUND;
}
