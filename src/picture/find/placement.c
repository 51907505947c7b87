#include "picture/find/placement.h"

#include "core/units.h"

static const NfPicturePoint grid_corners[4] = {
  { -0.5, -0.5 }, { 8.5, -0.5 }, { 8.5, 8.5 }, { -0.5, 8.5 }
};

/* The members' own shifts, the nearest counting most. */
static NfPicturePoint
estimate_shift (const NfLattice *lattice, int x, int y)
{
  NfPicturePoint sum = { 0 };
  double weights = lattice->kind == NF_LATTICE_OF_CELLS ? 0.05 : 0.5;

  for (int dy = -2; dy <= 2; dy++)
    for (int dx = -2; dx <= 2; dx++)
      {
        const NfShape *member = nf_lattice_member (lattice, x + dx, y + dy);

        if (member != NULL)
          {
            const NfPicturePoint ideal = nf_homography_apply (&lattice->homography, x + dx, y + dy);
            const double weight = exp (-0.9 * (dx * dx + dy * dy));

            sum = nf_point_add (sum, weight, nf_point_minus (member->middle, ideal));
            weights += weight;
          }
      }
  return nf_point_scale (1 / weights, sum);
}

NfPlacement
nf_placement_in_lattice (const NfLattice *lattice, int left, int top)
{
  NfPlacement placement = { 0 };

  for (int i = 0; i < 4; i++)
    placement.corners[i] = nf_homography_apply (&lattice->homography, left + grid_corners[i].x,
                                                top + grid_corners[i].y);
  for (int cell = 0; cell < NF_CELLS; cell++)
    placement.shifts[cell] =
        estimate_shift (lattice, left + nf_cell_column (cell), top + nf_cell_row (cell));
  return placement;
}

static gboolean
fit_corners (NfHomography *homography, const NfPicturePoint corners[4])
{
  NfPointPair pairs[4];

  for (int i = 0; i < 4; i++)
    {
      if (!(nf_point_cross (nf_point_minus (corners[(i + 1) % 4], corners[i]),
                            nf_point_minus (corners[(i + 3) % 4], corners[i]))
            > 0))
        return FALSE;
      pairs[i] = (NfPointPair){ grid_corners[i], corners[i], 1 };
    }
  return nf_homography_fit (homography, pairs, 4, 0);
}

gboolean
nf_lattice_init_from_corners (NfLattice *lattice, const NfPicturePoint corners[4],
                              const GArray *squares)
{
  *lattice = (NfLattice){ .kind = NF_LATTICE_OF_CELLS, .shapes = squares, .size = 0.86 };
  return fit_corners (&lattice->homography, corners);
}

double
nf_placement_size (const NfPlacement *placement)
{
  const NfPicturePoint *corners = placement->corners;

  return sqrt (fabs (nf_point_cross (nf_point_minus (corners[2], corners[0]),
                                     nf_point_minus (corners[3], corners[1])))
               / 2);
}

gboolean
nf_placement_is_square_on (const NfPlacement *placement)
{
  for (int i = 0; i < 4; i++)
    {
      const NfPicturePoint side =
          nf_point_minus (placement->corners[(i + 1) % 4], placement->corners[i]);

      if (MIN (fabs (side.x), fabs (side.y)) > 0.015 * nf_point_length (side))
        return FALSE;
    }
  return TRUE;
}

gboolean
nf_placement_is_near (const NfPlacement *a, const NfPlacement *b)
{
  const double tolerance = 0.3 * nf_placement_size (a) / NF_SIDE;
  int shared = 0;

  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++)
      shared += nf_point_distance (a->corners[i], b->corners[j]) < tolerance;
  return shared == 4;
}

static gboolean
contains (const NfPlacement *placement, NfPicturePoint point)
{
  const NfPicturePoint *corners = placement->corners;

  for (int i = 0; i < 4; i++)
    if (nf_point_cross (nf_point_minus (corners[(i + 1) % 4], corners[i]),
                        nf_point_minus (point, corners[i]))
        < 0)
      return FALSE;
  return TRUE;
}

gboolean
nf_placements_overlap (const NfPlacement *a, const NfPlacement *b)
{
  NfHomography homography = { .m[2][2] = 1 };

  fit_corners (&homography, a->corners);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (contains (b, nf_homography_apply (&homography, nf_cell_column (cell), nf_cell_row (cell))))
      return TRUE;
  return FALSE;
}

static void
remove_within (const NfPlacement *placement, GArray *array)
{
  NfShape *shapes = (NfShape *) array->data;
  guint kept = 0;

  for (guint i = 0; i < array->len; i++)
    if (!contains (placement, shapes[i].middle))
      shapes[kept++] = shapes[i];
  g_array_set_size (array, kept);
}

void
nf_placement_remove_shapes (const NfPlacement *placement, NfShapes *shapes)
{
  remove_within (placement, shapes->squares);
  remove_within (placement, shapes->glyphs);
}

void
nf_placement_turn (NfPlacement *placement)
{
  const NfPlacement old = *placement;

  for (int i = 0; i < 4; i++)
    placement->corners[i] = old.corners[(i + 1) % 4];
  for (int cell = 0; cell < NF_CELLS; cell++)
    placement->shifts[cell] =
        old.shifts[nf_cell_at (nf_cell_column (cell), NF_SIDE - 1 - nf_cell_row (cell))];
}

/* Between the nine points that are @stride apart in @points. */
static NfPicturePoint
interpolate (const NfPicturePoint *points, int stride, double place)
{
  const double inside = CLAMP (place, 0, NF_SIDE - 1.001);
  const NfPicturePoint *before = points + (int) inside * stride;

  return nf_point_add (*before, inside - (int) inside, nf_point_minus (before[stride], *before));
}

NfPicture *
nf_placement_straighten (const NfPlacement *placement, const NfPyramid *pyramid, int cell,
                         int margin)
{
  const int side = NF_SIDE * cell + 2 * margin;
  const int level = nf_pyramid_choose_level (nf_placement_size (placement), 1.7 * side);
  const double step = 1.0 / cell, start = (0.5 - margin) * step - 0.5;
  NfPicture *straight = nf_picture_new (side, side);
  NfHomography homography = { .m[2][2] = 1 };

  fit_corners (&homography, placement->corners);
  for (int row = 0; row < side; row++)
    {
      const double y = start + row * step;
      NfPicturePoint shifts[NF_SIDE];

      for (int column = 0; column < NF_SIDE; column++)
        shifts[column] = interpolate (placement->shifts + column, NF_SIDE, y);
      for (int column = 0; column < side; column++)
        {
          const double x = start + column * step;

          nf_pyramid_sample (
              pyramid, level,
              nf_point_add (nf_homography_apply (&homography, x, y), 1, interpolate (shifts, 1, x)),
              nf_picture_pixel (straight, column, row));
        }
    }
  return straight;
}
