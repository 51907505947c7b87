/* The tree of a search as a picture. The guesses that stand run straight down, and those that have
 * failed branch off to the left. Lengths follow the painter's font. */
#pragma once

#include "core/tree-node.h"
#include "render/plot-painter.h"

typedef struct
{
  NfTreeNode node;
  int parent;   /* its index; -1 for the root */
  NfRect label; /* of the guess */
  NfRect tail;  /* under that: its cost, or what it forces and comes to */
} NfTreeShape;

typedef struct
{
  GArray *shapes; /* of NfTreeShape, one for each node */
  NfPoint size;
  double line; /* the height of a line of text */
} NfTreeLayout;

/* @nodes are NfTreeNodes, the root at least. */
NfTreeLayout *nf_tree_layout_new (const GArray *nodes, NfPlotPainter *painter);
void nf_tree_layout_free (NfTreeLayout *layout);

static inline NfTreeShape *
nf_tree_layout_get (const NfTreeLayout *layout, int index)
{
  return &g_array_index (layout->shapes, NfTreeShape, index);
}

/* The guesses that stand after the step @now stand out, and those yet to come are faint. */
void nf_tree_layout_draw (const NfTreeLayout *layout, NfPlotPainter *painter, guint64 now);

/* Lays @nodes out and draws them at the top of @area, made smaller if they would not fit. */
void nf_draw_tree_within (NfPlotPainter *painter, const GArray *nodes, guint64 now, NfRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfTreeLayout, nf_tree_layout_free)
