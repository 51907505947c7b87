/* Where each board stands, and where to guess on it.
 *
 * A guess should set off as much as it can, whichever way it goes. So among the cells with the
 * fewest candidates, a cell scores for each pair (a cell with two candidates) in its row, column
 * and box, and for digits that are still spread widely over its box. */
#pragma once

#include "engine/kernel/boards.h"

/* The best cell has the lowest key:
 *
 *    15       13 12             7 6             0
 *   +-----------+----------------+---------------+
 *   |   rank    |   63 - score   |     cell      |   The rank goes by the number of candidates.
 *   +-----------+----------------+---------------+
 */
enum
{
  KEY_POINT = 1 << 7,
  KEY_RANK = 1 << 13,
  KEY_NO_SCORE = KEY_RANK - KEY_POINT,
  KEY_SOLVED = 3 * KEY_RANK,

  SCORE_PAIR = KEY_POINT,
  SCORE_ALL_SPREAD = 10 * KEY_POINT,    /* no digit is confined to a line of the box */
  SCORE_ANY_EVERYWHERE = 2 * KEY_POINT, /* some digit is in all six triads */
};

typedef struct
{
  LaneSet dead;
  LaneSet solved;
  Vec guess_cell; /* in the other lanes */
} Outlook;

typedef struct
{
  Vec ranks[NF_CELLS];
  Vec row_scores[NF_SIDE];
  Vec column_scores[NF_SIDE];
  Vec box_scores[NF_SIDE];
  Vec fewest_candidates;
} Tally;

/* The lowest for two candidates, rising up to eight or more, and wrapping to KEY_SOLVED for one. */
INLINE Vec
rank_for (Vec n_candidates)
{
  return (Vec) ((UnsignedVec) (vec_min (n_candidates, vec_of (8)) + 2) * KEY_RANK);
}

INLINE void
tally_cells (const Boards *boards, Tally *tally)
{
  Vec columns[NF_SIDE] = { 0 };
  Vec fewest = vec_of (NF_SIDE);

  for (int band = 0; band < 3; band++)
    {
      Vec in_boxes[3] = { 0 };

#pragma GCC unroll 1
      for (int row = 3 * band; row < 3 * band + 3; row++)
        {
          Vec in_triads[3] = { 0 };

#pragma GCC unroll 9
          for (int column = 0; column < NF_SIDE; column++)
            {
              const Vec count = vec_count (boards->node[nf_cell_at (row, column)]);
              const Vec score = vec_if_equal (count, vec_of (2), vec_of (SCORE_PAIR));

              tally->ranks[nf_cell_at (row, column)] = rank_for (count);
              fewest = vec_min (fewest, count);
              columns[column] += score;
              in_triads[column / 3] += score;
            }
          tally->row_scores[row] = in_triads[0] + in_triads[1] + in_triads[2];
          for (int i = 0; i < 3; i++)
            in_boxes[i] += in_triads[i];
        }
      for (int i = 0; i < 3; i++)
        tally->box_scores[3 * band + i] = in_boxes[i];
    }
  for (int column = 0; column < NF_SIDE; column++)
    tally->column_scores[column] = columns[column];
  tally->fewest_candidates = fewest;
}

INLINE Vec
in_all (const Vec lines[3])
{
  return lines[0] & lines[1] & lines[2];
}

INLINE Vec
best_key_in_box (const Boards *boards, const Tally *tally, const Box *box)
{
  const Triads *triads = &boards->triads[box->index];
  const Vec confined = vec_one_of (triads->across) | vec_one_of (triads->down);
  const Vec everywhere = in_all (triads->across) & in_all (triads->down);
  const Vec corner = vec_of (KEY_NO_SCORE - SCORE_ANY_EVERYWHERE + cell_in (box, 0))
                     - tally->box_scores[box->index];
  Triads keys;
  Vec best = vec_of (G_MAXINT16);

  for (int i = 0; i < 3; i++)
    {
      keys.across[i] = corner + vec_of (i * NF_SIDE) - tally->row_scores[box->row + i];
      keys.down[i] = vec_of (i) - tally->column_scores[box->column + i];
    }
#pragma GCC unroll 9
  for (int i = 0; i < NF_SIDE; i++)
    {
      const Vec cell = boards->node[cell_in (box, i)];

      best =
          vec_min (best, tally->ranks[cell_in (box, i)] + keys.across[i / 3] + keys.down[i % 3]
                             - vec_if_disjoint (cell, confined, vec_of (SCORE_ALL_SPREAD))
                             + vec_if_disjoint (cell, everywhere, vec_of (SCORE_ANY_EVERYWHERE)));
    }
  return best;
}

/* The digits that have a place in every row, column and box. */
INLINE Vec
digits_with_places (const Triads triads[NF_SIDE])
{
  Vec digits = vec_of (NF_ALL_DIGITS);

  for (int i = 0; i < NF_SIDE; i++)
    {
      const Triads *band = &triads[i / 3 * 3];
      const Triads *stack = &triads[i / 3];

      digits &= band[0].across[i % 3] | band[1].across[i % 3] | band[2].across[i % 3];
      digits &= stack[0].down[i % 3] | stack[3].down[i % 3] | stack[6].down[i % 3];
      digits &= in_any (triads[i].across);
    }
  return digits;
}

static Outlook
boards_assess (const Boards *boards)
{
  Tally tally;
  Vec best = vec_of (G_MAXINT16);

  tally_cells (boards, &tally);
  FOR_EACH_BOX (box)
    best = vec_min (best, best_key_in_box (boards, &tally, box));

  const LaneSet alive = vec_zero_lanes ((tally.fewest_candidates == 0)
                                        | (digits_with_places (boards->triads) ^ NF_ALL_DIGITS));

  return (Outlook){
    .dead = ALL_LANES & ~alive,
    .solved = alive & vec_zero_lanes (best < KEY_SOLVED),
    .guess_cell = best & (KEY_POINT - 1),
  };
}
