#include "picture/marks/glyphs.h"

#include "core/units.h"
#include "picture/cells/rank.h"
#include "picture/cells/sight.h"
#include "picture/find/blobs.h"

#include <math.h>
#include <stdlib.h>

enum
{
  SIDE = NF_MARKS_CELL,
  RIM = 10,          /* within which a line or a cursor's frame may lie */
  LEAST_LEVEL = 16,  /* of ink, above what JPEG adds */
  SHOWN_HEIGHT = 17, /* of a glyph in its patch */
};

typedef guint8 CellLevels[SIDE][SIDE];

/* Half open. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} GlyphBox;

typedef struct
{
  NfCellGlyphs *found;
  const NfPicture *straight;
  int cell;
} GlyphSearch;

static const guint8 *
get_pixel (const NfPicture *straight, int cell, int x, int y)
{
  return nf_picture_pixel (straight, nf_cell_column (cell) * SIDE + x,
                           nf_cell_row (cell) * SIDE + y);
}

/* Gives the pixels of @mask their distance from the median colour among them, and the others 0. */
static void
measure_levels (const NfPicture *straight, int cell, CellLevels mask, CellLevels levels)
{
  float values[SIDE * SIDE / 4] = { 0 };
  int paper[NF_CHANNELS];

  for (int c = 0; c < NF_CHANNELS; c++)
    {
      int count = 0;

      for (int y = 0; y < SIDE; y += 2)
        for (int x = 0; x < SIDE; x += 2)
          if (mask[y][x])
            values[count++] = get_pixel (straight, cell, x, y)[c];
      paper[c] = nf_select_rank (values, count, count / 2);
    }
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        const guint8 *pixel = get_pixel (straight, cell, x, y);
        const guint8 distance[] = { abs (pixel[0] - paper[0]), abs (pixel[1] - paper[1]),
                                    abs (pixel[2] - paper[2]) };

        /* Weighted as grey is, since a JPEG's colours spread. */
        levels[y][x] = mask[y][x] ? nf_pixel_grey (distance) : 0;
      }
}

/* The pixel that lies @depth in from one of the four sides. */
static guint8 *
get_rim_pixel (CellLevels levels, int side, int depth, int along)
{
  const int across = side % 2 == 0 ? depth : SIDE - 1 - depth;

  return side < 2 ? &levels[across][along] : &levels[along][across];
}

/* A line is what a whole row of pixels has in common. A mark may touch it, and stays. */
static void
erase_lines (CellLevels levels)
{
  for (int side = 0; side < 4; side++)
    for (int depth = 0; depth < RIM; depth++)
      {
        float values[SIDE - 2 * RIM];

        for (int i = RIM; i < SIDE - RIM; i++)
          values[i - RIM] = *get_rim_pixel (levels, side, depth, i);

        const int line = nf_select_rank (values, SIDE - 2 * RIM, 4);

        for (int i = 0; i < SIDE; i++)
          {
            guint8 *level = get_rim_pixel (levels, side, depth, i);

            *level = depth < 2 ? 0 : MAX (*level - (depth < 5 ? 3 : 2) * line, 0);
          }
      }
}

static int
find_peak (CellLevels levels, GlyphBox box)
{
  int peak = 0;

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      peak = MAX (peak, levels[y][x]);
  return peak;
}

void
nf_cell_glyphs_measure (NfCellGlyphs *self, const NfPicture *straight, int cell)
{
  CellLevels all;

  memset (all, TRUE, sizeof all);
  measure_levels (straight, cell, all, self->ink);
  erase_lines (self->ink);
  self->peak = find_peak (self->ink, (GlyphBox){ RIM, RIM, SIDE - RIM, SIDE - RIM });
}

/* Round what is strong in @box. */
static GlyphBox
tighten (CellLevels levels, GlyphBox box, int peak)
{
  GlyphBox tight = { box.right, box.bottom, box.left, box.top };

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      if (3 * levels[y][x] >= peak)
        tight = (GlyphBox){ MIN (tight.left, x), MIN (tight.top, y), MAX (tight.right, x + 1),
                            MAX (tight.bottom, y + 1) };
  return tight;
}

/* Nothing shows beyond a pixel round @box, so that its neighbours do not. */
static float
sample (CellLevels levels, GlyphBox box, float x, float y)
{
  const int left = floorf (x - 0.5f), top = floorf (y - 0.5f);
  float sum = 0;

  for (int j = MAX (top, MAX (box.top - 1, 0)); j <= MIN (top + 1, MIN (box.bottom, SIDE - 1)); j++)
    for (int i = MAX (left, MAX (box.left - 1, 0)); i <= MIN (left + 1, MIN (box.right, SIDE - 1));
         i++)
      sum += levels[j][i] * (1 - fabsf (x - 0.5f - i)) * (1 - fabsf (y - 0.5f - j));
  return sum;
}

static void
add_glyph (const GlyphSearch *search, CellLevels levels, GlyphBox loose, gboolean is_lit)
{
  const int peak = MAX (find_peak (levels, loose), LEAST_LEVEL);
  const GlyphBox box = tighten (levels, loose, peak);
  const int height = MAX (box.bottom - box.top, 1);
  const float x = (box.left + box.right) / 2.0f, y = (box.top + box.bottom) / 2.0f;
  const float step = (float) height / SHOWN_HEIGHT, middle = (NF_PATCH_SIDE - 1) / 2.0f;
  NfPatch patch;
  const gboolean is_at_rim =
      box.right <= RIM || box.bottom <= RIM || box.left >= SIDE - RIM || box.top >= SIDE - RIM
      || (MIN (box.left, SIDE - box.right) < 5 && MIN (box.top, SIDE - box.bottom) < 5);

  if (search->found->count == NF_MOST_GLYPHS)
    return;
  for (int j = 0; j < NF_PATCH_SIDE; j++)
    for (int i = 0; i < NF_PATCH_SIDE; i++)
      patch.pixels[j][i] =
          sample (levels, box, x + (i - middle) * step, y + (j - middle) * step) / peak;

  const NfCellSight sight = nf_look_at_patch (&patch, 1);

  search->found->glyphs[search->found->count++] = (NfGlyph){ x,
                                                             y,
                                                             height,
                                                             sight.is_foreign ? 0 : sight.digit,
                                                             nf_cell_confidence (&sight),
                                                             sight.handwritten,
                                                             is_lit,
                                                             is_at_rim };
}

/* A disc or a square is ink all round its edge, and most of the way in. */
static gboolean
is_lit (const NfCellGlyphs *found, const NfBlob *blob)
{
  int inked = 0;

  for (int row = 0; row < blob->height; row++)
    for (int x = blob->lefts[row]; x < blob->rights[row]; x++)
      inked += found->ink[blob->top + row][x] > found->threshold;
  return MIN (blob->width, blob->height) > SIDE / 5 + 2
         && 10 * abs (blob->width - blob->height) < blob->height + 10
         && 10 * blob->area > 7 * blob->width * blob->height && 10 * inked > 7 * blob->area;
}

static void
add_blob (const NfBlob *blob, gpointer user_data)
{
  const GlyphSearch *search = user_data;
  const GlyphBox box = { blob->left, blob->top, blob->left + blob->width,
                         blob->top + blob->height };

  if (is_lit (search->found, blob))
    {
      CellLevels inside = { 0 }, levels;

      for (int row = 3; row < blob->height - 3; row++)
        for (int x = blob->lefts[row] + 4; x < blob->rights[row] - 4; x++)
          inside[blob->top + row][x] = TRUE;
      measure_levels (search->straight, search->cell, inside, levels);
      add_glyph (search, levels, box, TRUE);
      return;
    }

  /* Digits in a row may touch, and are then of one width. */
  const int parts = blob->width > blob->height ? lroundf (blob->width / (0.72f * blob->height)) : 1;

  for (int i = 0; i < parts; i++)
    add_glyph (search, search->found->ink,
               (GlyphBox){ box.left + blob->width * i / parts, box.top,
                           box.left + blob->width * (i + 1) / parts, box.bottom },
               FALSE);
}

void
nf_cell_glyphs_read (NfCellGlyphs *self, const NfPicture *straight, int cell, int usual_peak)
{
  CellLevels mask;

  /* A highlight under the marks makes them fainter, and one bold mark must not hide the others. */
  self->threshold = MAX (0.38f * CLAMP (self->peak, usual_peak / 2, usual_peak), LEAST_LEVEL);
  self->count = 0;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      mask[y][x] = self->ink[y][x] > self->threshold;
  nf_for_each_blob (&mask[0][0], SIDE, SIDE, 1, 1, add_blob,
                    &(GlyphSearch){ self, straight, cell });
}
