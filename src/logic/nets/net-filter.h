/* Tells quickly which suppositions are worth the search for a proof. */
#pragma once

#include "logic/nets/net.h"

/* Those of @suspects that, supposed true in @branch, lead to a contradiction by singles and locked
 * groups within so many @rounds. It follows all at once, a trial each, and keeps no reasons. */
NfCandidateSet nf_net_filter (const NfNet *net, const NfBranch *branch,
                              const NfCandidateSet *suspects, int rounds);
