/* A chain that a learner builds. Each link is judged from the position alone, so any sound chain is
 * taken, whether or not a finder would have chosen it.
 *
 * The chain is a step of the technique that is asked for, with links but no conclusions. Its first
 * node is supposed false; strong and weak links then take turns. */
#pragma once

#include "core/step.h"

typedef enum
{
  NF_CHAIN_SOUND,
  /* Of a link. */
  NF_CHAIN_SCATTERED, /* the node's cells share no unit */
  NF_CHAIN_NOT_STRONG,
  NF_CHAIN_NOT_WEAK,
  NF_CHAIN_OTHER_KIND, /* it holds, but the technique has no such links */
  /* Of the whole. */
  NF_CHAIN_IDLE,      /* it concludes nothing */
  NF_CHAIN_TOO_PLAIN, /* it lacks the group or the set that the technique is about */
} NfChainVerdict;

/* Whether a node of such a chain can have several cells. */
gboolean nf_own_chain_takes_groups (NfTechnique technique);

/* (transfer full): one without links. @technique is of the family of chains. */
NfStep *nf_own_chain_new (NfTechnique technique);

/* (transfer none) (nullable) */
const NfLink *nf_own_chain_last (const NfStep *chain);

/* Links @node on, if that is sound. Each of its cells has its digit as a candidate. */
NfChainVerdict nf_own_chain_extend (NfStep *chain, NfNode node, const NfPosition *position);
void nf_own_chain_take_back (NfStep *chain);

/* Where @chain is sound, @step (transfer full) gets it with its name, its difficulty and all that
 * it concludes. A weak link at the end, to a target or back to the start, is left off. */
NfChainVerdict nf_own_chain_finish (const NfStep *chain, const NfPosition *position, NfStep **step);
