#include "picture/cells/patch.h"

#include "core/units.h"
#include "picture/cells/rank.h"

#include <math.h>

/* The middle of a patch, which the lines stay out of. As in cells.py. */
enum
{
  MIDDLE_START = 7,
  MIDDLE_SIDE = 18,
  MIDDLE_PIXELS = MIDDLE_SIDE * MIDDLE_SIDE,
};

/* Ink fainter than this share of the usual stays faint, as show-through should. */
#define CONTRAST_FLOOR 0.35f

/* Turns a colour into how much ink it is. */
typedef struct
{
  float axis[NF_CHANNELS];
  float paper;
  float peak;
  float grey; /* of the paper */
  float skew; /* how plainly this side of the paper is the ink's, up to 1 */
} InkScale;

static float
dot (const float *a, const float *b)
{
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* @x and @y count a patch's pixels, each of which is four of @straight. */
static void
get_colour (const NfPicture *straight, int cell, int x, int y, float colour[NF_CHANNELS])
{
  const guint8 *upper = nf_picture_pixel (straight, nf_cell_column (cell) * NF_CUT_CELL + 2 * x,
                                          nf_cell_row (cell) * NF_CUT_CELL + 2 * y);
  const guint8 *lower = upper + straight->width * NF_CHANNELS;

  for (int c = 0; c < NF_CHANNELS; c++)
    colour[c] = (upper[c] + upper[c + NF_CHANNELS] + lower[c] + lower[c + NF_CHANNELS]) / 4.0f;
}

/* The way in which the colours vary most: red on green has little contrast in grey. */
static void
find_axis (float colours[MIDDLE_PIXELS][NF_CHANNELS], float axis[NF_CHANNELS])
{
  float mean[NF_CHANNELS] = { 0 };
  float spread[NF_CHANNELS][NF_CHANNELS] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } };

  for (int i = 0; i < MIDDLE_PIXELS; i++)
    for (int c = 0; c < NF_CHANNELS; c++)
      mean[c] += colours[i][c] / MIDDLE_PIXELS;
  for (int i = 0; i < MIDDLE_PIXELS; i++)
    for (int c = 0; c < NF_CHANNELS; c++)
      for (int d = 0; d < NF_CHANNELS; d++)
        spread[c][d] += (colours[i][c] - mean[c]) * (colours[i][d] - mean[d]);

  axis[0] = axis[1] = axis[2] = 1;
  for (int round = 0; round < 3; round++)
    {
      const float next[] = { dot (spread[0], axis), dot (spread[1], axis), dot (spread[2], axis) };
      const float length = sqrtf (NF_CHANNELS * dot (next, next));

      for (int c = 0; c < NF_CHANNELS; c++)
        axis[c] = next[c] / length;
    }
}

static InkScale
invert (InkScale scale)
{
  for (int c = 0; c < NF_CHANNELS; c++)
    scale.axis[c] = -scale.axis[c];
  scale.paper = -scale.paper;
  scale.skew = -scale.skew;
  return scale;
}

/* The median is paper, and ink is the side that strays further from it. */
static InkScale
find_scale (const NfPicture *straight, int cell, float *grain)
{
  float colours[MIDDLE_PIXELS][NF_CHANNELS], levels[MIDDLE_PIXELS], skew = 0, cubes = 1;
  InkScale scale = { .peak = 0.01f };

  for (int i = 0; i < MIDDLE_PIXELS; i++)
    get_colour (straight, cell, MIDDLE_START + i % MIDDLE_SIDE, MIDDLE_START + i / MIDDLE_SIDE,
                colours[i]);
  for (int i = 0; i < MIDDLE_PIXELS; i++)
    levels[i] = (colours[i][0] + colours[i][1] + colours[i][2]) / NF_CHANNELS;
  scale.grey = nf_select_rank (levels, MIDDLE_PIXELS, MIDDLE_PIXELS / 2);
  find_axis (colours, scale.axis);
  for (int i = 0; i < MIDDLE_PIXELS; i++)
    levels[i] = dot (scale.axis, colours[i]);
  scale.paper = nf_select_rank (levels, MIDDLE_PIXELS, MIDDLE_PIXELS / 2);
  for (int i = 0; i < MIDDLE_PIXELS; i++)
    {
      const float level = levels[i] - scale.paper;

      skew += level * level * level;
      levels[i] = fabsf (level);
      cubes += level * level * levels[i];
      scale.peak = MAX (scale.peak, levels[i]);
    }
  *grain = nf_select_rank (levels, MIDDLE_PIXELS, MIDDLE_PIXELS / 3);
  scale.skew = skew / cubes;
  return skew < 0 ? invert (scale) : scale;
}

static gboolean
is_light (const InkScale *scale)
{
  return scale->axis[0] + scale->axis[1] + scale->axis[2] > 0;
}

/* On paper all ink is of one side, and a crease's glint is not ink. */
static void
share_polarity (InkScale *scales)
{
  float lightness = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    lightness += (is_light (&scales[cell]) ? 1 : -1) * scales[cell].peak * scales[cell].skew;
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (is_light (&scales[cell]) != (lightness > 0)
        && (scales[cell].skew < 0.9f || scales[cell].peak < 40))
      scales[cell] = invert (scales[cell]);
}

/* At the full size, where thin strokes are less mixed with the paper. */
static NfInk
measure_ink (const NfPicture *straight, int cell, const InkScale *scale, gboolean is_screen)
{
  enum
  {
    SIDE = 2 * MIDDLE_SIDE
  };
  const int left = nf_cell_column (cell) * NF_CUT_CELL + 2 * MIDDLE_START;
  const int top = nf_cell_row (cell) * NF_CUT_CELL + 2 * MIDDLE_START;
  float cover[SIDE][SIDE], inked = 1e-6f, bare = 1e-6f, area = 0, outline = 1e-6f;
  NfInk ink = { 0 };

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        const guint8 *pixel = nf_picture_pixel (straight, left + x, top + y);
        const float colour[] = { pixel[0], pixel[1], pixel[2] };
        const float level = (dot (scale->axis, colour) - scale->paper) / scale->peak;
        const float as_ink = MAX (level - 0.8f, 0), as_paper = MAX (0.3f - fabsf (level), 0);

        for (int c = 0; c < NF_CHANNELS; c++)
          {
            ink.colour[c] += as_ink * colour[c];
            ink.paper[c] += as_paper * colour[c];
          }
        inked += as_ink;
        bare += as_paper;
        cover[y][x] = CLAMP (2 * level - 0.5f, 0, 1);
        area += cover[y][x];
        if (x > 0 && y > 0)
          outline += hypotf (cover[y][x] - cover[y][x - 1], cover[y][x] - cover[y - 1][x]);
      }

  float lightest = 0;

  for (int c = 0; c < NF_CHANNELS; c++)
    {
      ink.colour[c] /= inked;
      ink.paper[c] /= bare;
      lightest = MAX (lightest, MAX (ink.colour[c], ink.paper[c]));
    }
  ink.contrast = scale->peak / ((is_screen || is_light (scale) ? 255 : lightest) + 30);
  ink.weight = 2 * area / outline / NF_CUT_CELL;
  return ink;
}

/* No lamp lights so many cells just alike. */
static gboolean
is_evenly_lit (const InkScale *scales)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      int alike = 0;

      for (int other = 0; other < NF_CELLS; other++)
        alike += fabsf (scales[other].grey - scales[cell].grey) < 1;
      if (alike >= NF_CELLS / 3)
        return TRUE;
    }
  return FALSE;
}

NfCutGrid *
nf_cut_grid (const NfPicture *straight, gboolean was_square)
{
  NfCutGrid *grid = g_new (NfCutGrid, 1);
  InkScale scales[NF_CELLS];
  float grains[NF_CELLS], contrasts[NF_CELLS];

  for (int cell = 0; cell < NF_CELLS; cell++)
    scales[cell] = find_scale (straight, cell, &grains[cell]);
  grid->is_screen = nf_select_rank (grains, NF_CELLS, NF_CELLS / 3)
                    < (was_square && is_evenly_lit (scales) ? 2.5f : 0.05f);
  if (!grid->is_screen)
    share_polarity (scales);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      grid->inks[cell] = measure_ink (straight, cell, &scales[cell], grid->is_screen);
      contrasts[cell] = grid->inks[cell].contrast;
    }

  /* Any puzzle has ten digits, so the tenth strongest cell shows the usual ink. */
  const float usual = MAX (nf_select_rank (contrasts, NF_CELLS, NF_CELLS - 10), 0.06f);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const InkScale *scale = &scales[cell];
      const float gain =
          MIN (grid->inks[cell].contrast / (CONTRAST_FLOOR * usual), 1) / scale->peak;

      for (int y = 0; y < NF_PATCH_SIDE; y++)
        for (int x = 0; x < NF_PATCH_SIDE; x++)
          {
            float colour[NF_CHANNELS];

            get_colour (straight, cell, x, y, colour);

            const float level = (dot (scale->axis, colour) - scale->paper) * gain;

            grid->patches[cell].pixels[y][x] = CLAMP (level, -2, 2);
          }
    }
  return grid;
}

NfPatch
nf_patch_turn (const NfPatch *patch)
{
  NfPatch turned;

  for (int y = 0; y < NF_PATCH_SIDE; y++)
    for (int x = 0; x < NF_PATCH_SIDE; x++)
      turned.pixels[y][x] = patch->pixels[x][NF_PATCH_SIDE - 1 - y];
  return turned;
}

NfPatch
nf_patch_shift (const NfPatch *patch, int right, int down)
{
  NfPatch shifted;

  for (int y = 0; y < NF_PATCH_SIDE; y++)
    for (int x = 0; x < NF_PATCH_SIDE; x++)
      shifted.pixels[y][x] = patch->pixels[CLAMP (y - down, 0, NF_PATCH_SIDE - 1)]
                                          [CLAMP (x - right, 0, NF_PATCH_SIDE - 1)];
  return shifted;
}
