#include "picture/find/masks.h"

#include <stdlib.h>

typedef struct
{
  int width;
  int height;
  gsize size;
} Extent;

typedef enum
{
  FILTER_MEAN,
  FILTER_LIGHTEST,
  FILTER_DARKEST,
} Filter;

static void
accumulate (Filter filter, gint16 *restrict to, const gint16 *restrict from, int count)
{
  switch (filter)
    {
    case FILTER_MEAN:
      for (int i = 0; i < count; i++)
        to[i] += from[i];
      break;
    case FILTER_LIGHTEST:
      for (int i = 0; i < count; i++)
        to[i] = MAX (to[i], from[i]);
      break;
    case FILTER_DARKEST:
      for (int i = 0; i < count; i++)
        to[i] = MIN (to[i], from[i]);
      break;
    }
}

static void
finish (Filter filter, gint16 *row, int count, int taps)
{
  const guint16 share = 65535 / taps;

  for (int i = 0; filter == FILTER_MEAN && i < count; i++)
    row[i] = ((guint32) (guint16) (row[i] + taps / 2) * share) >> 16;
}

/* (transfer full): @filter over a square round each pixel, of which every @step-th row and column
 * are taken, @reach of them each way. */
static gint16 *
apply (Filter filter, const gint16 *plane, Extent extent, int reach, int step)
{
  const int width = extent.width, margin = reach * step;
  gint16 *result = g_new0 (gint16, extent.size);
  gint16 *padded = g_new0 (gint16, width + 2 * margin);
  gint16 *row = padded + margin;

  for (int y = 0; y < extent.height; y++)
    {
      gint16 *to = result + y * width;

      memcpy (row, plane + MAX (y - margin, 0) * width, width * sizeof *row);
      for (int other = y - margin + step; other <= y + margin; other += step)
        accumulate (filter, row, plane + CLAMP (other, 0, extent.height - 1) * width, width);
      finish (filter, row, width, 2 * reach + 1);

      for (int x = 0; x < margin; x++)
        {
          padded[x] = row[0];
          row[width + x] = row[width - 1];
        }
      memcpy (to, padded, width * sizeof *to);
      for (int x = step; x <= 2 * margin; x += step)
        accumulate (filter, to, padded + x, width);
      finish (filter, to, width, 2 * reach + 1);
    }
  g_free (padded);
  return result;
}

/* (transfer full): the picture without the thin lines that @first removes. */
static gint16 *
remove_lines (Filter first, Filter second, const gint16 *plane, Extent extent)
{
  gint16 *spread = apply (first, plane, extent, 4, 1);
  gint16 *result = apply (second, spread, extent, 4, 1);

  g_free (spread);
  return result;
}

/* In any channel, since tiles can differ by their colour alone. */
static void
add_edges (const NfPicture *picture, guint8 *masks)
{
  const int width = picture->width, stride = width * NF_CHANNELS;
  g_autofree guint8 *steps = g_new0 (guint8, stride);

  for (int y = 0; y < picture->height - 1; y++)
    {
      const guint8 *row = nf_picture_pixel (picture, 0, y);

      for (int i = 0; i < stride - NF_CHANNELS; i++)
        steps[i] = MAX (abs (row[i + NF_CHANNELS] - row[i]), abs (row[i + stride] - row[i]));
      for (int x = 0; x < width; x++)
        {
          const guint8 *step = steps + x * NF_CHANNELS;
          const int most = MAX (MAX (step[0], step[1]), step[2]);

          masks[y * width + x] |=
              (most >= 14) << NF_MASK_EDGES | (most >= 4) << NF_MASK_FAINT_EDGES;
        }
    }
}

guint8 *
nf_make_masks (const NfPicture *picture)
{
  const Extent extent = { picture->width, picture->height,
                          (gsize) picture->width * picture->height };
  gint16 *sharp = g_new0 (gint16, extent.size);
  guint8 *masks = g_new0 (guint8, extent.size);

  /* In quarters of a level, which keeps the faintest lines through the smoothing. */
  for (gsize i = 0; i < extent.size; i++)
    sharp[i] = 4 * nf_pixel_grey (picture->pixels + i * NF_CHANNELS);

  gint16 *grey = apply (FILTER_MEAN, sharp, extent, 1, 1);
  gint16 *mean = apply (FILTER_MEAN, grey, extent, 5, 3);
  gint16 *light = remove_lines (FILTER_LIGHTEST, FILTER_DARKEST, grey, extent);
  gint16 *dark = remove_lines (FILTER_DARKEST, FILTER_LIGHTEST, grey, extent);

  for (gsize i = 0; i < extent.size; i++)
    {
      const gint16 below_mean = mean[i] - grey[i], below_light = light[i] - grey[i];
      const gboolean is_dark = below_mean > 4 + mean[i] / 16;

      masks[i] = is_dark << NF_MASK_DARK | (below_mean > 1 + mean[i] / 128) << NF_MASK_FAINTLY_DARK
                 | (is_dark | (below_light > 4 + light[i] / 32)) << NF_MASK_DARK_LINES
                 | (is_dark | (below_light > 3 + light[i] / 128)) << NF_MASK_FAINT_DARK_LINES
                 | (grey[i] - dark[i] > 12) << NF_MASK_LIGHT_LINES;
    }
  add_edges (picture, masks);
  g_free (sharp);
  g_free (grey);
  g_free (mean);
  g_free (light);
  g_free (dark);
  return masks;
}
