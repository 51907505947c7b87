/* A board in each lane, and the reasoning that is done on all of them at once.
 *
 * A vector holds one cell's candidates on every board, so that reasoning is bitwise logic without
 * shuffles or branches. It runs on triads, an idea from Tom Dillon's tdoku: the candidates of the
 * three cells where a box meets a row or a column. */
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

typedef struct
{
  Vec node[NODE_SIZE];
  Vec across[NF_SIDE][3]; /* each box's triads in its rows */
  Vec down[NF_SIDE][3];   /* and in its columns */
} Boards;

/* Each is not 0 in the lanes of which it is true. */
typedef struct
{
  Vec changed;
  Vec broken;
} Sweep;

INLINE int
cell_in_box (int box, int row, int column)
{
  return nf_cell_at (box / 3 * 3 + row, box % 3 * 3 + column);
}

INLINE void
boards_find_triads (Boards *boards)
{
  FOR_EACH_UNROLLED (box, NF_SIDE)
    FOR_EACH_UNROLLED (i, 3)
      {
        const Vec *row = &boards->node[cell_in_box (box, i, 0)];
        const Vec *column = &boards->node[cell_in_box (box, 0, i)];

        boards->across[box][i] = row[0] | row[1] | row[2];
        boards->down[box][i] = column[0] | column[NF_SIDE] | column[2 * NF_SIDE];
      }
}

/* The digits that may stand in line @i of a box: those that the two other boxes on its lines, with
 * the triads @a and @b, can hold in the two other lines. */
INLINE Vec
allowed_by (const Vec a[3], const Vec b[3], int i)
{
  const int j = (i + 1) % 3;
  const int k = (i + 2) % 3;

  return (a[j] & b[k]) | (a[k] & b[j]);
}

INLINE Vec
in_other_lines (const Vec lines[3], int i)
{
  return lines[(i + 1) % 3] | lines[(i + 2) % 3];
}

INLINE void
sweep_box (Boards *boards, int box, Sweep *sweep)
{
  const int band = box / 3 * 3;
  Vec cells[3][3], across[3], down[3];

  FOR_EACH_UNROLLED (i, 3)
    {
      across[i] = allowed_by (boards->across[band + (box + 1) % 3],
                              boards->across[band + (box + 2) % 3], i);
      down[i] = allowed_by (boards->down[(box + 3) % 9], boards->down[(box + 6) % 9], i);
    }
  FOR_EACH_UNROLLED (i, 9)
    cells[i / 3][i % 3] =
        boards->node[cell_in_box (box, i / 3, i % 3)] & across[i / 3] & down[i % 3];
  FOR_EACH_UNROLLED (i, 3)
    {
      across[i] = cells[i][0] | cells[i][1] | cells[i][2];
      down[i] = cells[0][i] | cells[1][i] | cells[2][i];
    }

  const Vec hidden =
      vec_one_of (across[0], across[1], across[2]) & vec_one_of (down[0], down[1], down[2]);

  FOR_EACH_UNROLLED (i, 3)
    {
      across[i] = vec_if_equal (vec_count (across[i]), vec_of (3), across[i]);
      down[i] = vec_if_equal (vec_count (down[i]), vec_of (3), down[i]);
    }
  FOR_EACH_UNROLLED (i, 9)
    {
      const Vec cell = vec_narrow (cells[i / 3][i % 3], hidden);
      const Vec solved = vec_if_disjoint (cell, cell - 1, cell);

      sweep->broken |= cell & (cell - 1) & hidden;
      across[i / 3] |= solved;
      down[i % 3] |= solved;
      cells[i / 3][i % 3] = cell;
    }
  FOR_EACH_UNROLLED (i, 9)
    {
      cells[i / 3][i % 3] &= ~(in_other_lines (across, i / 3) | in_other_lines (down, i % 3));
      boards->node[cell_in_box (box, i / 3, i % 3)] = cells[i / 3][i % 3];
    }
  FOR_EACH_UNROLLED (i, 3)
    {
      across[i] = cells[i][0] | cells[i][1] | cells[i][2];
      down[i] = cells[0][i] | cells[1][i] | cells[2][i];
      sweep->changed |= (boards->across[box][i] ^ across[i]) | (boards->down[box][i] ^ down[i]);
      boards->across[box][i] = across[i];
      boards->down[box][i] = down[i];
    }
  sweep->broken |= (across[0] | across[1] | across[2]) ^ NF_ALL_DIGITS;
}

INLINE Sweep
boards_sweep (Boards *boards)
{
  static const int order[NF_SIDE] = { 0, 4, 8, 1, 5, 6, 2, 3, 7 };
  Sweep sweep = { 0 };

  FOR_EACH_UNROLLED (i, NF_SIDE)
    sweep_box (boards, order[i], &sweep);
  return sweep;
}

typedef struct
{
  LaneSet dead;
  LaneSet solved;
  LaneSet stuck;
  Vec guess_cell;
} Outcome;

INLINE Outcome
boards_advance (Boards *boards)
{
  Vec counts[NF_CELLS], rows[9] = { 0 }, columns[9] = { 0 }, boxes[9] = { 0 };
  Vec fewest = vec_of (9);

  boards_find_triads (boards);
  for (int i = 0; i < 2; i++)
    boards_sweep (boards);
  const Sweep sweep = boards_sweep (boards);

  FOR_EACH_UNROLLED (r, 9)
    FOR_EACH_UNROLLED (c, 9)
      {
        const Vec n = counts[r * 9 + c] = vec_count (boards->node[r * 9 + c]);
        fewest = vec_min (fewest, n);
        rows[r] += n;
        columns[c] += n;
        boxes[r / 3 * 3 + c / 3] += n;
      }
  Vec best = vec_of (0x7000), cell = { 0 };
  FOR_EACH_UNROLLED (r, 9)
    FOR_EACH_UNROLLED (c, 9)
      {
        const Vec n = counts[r * 9 + c];
        const Vec key =
            ((n << 8) - rows[r] - columns[c] - boxes[r / 3 * 3 + c / 3]) | ((n == 1) & 0x7fff);
        const Vec better = key < best;
        best = vec_min (best, key);
        cell = (cell & ~better) | (better & vec_of (r * 9 + c));
      }
  const LaneSet dead = ALL_LANES & (vec_zero_lanes (fewest) | ~vec_zero_lanes (sweep.broken));
  const LaneSet stable = vec_zero_lanes (sweep.changed) & ~dead;
  const LaneSet full = vec_zero_lanes (best ^ 0x7000);

  return (Outcome){ dead, stable & full, stable & ~full, cell };
}
