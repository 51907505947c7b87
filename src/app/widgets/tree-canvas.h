/* The tree of a search, to be put in a GtkScrolledWindow. A click on a guess chooses its step, and
 * one under it opens or folds what followed. The keys do the same.
 *
 * Signals:
 *   step-chosen  (guint64) the user asks to go to that step */
#pragma once

#include "app/model/runs/tree-model.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE (NfTreeCanvas, nf_tree_canvas, NF, TREE_CANVAS, GtkDrawingArea)

/* (transfer none): tell it what to show. */
NfTreeModel *nf_tree_canvas_get_model (NfTreeCanvas *self);
