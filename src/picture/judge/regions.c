#include "picture/judge/judge.h"

#include "core/units.h"
#include "picture/cells/rank.h"

#include <math.h>

enum
{
  INNER_SIDES = 12 * NF_SIDE, /* between two cells of one box */
  SAMPLES = 7,                /* along a side */
};

/* @x and @y are in cells. */
static float
get_grey (const NfPicture *straight, float x, float y)
{
  return nf_pixel_grey (nf_picture_pixel (straight, NF_CUT_MARGIN + (int) (x * NF_CUT_CELL),
                                          NF_CUT_MARGIN + (int) (y * NF_CUT_CELL)));
}

static float
get_paper (const NfCellSight *cell)
{
  const float *paper = cell->ink.paper;

  return nf_pixel_grey ((const guint8[]){ paper[0], paper[1], paper[2] });
}

/* How many corners of cells, which digits leave free, have a slanting line through them. The cells
 * are those of a diagonal, moved across by @shift. */
static int
count_slants (const NfPicture *straight, gboolean rises, int shift)
{
  int seen = 0;

  for (int i = 0; i < 2 * NF_SIDE; i++)
    {
      const int cell = i / 2;
      gboolean is_there = FALSE;

      /* A line may be dashed, and a little out of place. */
      for (int k = 0; k < 25; k++)
        {
          const int step = k / 5;
          const float along = cell + (i % 2 == 0 ? 0.17f : 0.75f) + 0.02f * step;
          float greys[3];

          for (int side = 0; side < 3; side++)
            {
              const float off = 0.012f * (k % 5 - 2) + 0.05f * (side - 1);

              greys[side] = get_grey (straight, fmodf (along + shift, NF_SIDE) + off,
                                      rises ? NF_SIDE - along + off : along - off);
            }
          is_there |=
              MIN (greys[0], greys[2]) - greys[1] > 14 || greys[1] - MAX (greys[0], greys[2]) > 14;
        }
      seen += is_there;
    }
  return seen;
}

/* Pencil marks and grain give slants too, but everywhere. */
static gboolean
has_diagonal (const NfPicture *straight, gboolean rises)
{
  const int seen = count_slants (straight, rises, 0);

  return seen >= 15 && seen >= count_slants (straight, rises, 3) + 8;
}

/* How much ink lies between @cell and the next one across or down, a cage's dashes included. */
static float
weigh_side (const NfPicture *straight, int cell, gboolean is_down, float paper)
{
  float weights[SAMPLES] = { 0 };

  for (int i = 0; i < SAMPLES; i++)
    for (int k = -8; k <= 8; k++)
      {
        const float along = 0.23f + 0.09f * i, across = 1 + (float) k / NF_CUT_CELL;
        const float grey = get_grey (straight, nf_cell_column (cell) + (is_down ? along : across),
                                     nf_cell_row (cell) + (is_down ? across : along));

        weights[i] += fabsf (grey - paper) / (MAX (paper, 100) * NF_CUT_CELL);
      }
  return nf_select_rank (weights, SAMPLES, SAMPLES / 2);
}

gboolean
nf_has_drawn_regions (const NfPicture *straight, const NfSight *sight)
{
  float weights[INNER_SIDES] = { 0 };
  int sides = 0, heavy = 0, bare = 0, shaded = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    for (gboolean is_down = FALSE; is_down <= TRUE; is_down++)
      if ((is_down ? nf_cell_row (cell) : nf_cell_column (cell)) % 3 != 2)
        {
          const NfCellSight *here = &sight->cells[cell], *next = here + (is_down ? NF_SIDE : 1);
          const float paper = get_paper (here), other = get_paper (next);
          const gboolean differs = fabsf (paper - other) > 0.05f * MAX (MAX (paper, other), 200);

          /* Marks lie close to the lines, and programs shade cells for their digits. */
          if (here->has_marks || next->has_marks)
            continue;
          if (!differs)
            weights[sides++] = weigh_side (straight, cell, is_down, (paper + other) / 2);
          bare += here->digit == 0 && next->digit == 0;
          shaded += here->digit == 0 && next->digit == 0 && differs;
        }

  const float thin = nf_select_rank (weights, sides, sides / 5);

  for (int i = 0; i < sides; i++)
    heavy += weights[i] > 1.7f * thin + 0.015f;
  /* A cursor's row and column shade up to a fifth of them. */
  return shaded > 4 + bare / 4 || heavy > 8 + sides / 18 || has_diagonal (straight, FALSE)
         || has_diagonal (straight, TRUE);
}
