#include "logic/chains/chain-step.h"

#include "core/proof.h"
#include "logic/bitboard.h"

enum
{
  TYPICAL_LINKS = 16
};

void
nf_chain_step_append (NfStep *step, NfLink link)
{
  if (step->links == NULL)
    step->links = g_array_sized_new (FALSE, FALSE, sizeof (NfLink), TYPICAL_LINKS);
  link.depth = 1;
  if (link.kind != NF_LINK_ASSUME)
    link.premises[link.n_premises++] = step->links->len - 1;
  g_array_append_val (step->links, link);

  if (link.kind == NF_LINK_STRONG)
    nf_facts_add (&step->uses, link.fact);
  NF_FOR_EACH_CELL (cell, link.set)
    nf_facts_add (&step->uses, nf_fact_for_cell (cell));
}

void
nf_chain_step_assume (NfStep *step, NfNode node, gboolean holds)
{
  nf_chain_step_append (
      step, (NfLink){ .kind = NF_LINK_ASSUME, .node = node, .holds = holds, .fact = NF_NO_FACT });
}

void
nf_chain_step_follow (NfStep *step, const NfGraph *graph, const NfChain *chain)
{
  for (int i = 0; i < chain->n_hops; i++)
    {
      const NfLink strong = nf_graph_describe (graph, chain->hops[i].link, chain->hops[i].to);

      if (g_array_index (step->links, NfLink, step->links->len - 1).holds)
        nf_chain_step_append (step, (NfLink){ .kind = NF_LINK_WEAK,
                                              .node = graph->vertices[chain->hops[i].from].node,
                                              .fact = NF_NO_FACT });
      nf_chain_step_append (step, strong);
    }
}

static gboolean
is_candidate (NfNode node)
{
  nf_cells_take_first (&node.cells);
  return nf_cells_is_empty (node.cells);
}

gboolean
nf_nodes_conflict (NfNode a, NfNode b)
{
  if (a.digit == b.digit)
    return nf_cells_within (b.cells, nf_cells_common_peers (a.cells));
  return nf_cells_equal (a.cells, b.cells) && is_candidate (a);
}

/* The first true link that conflicts with @node, or -1. */
static int
find_conflict (const NfStep *step, NfNode node)
{
  for (guint i = 0; i < nf_step_count_links (step); i++)
    if (nf_step_get_link (step, i)->holds
        && nf_nodes_conflict (nf_step_get_link (step, i)->node, node))
      return (int) i;
  return -1;
}

NfStep *
nf_chain_step_refute (NfTechnique technique, NfCandidate suspect, const NfGraph *graph,
                      NfChain *chain)
{
  g_autoptr (NfStep) step = nf_step_new (NF_STEP_DEDUCTION, technique);

  step->argument = NF_ARGUMENT_CONTRADICTION;
  step->eliminate.in[suspect.cell] = nf_digit_bit (suspect.digit);
  nf_chain_step_assume (step, (NfNode){ nf_cells_of (suspect.cell), suspect.digit }, TRUE);
  for (int i = 0; i < chain->n_hops; i++)
    {
      const int other = find_conflict (step, graph->vertices[chain->hops[i].to].node);

      nf_chain_step_follow (step, graph, &(NfChain){ 1, { chain->hops[i] } });
      if (other < 0)
        continue;

      const NfLink last = *nf_step_get_link (step, step->links->len - 1);

      /* A set is not a fact, so no link can say that it has no option. */
      if (last.kind == NF_LINK_SET)
        return NULL;
      g_array_set_size (step->links, step->links->len - 1);
      nf_chain_step_append (step, (NfLink){ .kind = NF_LINK_CONTRADICTION,
                                            .fact = last.fact,
                                            .n_premises = 1,
                                            .premises = { other } });
      chain->n_hops = i + 1;
      return g_steal_pointer (&step);
    }
  return NULL;
}

/* Narrows @targets to the candidates that conflict with @node. */
static void
keep_conflicts (NfCandidateBits *targets, NfNode node)
{
  const NfCellSet peers = nf_cells_common_peers (node.cells);
  const NfCellSet own_cell = is_candidate (node) ? node.cells : NF_NO_CELLS;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    targets->of[digit] = nf_cells_and (targets->of[digit], digit == node.digit ? peers : own_cell);
}

/* At least one of the nodes is true. */
static void
conclude_from_ends (NfStep *step, const NfFinder *finder, const NfNode *ends, int n_ends)
{
  NfCandidateBits targets;
  gboolean all_alike = TRUE;

  g_assert (n_ends > 0);
  memcpy (targets.of, finder->places, sizeof targets.of);
  for (int i = 0; i < n_ends; i++)
    {
      keep_conflicts (&targets, ends[i]);
      all_alike &= ends[i].digit == ends[0].digit && nf_cells_equal (ends[i].cells, ends[0].cells);
    }

  if ((n_ends > 1 || step->argument == NF_ARGUMENT_CASES) && all_alike && is_candidate (ends[0]))
    step->place.in[nf_cells_first (ends[0].cells)] = nf_digit_bit (ends[0].digit);
  for (int digit = 1; digit <= NF_SIDE; digit++)
    NF_FOR_EACH_CELL (cell, targets.of[digit])
      step->eliminate.in[cell] |= nf_digit_bit (digit);
}

/* A set in a loop lacks one of the loop's two digits, and so it holds all its others. */
static void
conclude_from_locked_set (NfStep *step, const NfFinder *finder, NfCellSet set, NfDigits in_loop)
{
  NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS & ~in_loop)
    {
      const NfNode node = { nf_cells_and (set, finder->places[digit]), digit };

      if (!nf_cells_is_empty (node.cells))
        conclude_from_ends (step, finder, &node, 1);
    }
}

static void
conclude_loop (NfStep *step, const NfFinder *finder, const NfLink *links, guint n_links)
{
  for (guint i = 1; i < n_links; i += 2)
    {
      const NfNode weak_link[] = { links[i].node, links[(i + 1) % n_links].node };

      conclude_from_ends (step, finder, weak_link, 2);
      if (links[i].kind == NF_LINK_SET)
        conclude_from_locked_set (step, finder, links[i].set,
                                  nf_digit_bit (links[i - 1].node.digit)
                                      | nf_digit_bit (links[i].node.digit));
    }
}

void
nf_chain_step_conclude (NfStep *step, const NfFinder *finder)
{
  const NfLink *links = nf_step_get_link (step, 0);
  const guint n_links = nf_step_count_links (step);
  NfNode ends[NF_SIDE];
  int n_ends = 0;

  step->place = step->eliminate = (NfCandidateSet){ 0 };
  if (step->argument == NF_ARGUMENT_LOOP)
    {
      conclude_loop (step, finder, links, n_links);
      return;
    }

  if (step->argument == NF_ARGUMENT_CHAIN)
    ends[n_ends++] = links[0].node;
  for (guint i = 0; i < n_links; i++)
    if (nf_link_ends_branch (step, i) && nf_link_joined (step, i) < 0)
      ends[n_ends++] = links[i].node;
  conclude_from_ends (step, finder, ends, n_ends);
}
