/* Steps made of chains: their links, and all that they conclude. */
#pragma once

#include "logic/chains/chain-search.h"

/* Adds @link, which follows from the one before, and the facts that it uses. */
void nf_chain_step_append (NfStep *step, NfLink link);

/* Opens a branch of @step by supposing @node true or false. */
void nf_chain_step_assume (NfStep *step, NfNode node, gboolean holds);

/* Continues the branch along @chain. */
void nf_chain_step_follow (NfStep *step, const NfGraph *graph, const NfChain *chain);

/* (transfer full) (nullable): the step that supposes @suspect true, and follows @chain only until a
 * fact has no option left. Cuts @chain there. */
NfStep *nf_chain_step_refute (NfTechnique technique, NfCandidate suspect, const NfGraph *graph,
                              NfChain *chain);

/* Sets everything that the links of a chain, a loop or cases conclude on the finder's board. */
void nf_chain_step_conclude (NfStep *step, const NfFinder *finder);

gboolean nf_nodes_conflict (NfNode a, NfNode b);
