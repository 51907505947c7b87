/* Keeps the nodes of a run's tree up to date in the background, and knows which have been opened.
 *
 * Signals:
 *   changed  there are other nodes */
#pragma once

#include "run/tree.h"

#define NF_TYPE_TREE_MODEL (nf_tree_model_get_type ())
G_DECLARE_FINAL_TYPE (NfTreeModel, nf_tree_model, NF, TREE_MODEL, GObject)

/* Asks for @run (nullable) at the step @now, with its tree as it stands after @until, which is no
 * earlier. @against is as for NfTreeOptions. */
void nf_tree_model_show (NfTreeModel *self, NfRun *run, guint64 now, guint64 until,
                         NfStrategy against);
/* Opens the failed subtree of the guess at @step, or folds it again. */
void nf_tree_model_toggle (NfTreeModel *self, guint64 step);

/* (transfer none) (nullable): the latest NfTreeNodes, and the step that they were read at. */
const GArray *nf_tree_model_get_nodes (NfTreeModel *self);
guint64 nf_tree_model_get_step (NfTreeModel *self);
