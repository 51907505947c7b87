#include "picture/find/shapes.h"

#include "picture/cells/rank.h"
#include "picture/find/blobs.h"
#include "picture/find/homography.h"
#include "picture/find/masks.h"

typedef struct
{
  NfShapes *shapes;
  double scale;
  gboolean is_ink;
} ShapeSearch;

/* The point of the outline that is farthest along @way; or from @origin, where @way is nothing. */
static NfPicturePoint
find_farthest (const NfBlob *blob, NfPicturePoint origin, NfPicturePoint way)
{
  const gboolean is_radial = way.x == 0 && way.y == 0;
  NfPicturePoint best = origin;
  double most = 0;

  for (int i = 0; i < 2 * blob->height; i++)
    {
      const int row = i / 2;
      const NfPicturePoint point = { i % 2 == 0 ? blob->lefts[row] : blob->rights[row],
                                     blob->top + row + 0.5 };
      const NfPicturePoint offset = nf_point_minus (point, origin);
      const NfPicturePoint along = is_radial ? offset : way;
      const double distance = offset.x * along.x + offset.y * along.y;

      if (distance > most)
        {
          most = distance;
          best = point;
        }
    }
  return best;
}

static void
find_corners (const NfBlob *blob, NfPicturePoint middle, NfPicturePoint corners[4])
{
  const NfPicturePoint first = find_farthest (blob, middle, (NfPicturePoint){ 0 });
  const NfPicturePoint third = find_farthest (blob, first, (NfPicturePoint){ 0 });
  const NfPicturePoint side = { third.y - first.y, first.x - third.x };
  const NfPicturePoint found[4] = { first, find_farthest (blob, first, side), third,
                                    find_farthest (blob, first, nf_point_scale (-1, side)) };
  int start = 0;

  for (int i = 1; i < 4; i++)
    if (found[i].x + found[i].y < found[start].x + found[start].y)
      start = i;
  for (int i = 0; i < 4; i++)
    corners[i] = found[(start + i) % 4];
}

static void
add_square (const ShapeSearch *search, const NfBlob *blob, NfPicturePoint middle)
{
  NfShape shape = { 0 };
  NfPicturePoint *corners = shape.corners;

  find_corners (blob, middle, corners);
  for (int i = 0; i < 4; i++)
    {
      corners[i] = nf_point_scale (search->scale, corners[i]);
      shape.middle = nf_point_add (shape.middle, 0.25, corners[i]);
      shape.across = nf_point_add (shape.across, i == 1 || i == 2 ? 0.5 : -0.5, corners[i]);
      shape.down = nf_point_add (shape.down, i >= 2 ? 0.5 : -0.5, corners[i]);
    }

  const double area = nf_point_cross (shape.across, shape.down);
  const double width = nf_point_length (shape.across), height = nf_point_length (shape.down);
  const double fill = area / (blob->area * search->scale * search->scale);
  const double taper = nf_point_distance (nf_point_minus (corners[1], corners[0]),
                                          nf_point_minus (corners[2], corners[3]));

  if (fill > 0.76 && fill < 1.25 && area > 0.75 * width * height && taper < 0.25 * (width + height)
      && MAX (width, height) < (search->is_ink ? 1.8 : 2.4) * MIN (width, height))
    {
      shape.size = sqrt (area);
      g_array_append_val (search->shapes->squares, shape);
    }
}

static void
add_blob (const NfBlob *blob, gpointer user_data)
{
  const ShapeSearch *search = user_data;
  const NfPicturePoint middle = { blob->left + blob->width / 2.0, blob->top + blob->height / 2.0 };
  const int longer = MAX (blob->width, blob->height), shorter = MIN (blob->width, blob->height);

  if (shorter >= 7 && longer < 4 * shorter && 3 * blob->area > blob->width * blob->height
      && (!search->is_ink || shorter > 60))
    add_square (search, blob, middle);
  if (search->is_ink && longer < 7 * shorter && longer < 140)
    {
      const NfShape glyph = { .middle = nf_point_scale (search->scale, middle),
                              .size = longer * search->scale };

      g_array_append_val (search->shapes->glyphs, glyph);
    }
}

void
nf_shapes_find (NfShapes *shapes, const NfPyramid *pyramid, int level, GCancellable *cancellable)
{
  const NfPicture *picture = pyramid->levels[level];
  g_autofree guint8 *masks = nf_make_masks (picture);

  shapes->squares = g_array_new (FALSE, FALSE, sizeof (NfShape));
  shapes->glyphs = g_array_new (FALSE, FALSE, sizeof (NfShape));
  for (int kind = 0; kind < NF_MASK_KINDS && !g_cancellable_is_cancelled (cancellable); kind++)
    {
      const int bit = 1 << kind;

      nf_for_each_blob (masks, picture->width, picture->height, bit, 0, add_blob,
                        &(ShapeSearch){ shapes, 1 << level, FALSE });
      if (kind == NF_MASK_DARK || kind == NF_MASK_EDGES)
        nf_for_each_blob (masks, picture->width, picture->height, bit, bit, add_blob,
                          &(ShapeSearch){ shapes, 1 << level, TRUE });
    }
  nf_sort_falling (shapes->squares, offsetof (NfShape, size));
  nf_sort_falling (shapes->glyphs, offsetof (NfShape, size));
}

void
nf_shapes_clear (NfShapes *shapes)
{
  g_clear_pointer (&shapes->squares, g_array_unref);
  g_clear_pointer (&shapes->glyphs, g_array_unref);
}
