#include "picture/find/lattice.h"

#include <stdlib.h>

enum
{
  MOST_LATTICES = 5,
  MOST_ROUNDS = 10,
  STRIDE = 2, /* by which it grows in a round */
  FEWEST_TO_REFIT = 12,
};

/* By NfLatticeKind. */
static const struct
{
  double tolerance; /* of a member's place, in cells */
  double size_ratio;
  int least_count;
} rules[] = {
  [NF_LATTICE_OF_CELLS] = { 0.25, 1.25, 7 },
  [NF_LATTICE_OF_GLYPHS] = { 0.17, 1.3, 15 },
};

const NfShape *
nf_lattice_member (const NfLattice *lattice, int x, int y)
{
  if (abs (x) > NF_LATTICE_REACH || abs (y) > NF_LATTICE_REACH)
    return NULL;
  return lattice->members[y + NF_LATTICE_REACH][x + NF_LATTICE_REACH];
}

double
nf_lattice_pitch (const NfLattice *lattice, double x, double y)
{
  const NfHomography *h = &lattice->homography;
  const NfPicturePoint here = nf_homography_apply (h, x, y);

  return sqrt (fabs (nf_point_cross (nf_point_minus (nf_homography_apply (h, x + 1, y), here),
                                     nf_point_minus (nf_homography_apply (h, x, y + 1), here))));
}

static gboolean
are_alike (NfLatticeKind kind, double size, double other)
{
  return size < other * rules[kind].size_ratio && other < size * rules[kind].size_ratio;
}

/* Marks in @taken (nullable) the shapes that fit, of which several masks may have given one each.
 * Returns the share of those that fit among all of their size in @range. */
static double
gather (NfLattice *lattice, NfLatticeRange range, guint8 *taken)
{
  const NfHomography inverse = nf_homography_invert (&lattice->homography);
  int fitting = 0, seen = 0;

  memset (lattice->members, 0, sizeof lattice->members);
  lattice->count = 0;
  lattice->range = (NfLatticeRange){ range.right, range.bottom, range.left, range.top };
  for (guint i = 0; i < lattice->shapes->len; i++)
    {
      const NfShape *shape = &g_array_index (lattice->shapes, NfShape, i);
      const NfPicturePoint at = nf_homography_apply (&inverse, shape->middle.x, shape->middle.y);

      if (!(at.x > range.left - 0.5 && at.x < range.right + 0.5 && at.y > range.top - 0.5
            && at.y < range.bottom + 0.5))
        continue;

      const int x = lround (at.x), y = lround (at.y);

      if (abs (x) > NF_LATTICE_REACH || abs (y) > NF_LATTICE_REACH
          || !are_alike (lattice->kind, shape->size,
                         lattice->size * nf_lattice_pitch (lattice, x, y)))
        continue;
      seen++;
      if (MAX (fabs (at.x - x), fabs (at.y - y)) > rules[lattice->kind].tolerance)
        continue;
      fitting++;
      if (taken != NULL)
        taken[i] = TRUE;

      const NfShape **member = &lattice->members[y + NF_LATTICE_REACH][x + NF_LATTICE_REACH];
      const NfPicturePoint ideal = nf_homography_apply (&lattice->homography, x, y);
      const NfLatticeRange old = lattice->range;

      lattice->count += *member == NULL;
      lattice->range = (NfLatticeRange){ MIN (old.left, x), MIN (old.top, y), MAX (old.right, x),
                                         MAX (old.bottom, y) };
      if (*member == NULL
          || nf_point_distance (shape->middle, ideal)
                 < nf_point_distance ((*member)->middle, ideal))
        *member = shape;
    }
  return (double) fitting / MAX (seen, 1);
}

static void
fit (NfLattice *lattice)
{
  const NfLatticeRange range = lattice->range;
  NfPointPair pairs[3 + NF_LATTICE_SIDE * NF_LATTICE_SIDE];
  double sizes = 0;
  int count = 0;

  /* A little of the old fit keeps members that are all in one row from spoiling the new. */
  for (; count < 3; count++)
    {
      const NfPicturePoint from = { range.left + (count == 1), range.top + (count == 2) };

      pairs[count] =
          (NfPointPair){ from, nf_homography_apply (&lattice->homography, from.x, from.y), 0.02 };
    }
  for (int y = range.top; y <= range.bottom; y++)
    for (int x = range.left; x <= range.right; x++)
      {
        const NfShape *member = nf_lattice_member (lattice, x, y);

        if (member != NULL)
          {
            pairs[count++] = (NfPointPair){ { x, y }, member->middle, 1 };
            sizes += member->size / nf_lattice_pitch (lattice, x, y);
          }
      }
  if (lattice->count > 0 && nf_homography_fit (&lattice->homography, pairs, count, 8))
    lattice->size = sizes / lattice->count;
}

void
nf_lattice_refit (NfLattice *lattice, NfLatticeRange range, int rounds)
{
  for (int round = 0; round < rounds; round++)
    {
      gather (lattice, range, NULL);
      if (lattice->count >= FEWEST_TO_REFIT)
        fit (lattice);
    }
}

/* A cell is smaller than its place by the lines, which its nearest neighbour shows. */
static gboolean
measure_cell (const NfShape *seed, const GArray *shapes, NfPicturePoint *across,
              NfPicturePoint *down)
{
  const double area = seed->size * seed->size, none = 1.7;
  double wide = none, high = none;

  for (guint i = 0; i < shapes->len; i++)
    {
      const NfShape *other = &g_array_index (shapes, NfShape, i);

      if (!are_alike (NF_LATTICE_OF_CELLS, seed->size, other->size))
        continue;

      const NfPicturePoint offset = nf_point_minus (other->middle, seed->middle);
      const double x = fabs (nf_point_cross (offset, seed->down)) / area;
      const double y = fabs (nf_point_cross (seed->across, offset)) / area;

      if (x > 0.9 && y < 0.2)
        wide = MIN (wide, x);
      if (y > 0.9 && x < 0.2)
        high = MIN (high, y);
    }
  *across = nf_point_scale (wide < none ? wide : high, seed->across);
  *down = nf_point_scale (high < none ? high : wide, seed->down);
  return MIN (wide, high) < none;
}

/* Takes a glyph's nearest neighbour to be in the next cell, and the cells to be square. */
static gboolean
measure_glyph (const NfShape *seed, const GArray *shapes, NfPicturePoint *across,
               NfPicturePoint *down)
{
  const double none = 4.5 * seed->size;
  double nearest = none;
  NfPicturePoint way = { 0 };

  for (guint i = 0; i < shapes->len; i++)
    {
      const NfShape *other = &g_array_index (shapes, NfShape, i);
      const double distance = nf_point_distance (other->middle, seed->middle);

      if (are_alike (NF_LATTICE_OF_GLYPHS, seed->size, other->size) && distance > seed->size / 3
          && distance < nearest)
        {
          nearest = distance;
          way = nf_point_minus (other->middle, seed->middle);
        }
    }
  while (way.x < fabs (way.y))
    way = (NfPicturePoint){ -way.y, way.x };
  *across = way;
  *down = (NfPicturePoint){ -way.y, way.x };
  return nearest > 1.05 * seed->size && nearest < none;
}

static gboolean
grow (NfLattice *lattice, const NfShape *seed, guint8 *taken)
{
  const gboolean has_cells = lattice->kind == NF_LATTICE_OF_CELLS;
  NfPicturePoint across, down;

  if (!(has_cells ? measure_cell : measure_glyph) (seed, lattice->shapes, &across, &down))
    return FALSE;
  lattice->homography = (NfHomography){
    { { across.x, down.x, seed->middle.x }, { across.y, down.y, seed->middle.y }, { 0, 0, 1 } }
  };
  lattice->size = seed->size / nf_lattice_pitch (lattice, 0, 0);
  lattice->range = (NfLatticeRange){ 0 };
  lattice->count = 0;

  for (int round = 0, count = -1; round < MOST_ROUNDS && lattice->count > count; round++)
    {
      const NfLatticeRange old = lattice->range;

      count = lattice->count;
      gather (lattice,
              (NfLatticeRange){ old.left - STRIDE, old.top - STRIDE, old.right + STRIDE,
                                old.bottom + STRIDE },
              NULL);
      fit (lattice);
    }
  /* Some of any text falls on a lattice, but most of it does not. */
  if (lattice->count < rules[lattice->kind].least_count
      || (!has_cells && gather (lattice, lattice->range, NULL) < 0.7))
    return FALSE;
  gather (lattice, lattice->range, taken);
  return TRUE;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (*(NfLattice *const *) b)->count - (*(NfLattice *const *) a)->count;
}

GPtrArray *
nf_lattices_grow (NfLatticeKind kind, const GArray *shapes)
{
  GPtrArray *lattices = g_ptr_array_new_with_free_func (g_free);
  guint8 *taken = g_new0 (guint8, shapes->len);
  NfLattice lattice = { .kind = kind, .shapes = shapes };

  for (guint i = 0; i < shapes->len; i++)
    if (!taken[i] && grow (&lattice, &g_array_index (shapes, NfShape, i), taken))
      g_ptr_array_add (lattices, g_memdup2 (&lattice, sizeof lattice));
  g_free (taken);
  g_ptr_array_sort (lattices, compare_counts);
  g_ptr_array_set_size (lattices, MIN (lattices->len, MOST_LATTICES));
  return lattices;
}
