#pragma once

#include "logic/chains/chain-graph.h"

/* All that a chain of @technique may be made of. */
NfGraphParts nf_chain_parts (NfTechnique technique);
/* The narrowest technique for a chain that is made of @parts, and its difficulty. */
NfRating nf_chain_rate (NfGraphParts parts, int n_facts);

/* Short chains of every kind, in one search. It is much quicker than the five finders, and finds
 * nearly as much once the wanted difficulty admits grouped chains. */
void nf_find_short_chains (NfFinder *finder);
