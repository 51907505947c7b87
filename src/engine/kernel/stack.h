/* The search nodes that wait for a lane. They lie as they do in the lanes, with a row for each
 * cell, so that any number of them is pushed or popped with one shuffle a cell. */
#pragma once

#include "engine/kernel/boards.h"
#include "engine/kernel/kernel.h"

#include <string.h>

typedef struct
{
  gint16 *rows; /* NODE_SIZE of them */
  gsize stride;
  gsize height;
} Stack;

enum
{
  STACK_LINE = 64 / sizeof (gint16)
};

INLINE gint16 *
stack_at (const Stack *stack, int row, gsize index)
{
  return stack->rows + row * stack->stride + index;
}

static void
stack_grow (Stack *stack)
{
  /* An odd number of cache lines, or the tops of the rows would compete for a few cache sets.
   * One big step serves any sparse grid; many small ones cost a search more in page faults than in
   * work. */
  Stack grown = { .stride = 16 * stack->stride + 5 * STACK_LINE, .height = stack->height };

  grown.rows = g_new (gint16, NODE_SIZE * grown.stride);
  for (int row = 0; row < NODE_SIZE && stack->height > 0; row++)
    memcpy (stack_at (&grown, row, 0), stack_at (stack, row, 0), stack->height * sizeof (gint16));
  g_free (stack->rows);
  *stack = grown;
}

/* Makes room for a node from every lane, and for a whole vector to be read beyond them. */
INLINE void
stack_reserve (Stack *stack)
{
  if (stack->height + 2 * LANES > stack->stride)
    stack_grow (stack);
}

INLINE void
stack_push (Stack *stack, const Vec node[NODE_SIZE], LaneSet lanes)
{
  stack_reserve (stack);
  vec_pack (node, NODE_SIZE, lanes, stack_at (stack, 0, stack->height), stack->stride);
  stack->height += __builtin_popcount (lanes);
}

/* Fills @lanes, as far as it can, from the top LANES nodes, and returns those that it filled. Nodes
 * of puzzles that have been closed meanwhile are dropped on the way. */
INLINE LaneSet
stack_pop (Stack *stack, Vec node[NODE_SIZE], LaneSet lanes, const NfBatch *batch)
{
  const gsize bottom = stack->height - MIN (stack->height, LANES);
  const gint16 *puzzles = stack_at (stack, NODE_PUZZLE, bottom);
  LaneSet waiting = lanes;
  Vec from = { 0 };
  gsize top = stack->height - bottom;

  while (waiting != 0 && top > 0)
    {
      from[__builtin_ctz (waiting)] = --top;
      waiting &= waiting - nf_batch_is_open (batch, puzzles[top]);
    }
  stack->height = bottom + top;
  if (waiting != lanes)
    vec_unpack (node, NODE_SIZE, lanes ^ waiting, from, stack_at (stack, 0, bottom), stack->stride);
  return lanes ^ waiting;
}
