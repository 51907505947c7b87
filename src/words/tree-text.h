/* The nodes of a search's tree in words. Every string is (transfer full). */
#pragma once

#include "core/tree-node.h"

/* "r1c1 = 7", or "Start". */
char *nf_tree_node_title (const NfTreeNode *node);
/* "18 guesses, 6 backtracks" */
char *nf_describe_cost (NfCounts cost);
/* "6 backtracks" */
char *nf_describe_backtracks (guint64 count);
/* "Nothing fits r1c9", or "No place for 3 in row 2". */
char *nf_describe_dead_end (NfFact fact);
/* All that its picture shows, as sentences. */
char *nf_tree_node_describe (const NfTreeNode *node);
