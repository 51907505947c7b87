/* The search nodes that wait for a lane. They lie as they do in the lanes, with a row for each
 * cell, so that any number of them is pushed or popped with one shuffle a cell. */
#pragma once

#include "engine/kernel/boards.h"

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

/* Fills as many of @lanes as there are nodes, and returns those. */
INLINE LaneSet
stack_pop (Stack *stack, Vec node[NODE_SIZE], LaneSet lanes)
{
  gsize count = __builtin_popcount (lanes);

  for (; count > stack->height; count--)
    lanes &= lanes - 1;
  stack->height -= count;
  if (count > 0)
    vec_unpack (node, NODE_SIZE, lanes, stack_at (stack, 0, stack->height), stack->stride);
  return lanes;
}

/* Takes out the node at @index. The top one gets its place. */
INLINE void
stack_remove (Stack *stack, gsize index)
{
  stack->height--;
  for (int row = 0; row < NODE_SIZE && index < stack->height; row++)
    *stack_at (stack, row, index) = *stack_at (stack, row, stack->height);
}
