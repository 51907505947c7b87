/* A board in each lane, and the reasoning that is done on all of them at once.
 *
 * A vector holds one cell's candidates on every board, so that reasoning is bitwise logic without
 * shuffles or branches. A board is a column of this table:
 *
 *                           lane 0      lane 1            lane LANES - 1
 *                        +-----------+-----------+-     -+-----------+
 *   node[0]         r1c1 | 000010000 | 000010000 |  ...  | 101000110 |  <- one Vec
 *   node[1]         r1c2 | 000000100 | 001000010 |  ...  | 000000001 |
 *    ...                 :           :           :       :           :
 *   node[80]        r9c9 | 110000001 | 110000001 |  ...  | 000101000 |
 *   node[NODE_PUZZLE]    |     7     |     7     |  ...  |    12     |
 *                        +-----------+-----------+-     -+-----------+
 *                          987654321: a bit for each digit, in a lane of 16 bits
 *
 * Here lanes 0 and 1 are two branches of the batch's puzzle 7.
 *
 * The reasoning runs on triads, an idea from Tom Dillon's tdoku: the candidates of the three cells
 * where a box meets a row or a column. Each box has six, and each of those is a Vec too:
 *
 *                     the box            beside[0]   beside[1]
 *               +------+------+------+  +---------+ +---------+
 *   across[0] = |  0   |  1   |  2   |  |  a[0]   | |  b[0]   |
 *   across[1] = |  3   |  4   |  5   |  |  a[1]   | |  b[1]   |
 *   across[2] = |  6   |  7   |  8   |  |  a[2]   | |  b[2]   |
 *               +------+------+------+  +---------+ +---------+
 *               down[0] down[1] down[2]
 *
 * A digit may stand in across[0] only if the boxes beside can take it in the two other rows: in
 * a[1] and b[2], or in a[2] and b[1]. The boxes that are stacked with it limit down[] likewise. */
#pragma once

#include "core/digits.h"
#include "core/units.h"
#include "engine/kernel/vector.h"

/* A search node is its cells, and then the index of the puzzle that it belongs to. */
enum
{
  NODE_PUZZLE = NF_CELLS,
  NODE_SIZE
};

enum
{
  /* Waiting for the last two boxes to settle costs more than the guesses that it saves. */
  QUIET_BOXES = 7
};

typedef struct
{
  Vec across[3]; /* one for each of a box's rows */
  Vec down[3];   /* and for each of its columns */
} Triads;

typedef struct
{
  Vec node[NODE_SIZE];
  Triads triads[NF_SIDE];
} Boards;

typedef struct
{
  guint8 index;
  guint8 row, column; /* of its first cell */
  guint8 beside[2];   /* the other boxes on its rows */
  guint8 stacked[2];  /* and on its columns */
} Box;

/* Boxes that follow each other here share no line, so that the processor can overlap them. */
static const Box boxes[NF_SIDE] = {
  { 0, 0, 0, { 1, 2 }, { 3, 6 } }, { 4, 3, 3, { 3, 5 }, { 1, 7 } }, { 8, 6, 6, { 6, 7 }, { 2, 5 } },
  { 1, 0, 3, { 0, 2 }, { 4, 7 } }, { 5, 3, 6, { 3, 4 }, { 2, 8 } }, { 6, 6, 0, { 7, 8 }, { 0, 3 } },
  { 2, 0, 6, { 0, 1 }, { 5, 8 } }, { 3, 3, 0, { 4, 5 }, { 0, 6 } }, { 7, 6, 3, { 6, 8 }, { 1, 4 } },
};

/* Never unrolled: nine copies of a box's code would overflow the processor's cache of decoded
 * instructions. */
#define FOR_EACH_BOX(box)                                                                          \
  _Pragma ("GCC unroll 1") for (const Box *(box) = boxes; (box) < boxes + NF_SIDE; (box)++)

/* The cell @i of @box, in reading order. */
INLINE gsize
cell_in (const Box *box, int i)
{
  return (gsize) nf_cell_at (box->row, box->column) + nf_cell_at (i / 3, i % 3);
}

INLINE Vec
in_any (const Vec lines[3])
{
  return lines[0] | lines[1] | lines[2];
}

INLINE Vec
in_others (const Vec lines[3], int i)
{
  return lines[(i + 1) % 3] | lines[(i + 2) % 3];
}

/* The digits that may stand in line @i of a box: those that the two other boxes on its lines, with
 * the triads @a and @b, can hold in the two other lines, one way round or the other. */
INLINE Vec
allowed_by (const Vec a[3], const Vec b[3], int i)
{
  const int j = (i + 1) % 3;
  const int k = (i + 2) % 3;

  return (a[j] & b[k]) | (a[k] & b[j]);
}

INLINE void
find_triads (const Vec cells[NF_SIDE], Triads *triads)
{
  for (int i = 0; i < 3; i++)
    {
      triads->across[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
      triads->down[i] = cells[i] | cells[i + 3] | cells[i + 6];
    }
}

/* Reads a box's cells, cut down to what the boxes on its lines allow. */
INLINE void
load_allowed (const Boards *boards, const Box *box, Vec cells[NF_SIDE])
{
  const Triads *all = boards->triads;
  Triads allowed;

  for (int i = 0; i < 3; i++)
    {
      allowed.across[i] = allowed_by (all[box->beside[0]].across, all[box->beside[1]].across, i);
      allowed.down[i] = allowed_by (all[box->stacked[0]].down, all[box->stacked[1]].down, i);
    }
  for (int i = 0; i < NF_SIDE; i++)
    cells[i] = boards->node[cell_in (box, i)] & allowed.across[i / 3] & allowed.down[i % 3];
}

/* A digit in one row and one column of the box is a hidden single. A triad is sure to hold its
 * solved cells' digits, and all its candidates if they are three; so the other triads cannot. */
INLINE void
reason_within_box (Vec cells[NF_SIDE])
{
  Triads triads;
  Triads sure;

  find_triads (cells, &triads);

  const Vec hidden = vec_one_of (triads.across) & vec_one_of (triads.down);

  for (int i = 0; i < 3; i++)
    {
      sure.across[i] = vec_if_three (triads.across[i]);
      sure.down[i] = vec_if_three (triads.down[i]);
    }
  for (int i = 0; i < NF_SIDE; i++)
    {
      cells[i] = vec_narrow (cells[i], hidden);

      const Vec solved = vec_if_disjoint (cells[i], cells[i] - 1, cells[i]);

      sure.across[i / 3] |= solved;
      sure.down[i % 3] |= solved;
    }
  for (int i = 0; i < NF_SIDE; i++)
    cells[i] &= ~in_others (sure.across, i / 3) & ~in_others (sure.down, i % 3);
}

/* Writes a box's cells and triads, and returns the digits that its triads have lost. */
INLINE Vec
store_box (Boards *boards, const Box *box, const Vec cells[NF_SIDE])
{
  Triads *stored = &boards->triads[box->index];
  Triads triads;
  Vec lost = { 0 };

  find_triads (cells, &triads);
  for (int i = 0; i < NF_SIDE; i++)
    boards->node[cell_in (box, i)] = cells[i];
  for (int i = 0; i < 3; i++)
    {
      lost |= (stored->across[i] ^ triads.across[i]) | (stored->down[i] ^ triads.down[i]);
      stored->across[i] = triads.across[i];
      stored->down[i] = triads.down[i];
    }
  return lost;
}

/* Reasons once on every box, and returns how many of them stayed as they were. */
INLINE Vec
sweep (Boards *boards)
{
  Vec quiet_boxes = { 0 };

  FOR_EACH_BOX (box)
    {
      const Box here = *box; /* or it would be read again after every store */
      Vec cells[NF_SIDE];

      load_allowed (boards, &here, cells);
      reason_within_box (cells);
      quiet_boxes += vec_if_equal (store_box (boards, &here, cells), vec_of (0), vec_of (1));
    }
  return quiet_boxes;
}

/* Reasons for a while on the cells, which may be new, and returns the lanes where that has all but
 * run dry. */
static LaneSet
boards_reason (Boards *boards)
{
  FOR_EACH_BOX (box)
    {
      Vec cells[NF_SIDE];

      for (int i = 0; i < NF_SIDE; i++)
        cells[i] = boards->node[cell_in (box, i)];
      find_triads (cells, &boards->triads[box->index]);
    }
  sweep (boards);

  /* On loose grids a guess sets little off, so that a third sweep is seldom worth its time. */
  if (__builtin_popcount (vec_zero_lanes (sweep (boards) < QUIET_BOXES - 1)) >= LANES * 3 / 4)
    return ALL_LANES;
  return vec_zero_lanes (sweep (boards) < QUIET_BOXES);
}
