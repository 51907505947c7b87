/* A guess in the tree of a search, with all that followed from it. A tree is an array of these, in
 * the order in which they were made. */
#pragma once

#include "core/frame.h"

typedef struct
{
  guint64 step; /* of the guess; 0 for the root, which is the puzzle */
  guint64 end;  /* the step that takes it back; 0 while it stands */
  int level;    /* how many nodes are above it */
  NfCandidate placed;
  NfCounts cost; /* of its subtree so far, its own guess and backtrack included */

  /* The steps that follow the guess without any choice, and what they come to. */
  int forced;
  gboolean is_solution;
  NfFact dead_end; /* or NF_NO_FACT */

  gboolean is_folded;  /* it has failed, and its cost stands for all that is below it */
  gboolean is_avoided; /* a better strategy never makes this guess */
  gboolean is_cut_off; /* or never goes below it */
} NfTreeNode;

/* Whether its guess is on the board after @step. */
static inline gboolean
nf_tree_node_stands_at (const NfTreeNode *node, guint64 step)
{
  return node->step <= step && (node->end == 0 || step < node->end);
}

static inline gboolean
nf_tree_node_can_fold (const NfTreeNode *node)
{
  return node->end != 0 && node->cost.backtracks > 1;
}
