#include "picture/find/find.h"

#include "picture/cells/rank.h"

enum
{
  LAST = NF_SIDE - 1,
  WINDOWS_PER_LATTICE = 4,
  FEW_MEMBERS = 40,
  MOST_FRAMES = 12,
  LEAST_GRID_PIXELS = 72,
  /* Growing lattices takes time in the square of these. */
  MOST_SQUARES = 4000,
  MOST_GLYPHS = 400,
};

/* Nine rows and nine columns of a lattice. */
typedef struct
{
  int left;
  int top;
  NfLineSupport support;
  double score;
} LatticeWindow;

static NfLatticeRange
get_range (int left, int top)
{
  return (NfLatticeRange){ left, top, left + LAST, top + LAST };
}

static LatticeWindow
score_window (const NfLattice *lattice, const NfGridLines *lines, int left, int top)
{
  const NfLineSupport support = nf_grid_lines_support (lines, left, top);
  double members = 0;

  for (int y = top; y <= top + LAST; y++)
    for (int x = left; x <= left + LAST; x++)
      members += nf_lattice_member (lattice, x, y) != NULL;
  members /=
      CLAMP (lattice->count, lattice->kind == NF_LATTICE_OF_CELLS ? FEW_MEMBERS : 1, NF_CELLS);
  return (LatticeWindow){
    left, top, support, support.mean + 0.2 * support.weakest + 0.6 * members + 0.3 * support.boxes
  };
}

/* Print or noise gives up to 0.55 by chance. */
static gboolean
has_lines (const LatticeWindow *window)
{
  return window->support.mean > (window->support.boxes > 0.5 ? 0.3 : 0.58);
}

/* A crop may cut into the outer cells, but not through their middles. */
static gboolean
is_in_picture (const NfPicture *picture, const NfLattice *lattice, const LatticeWindow *window)
{
  for (int i = 0; i < 4; i++)
    {
      const NfPicturePoint middle =
          nf_homography_apply (&lattice->homography, window->left + (i % 2 == 0 ? 0 : LAST),
                               window->top + (i < 2 ? 0 : LAST));

      if (!nf_picture_contains (picture, middle))
        return FALSE;
    }
  return TRUE;
}

static void
add_placement (GArray *placements, const NfLattice *whole, const LatticeWindow *window)
{
  NfLattice lattice = *whole;

  /* A keypad or a second grid must not bend this one. */
  nf_lattice_refit (&lattice, get_range (window->left, window->top), 2);

  NfPlacement placement = nf_placement_in_lattice (&lattice, window->left, window->top);
  const double size = nf_placement_size (&placement);

  if (!(size >= LEAST_GRID_PIXELS))
    return;
  placement.support = window->support;
  placement.promise = window->score * pow (size, 0.25);
  for (guint i = 0; i < placements->len; i++)
    if (nf_placement_is_near (&g_array_index (placements, NfPlacement, i), &placement))
      return;
  g_array_append_val (placements, placement);
}

static void
add_windows (GArray *placements, const NfPyramid *pyramid, const NfLattice *lattice)
{
  const NfLatticeRange found = lattice->range;
  /* Of an open grid, the members may be only a keypad and a few highlighted cells. */
  const int slack = lattice->kind == NF_LATTICE_OF_CELLS && lattice->count < FEW_MEMBERS ? 4 : 0;
  const NfLatticeRange range = { MIN (found.left - slack, found.right - LAST),
                                 MIN (found.top - slack, found.bottom - LAST),
                                 MAX (found.right + slack, found.left + LAST),
                                 MAX (found.bottom + slack, found.top + LAST) };
  g_autofree NfGridLines *lines = nf_grid_lines_measure (pyramid, lattice, range);
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (LatticeWindow));

  for (int top = range.top; top + LAST <= range.bottom; top++)
    for (int left = range.left; left + LAST <= range.right; left++)
      {
        const LatticeWindow window = score_window (lattice, lines, left, top);

        if ((lattice->kind == NF_LATTICE_OF_GLYPHS || lattice->count >= FEW_MEMBERS
             || has_lines (&window))
            && is_in_picture (pyramid->levels[0], lattice, &window))
          g_array_append_val (array, window);
      }
  nf_sort_falling (array, offsetof (LatticeWindow, score));

  const LatticeWindow *windows = (LatticeWindow *) array->data;

  for (guint i = 0; i < MIN (array->len, WINDOWS_PER_LATTICE); i++)
    if (windows[i].score > windows[0].score - 0.12)
      add_placement (placements, lattice, &windows[i]);
}

/* For blurred photos, whose thin lines close no cell. */
static void
add_frames (GArray *placements, const NfPyramid *pyramid, const GArray *squares)
{
  for (guint i = 0; i < MIN (squares->len, MOST_FRAMES); i++)
    {
      NfLattice lattice;

      if (!nf_lattice_init_from_corners (&lattice, g_array_index (squares, NfShape, i).corners,
                                         squares))
        continue;

      g_autofree NfGridLines *lines = nf_grid_lines_measure (pyramid, &lattice, get_range (0, 0));
      LatticeWindow window = score_window (&lattice, lines, 0, 0);

      window.score += 0.3;
      if (has_lines (&window))
        add_placement (placements, &lattice, &window);
    }
}

static GArray *
copy_largest (const GArray *shapes, guint count)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NfShape)), shapes->data,
                              MIN (shapes->len, count));
}

GArray *
nf_find_placements (const NfPyramid *pyramid, const NfShapes *shapes)
{
  GArray *placements = g_array_new (FALSE, FALSE, sizeof (NfPlacement));
  g_autoptr (GArray) squares = copy_largest (shapes->squares, MOST_SQUARES);
  g_autoptr (GArray) glyphs = copy_largest (shapes->glyphs, MOST_GLYPHS);
  g_autoptr (GPtrArray) of_cells = nf_lattices_grow (NF_LATTICE_OF_CELLS, squares);
  g_autoptr (GPtrArray) of_glyphs = nf_lattices_grow (NF_LATTICE_OF_GLYPHS, glyphs);

  /* The more exact ways come first, since the first of two like placements is kept. */
  for (guint i = 0; i < of_cells->len; i++)
    add_windows (placements, pyramid, of_cells->pdata[i]);
  add_frames (placements, pyramid, squares);
  for (guint i = 0; i < of_glyphs->len; i++)
    add_windows (placements, pyramid, of_glyphs->pdata[i]);
  nf_sort_falling (placements, offsetof (NfPlacement, promise));
  return placements;
}

gboolean
nf_place_by_corners (const NfShapes *shapes, const NfPicturePoint corners[4],
                     NfPlacement *placement)
{
  NfLattice lattice;

  if (!nf_lattice_init_from_corners (&lattice, corners, shapes->squares))
    return FALSE;

  const NfHomography given = lattice.homography;

  nf_lattice_refit (&lattice, get_range (0, 0), 3);
  lattice.homography = given;
  *placement = nf_placement_in_lattice (&lattice, 0, 0);
  memcpy (placement->corners, corners, sizeof placement->corners);
  return TRUE;
}
