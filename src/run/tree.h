/* The tree of a run's guesses. None of it is stored: a node is a step, and its next sibling follows
 * the step that takes it back. So only the nodes that are asked for cost any time. */
#pragma once

#include "core/tree-node.h"
#include "run/run.h"

typedef struct
{
  guint64 until;         /* the tree is as it stands after this step */
  gboolean folds_forced; /* a guess that is the only option is no node, but a forced step */
  NfStrategy against;    /* one of the run's rivals, or NF_NO_STRATEGY */
} NfTreeOptions;

/* Returns whether to visit the nodes below @node. */
typedef gboolean (*NfTreeNodeFunc) (const NfTreeNode *node, gpointer user_data);

/* Visits the root, and then the guesses in the order made. FALSE when cancelled. */
gboolean nf_run_visit_tree (NfRun *run, const NfTreeOptions *options, NfTreeNodeFunc visit,
                            gpointer user_data, GCancellable *cancellable);

/* (transfer full): those NfTreeNodes. A failed subtree is folded, unless the step @now is in it or
 * @opened has the step of its guess. Where @opened, of guint64, is NULL, none is. */
GArray *nf_run_read_tree (NfRun *run, const NfTreeOptions *options, guint64 now,
                          const GArray *opened, GCancellable *cancellable);

/* Whether the tree of @rival is a part of that of @plain, so that the two can be laid over each
 * other: they guess alike, and @rival reasons more. */
gboolean nf_strategy_is_rival (NfStrategy plain, NfStrategy rival);

/* How many of the guesses that are open in @frame, a frame of @run, are part of some solution. The
 * one after those is the first wrong one. Negative where the puzzle has no solution. */
int nf_run_count_right_guesses (NfRun *run, const NfFrame *frame, GCancellable *cancellable);
