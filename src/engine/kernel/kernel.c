/* A depth-first search with one node in each lane. In a round, every lane reasons for a while.
 * Those that are stuck then guess, and leave the other case on a stack that all lanes share. Those
 * that are finished take a node from there, or else a new puzzle.
 *
 *                the stack (stack.h)                     the lanes (boards.h)
 *               0   1   2   height    stride              0   1       LANES - 1
 *             +---+---+---+- - - - - - -+               +---+---+-   -+---+
 *     r1c1    |   |   |   |             | <-- guess --- |   |   |     |   |
 *      ...    :   :   :   :             :               :   :   : ... :   :
 *     r9c9    |   |   |   |             | ---- pop ---> |   |   |     |   |
 *     puzzle  |   |   |   |             |               |   |   |     |   |
 *             +---+---+---+- - - - - - -+               +---+---+-   -+---+
 *                           ^                             | solved
 *                           | start                       v
 *               batch->grids[puzzle]                    batch->results[puzzle]
 *
 * A column is a node. Bit i of KernelSearch.busy says whether lane i holds one that is still open.
 */
#include "engine/kernel/kernel.h"

#include "engine/kernel/choose-cell.h"
#include "engine/kernel/stack.h"

enum
{
  ROUNDS_BETWEEN_CANCEL_CHECKS = 256,
  /* New puzzles go ahead of waiting nodes only while these are so few. */
  SHORT_STACK = 12 * LANES,
};

typedef struct
{
  Boards boards;
  Stack stack;
  const NfBatch *batch;
  gsize n_started;
  LaneSet busy;
  guint fruitless_rounds;
  gboolean has_closed; /* a puzzle, in the last round */
} KernelSearch;

static const gint16 digits_for_clue[NF_SIDE + 1] = {
  NF_ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256
};

static void
write_grid (gint16 *node, gsize stride, const NfGrid *grid)
{
#pragma GCC unroll 9
  for (int cell = 0; cell < NF_CELLS; cell++)
    node[cell * stride] = digits_for_clue[grid->digits[cell]];
}

static void
write_position (gint16 *node, gsize stride, const NfPosition *position)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int clue = position->grid.digits[cell];
      const NfDigits allowed = position->candidates.in[cell] | (clue != 0) * NF_ALL_DIGITS;

      node[cell * stride] = digits_for_clue[clue] & allowed;
    }
}

static void
start_puzzle (KernelSearch *search)
{
  const NfBatch *batch = search->batch;
  const gsize puzzle = search->n_started++;
  const gsize stride = search->stack.stride;
  gint16 *node = stack_at (&search->stack, 0, search->stack.height++);

  if (batch->grids != NULL)
    write_grid (node, stride, &batch->grids[puzzle]);
  else
    write_position (node, stride, &batch->positions[puzzle]);
  node[NODE_PUZZLE * stride] = puzzle;
  batch->results[puzzle].count = 0;
  search->fruitless_rounds = 0;
}

static void
fill_idle_lanes (KernelSearch *search)
{
  Stack *stack = &search->stack;

  /* Where puzzles close early, most waiting nodes are never needed, so new puzzles come first. */
  const gsize buried = search->has_closed && stack->height < SHORT_STACK ? stack->height : 0;

  search->has_closed = FALSE;
  stack_reserve (stack);
  while (search->busy != ALL_LANES)
    {
      const LaneSet idle = ALL_LANES & ~search->busy;
      const gsize wanted = __builtin_popcount (idle);

      while (stack->height < buried + wanted && search->n_started < search->batch->n_puzzles)
        start_puzzle (search);
      if (stack->height == 0)
        break;
      search->busy |= stack_pop (stack, search->boards.node, idle, search->batch);
    }
}

/* Each of @lanes keeps the lowest digit of its cell in @cells, and leaves the rest for later. */
static void
guess (KernelSearch *search, LaneSet lanes, Vec cells)
{
  Vec *node = search->boards.node;
  gint16 lowest[LANES];

  FOR_EACH_LANE (lane, lanes)
    {
      lowest[lane] = node[cells[lane]][lane] & -node[cells[lane]][lane];
      node[cells[lane]][lane] ^= lowest[lane];
    }
  stack_push (&search->stack, node, lanes);
  FOR_EACH_LANE (lane, lanes)
    node[cells[lane]][lane] = lowest[lane];
}

static NfSolutions *
result_in_lane (const KernelSearch *search, guint lane)
{
  return &search->batch->results[search->boards.node[NODE_PUZZLE][lane]];
}

static void
leave_closed_puzzles (KernelSearch *search)
{
  search->has_closed = TRUE;
  FOR_EACH_LANE (lane, search->busy)
    if (!nf_batch_is_open (search->batch, search->boards.node[NODE_PUZZLE][lane]))
      search->busy &= ~(1U << lane);
}

static void
read_solution (const Boards *boards, guint lane, NfGrid *solution)
{
#pragma GCC unroll 9
  for (int cell = 0; cell < NF_CELLS; cell++)
    solution->digits[cell] = __builtin_ctz (boards->node[cell][lane]) + 1;
}

static void
count_solutions (KernelSearch *search, LaneSet lanes)
{
  const NfBatch *batch = search->batch;
  gboolean limit_reached = FALSE;

  FOR_EACH_LANE (lane, lanes)
    {
      NfSolutions *result = result_in_lane (search, lane);
      const gboolean sampled = batch->samples != NULL && batch->samples->len < batch->max_samples;

      if (result->count == batch->limit)
        continue;
      if (result->count == 0 || sampled)
        read_solution (&search->boards, lane, &result->solution);
      if (sampled)
        g_array_append_val (batch->samples, result->solution);
      limit_reached |= ++result->count == batch->limit;
    }
  if (limit_reached)
    leave_closed_puzzles (search);
  search->fruitless_rounds = 0;
}

static void
give_up_current_puzzles (KernelSearch *search)
{
  FOR_EACH_LANE (lane, search->busy)
    result_in_lane (search, lane)->count = NF_COUNT_STALLED;
  leave_closed_puzzles (search);
  search->fruitless_rounds = 0;
}

static void
play_round (KernelSearch *search)
{
  const LaneSet stuck = boards_reason (&search->boards);
  const Outlook outlook = boards_assess (&search->boards);
  const LaneSet solved = outlook.solved & search->busy;

  search->busy &= ~(outlook.dead | solved);
  if (solved != 0)
    count_solutions (search, solved);
  else if (++search->fruitless_rounds > search->batch->patience / LANES)
    give_up_current_puzzles (search);
  if ((stuck & search->busy) != 0)
    guess (search, stuck & search->busy, outlook.guess_cell);
}

/* Meson gives this its name for each instruction set. */
gboolean
NF_KERNEL (const NfBatch *batch)
{
  KernelSearch search = { .batch = batch };

  for (guint round = 0;; round++)
    {
      fill_idle_lanes (&search);
      if (search.busy == 0
          || (round % ROUNDS_BETWEEN_CANCEL_CHECKS == 0
              && g_cancellable_is_cancelled (batch->cancellable)))
        break;
      play_round (&search);
    }
  g_free (search.stack.rows);
  return search.busy == 0;
}
