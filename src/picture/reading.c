#include "picture/reading.h"

#include "picture/attempt.h"
#include "picture/find/find.h"

#include <glib/gi18n.h>

enum
{
  SEARCH_SIDE = 1150, /* of a square with as many pixels as are searched first */
  LEAST_SEARCH_SIDE = 200,
  SPARE_ATTEMPTS = 6, /* at each level, and one more for each grid that is found */
  MOST_GRIDS = 48,
  LEAST_CORNERS_SIDE = 36,
};

typedef struct
{
  NfPyramid pyramid;
  GCancellable *cancellable;
  GArray *grids; /* of NfGridAttempt. None overlap, and one that is not trusted is alone. */
  GArray *tried; /* of NfPlacement, at this level */
  int attempts_left;
} GridSearch;

static NfGridAttempt *
get_grid (const GridSearch *search, guint index)
{
  return &g_array_index (search->grids, NfGridAttempt, index);
}

static gboolean
is_rival (const NfGridAttempt *grid, const NfPlacement *placement)
{
  return !nf_grid_attempt_is_trusted (grid) || nf_placements_overlap (&grid->placement, placement);
}

/* Reading takes long, and a page has calendars and crosswords too. Another grid has lines that end
 * with it, or lines like those of the grid that is known. */
static gboolean
may_be_another (const NfLineSupport *lines, const NfLineSupport *known)
{
  return (lines->weakest > 0.4 && lines->beyond < 0.8 * lines->weakest)
         || (lines->weakest >= 0.8 * known->weakest && lines->boxes >= 0.7 * known->boxes);
}

/* Only good lines make a rival to a grid that is read; and to a whole puzzle, only a larger one. */
static gboolean
may_be_better (const NfPlacement *placement, const NfGridAttempt *grid)
{
  return placement->support.weakest >= 0.8 * grid->placement.support.weakest
         && !nf_placement_is_near (placement, &grid->placement)
         && (!grid->settlement.has_one_solution
             || nf_placement_size (placement) > 1.2 * nf_placement_size (&grid->placement));
}

static gboolean
is_worth_reading (const GridSearch *search, const NfPlacement *placement)
{
  for (guint i = 0; i < search->tried->len; i++)
    if (nf_placement_is_near (placement, &g_array_index (search->tried, NfPlacement, i)))
      return FALSE;
  for (guint i = 0; i < search->grids->len; i++)
    {
      const NfGridAttempt *grid = get_grid (search, i);

      if (nf_placements_overlap (&grid->placement, placement)
              ? !may_be_better (placement, grid)
              : !may_be_another (&placement->support, &grid->placement.support))
        return FALSE;
    }
  return TRUE;
}

/* Keeps @attempt in place of its rivals, if it is better than each. */
static void
offer (GridSearch *search, const NfGridAttempt *attempt)
{
  const gboolean is_trusted = nf_grid_attempt_is_trusted (attempt);

  if (attempt->merit == 0)
    return;
  for (guint i = 0; i < search->grids->len; i++)
    if ((!is_trusted || is_rival (get_grid (search, i), &attempt->placement))
        && get_grid (search, i)->merit >= attempt->merit)
      return;
  for (guint i = search->grids->len; i-- > 0;)
    if (!is_trusted || is_rival (get_grid (search, i), &attempt->placement))
      g_array_remove_index (search->grids, i);
  g_array_append_val (search->grids, *attempt);
}

static void
try_placements (GridSearch *search, const NfShapes *shapes)
{
  g_autoptr (GArray) placements = nf_find_placements (&search->pyramid, shapes);

  for (guint i = 0; i < placements->len && search->attempts_left > 0; i++)
    {
      const NfPlacement *placement = &g_array_index (placements, NfPlacement, i);
      const guint before = search->grids->len;

      if (g_cancellable_is_cancelled (search->cancellable) || before == MOST_GRIDS)
        return;
      if (!is_worth_reading (search, placement))
        continue;
      g_array_append_val (search->tried, *placement);

      const NfGridAttempt attempt = nf_attempt_grid (&search->pyramid, placement);

      offer (search, &attempt);
      search->attempts_left += search->grids->len > before ? 1 : -1;
    }
}

static gboolean
has_trusted_grid (const GridSearch *search)
{
  return search->grids->len > 0 && nf_grid_attempt_is_trusted (get_grid (search, 0));
}

/* Grids that stand close together run into one lattice. So the shapes of those that have been read
 * are taken away, and the rest are looked at again. */
static void
search_level (GridSearch *search, int level)
{
  g_auto (NfShapes) shapes = { 0 };
  guint before = 0;

  nf_shapes_find (&shapes, &search->pyramid, level, search->cancellable);
  g_array_set_size (search->tried, 0);
  search->attempts_left = SPARE_ATTEMPTS;
  do
    {
      before = has_trusted_grid (search) ? search->grids->len : 0;
      for (guint i = 0; i < before; i++)
        nf_placement_remove_shapes (&get_grid (search, i)->placement, &shapes);
      try_placements (search, &shapes);
    }
  while (has_trusted_grid (search) && search->grids->len > before);
}

static double
measure_side (const NfPicture *picture)
{
  return sqrt ((double) picture->width * picture->height);
}

static void
search_levels (GridSearch *search)
{
  /* Then coarser, for noise and blur, and finer, for a small grid on a large screen. */
  const int usual = nf_pyramid_choose_level (measure_side (search->pyramid.levels[0]), SEARCH_SIDE);
  const int others[] = { usual + 1, usual - 1 };

  search_level (search, usual);
  for (gsize i = 0; i < G_N_ELEMENTS (others) && !has_trusted_grid (search); i++)
    if (others[i] >= 0 && others[i] < NF_PYRAMID_LEVELS
        && measure_side (search->pyramid.levels[others[i]]) >= LEAST_SEARCH_SIDE
        && !g_cancellable_is_cancelled (search->cancellable))
      search_level (search, others[i]);
}

GPtrArray *
nf_picture_read (NfPicture *picture, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) grids = g_array_new (FALSE, FALSE, sizeof (NfGridAttempt));
  g_autoptr (GArray) tried = g_array_new (FALSE, FALSE, sizeof (NfPlacement));
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nf_picture_reading_free);
  GridSearch search = { .cancellable = cancellable, .grids = grids, .tried = tried };

  nf_pyramid_init (&search.pyramid, picture);
  search_levels (&search);
  for (guint i = 0; i < grids->len; i++)
    {
      NfPictureReading *reading = nf_grid_attempt_finish (get_grid (&search, i), &search.pyramid);

      /* With neither the lines nor the rules to vouch for it, the grid may be misplaced. */
      if (!has_trusted_grid (&search))
        reading->doubtful =
            nf_cells_or (reading->doubtful, nf_grid_filled_cells (&reading->game.puzzle.clues));
      g_ptr_array_add (readings, reading);
    }
  nf_pyramid_clear (&search.pyramid);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (readings->len == 0)
    {
      g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_GRID,
                           _ ("no 9×9 Sudoku grid was found in this picture"));
      return NULL;
    }
  nf_order_readings (readings);
  return g_steal_pointer (&readings);
}

NfPictureReading *
nf_picture_read_within (NfPicture *picture, const NfPicturePoint corners[4],
                        GCancellable *cancellable, GError **error)
{
  const NfPicturePoint reversed[4] = { corners[0], corners[3], corners[2], corners[1] };
  g_auto (NfPyramid) pyramid = { 0 };
  g_auto (NfShapes) shapes = { 0 };
  NfPlacement placement;

  nf_pyramid_init (&pyramid, picture);
  nf_shapes_find (&shapes, &pyramid, nf_pyramid_choose_level (measure_side (picture), SEARCH_SIDE),
                  cancellable);
  if (!(nf_place_by_corners (&shapes, corners, &placement)
        || nf_place_by_corners (&shapes, reversed, &placement))
      || nf_placement_size (&placement) < LEAST_CORNERS_SIDE)
    {
      g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_CORNERS,
                           _ ("the four corners do not enclose a grid"));
      return NULL;
    }

  const NfGridAttempt attempt = nf_attempt_grid (&pyramid, &placement);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return nf_grid_attempt_finish (&attempt, &pyramid);
}

NfCellSet
nf_picture_reading_find_unsure (const NfPictureReading *reading)
{
  return nf_cells_or (
      nf_cells_and (reading->doubtful, nf_grid_filled_cells (&reading->game.entries)),
      nf_cells_and (reading->changed, nf_grid_filled_cells (&reading->game.puzzle.clues)));
}

NfCellSet
nf_find_misread_suspects (NfCellSet unsure, const NfGame *game, const NfMistakes *mistakes)
{
  const NfCellSet causes = nf_cells_or (nf_cells_or (mistakes->entries, mistakes->at_odds),
                                        nf_grid_filled_cells (&game->puzzle.clues));

  return nf_mistakes_exist (mistakes) ? nf_cells_and (unsure, causes) : NF_NO_CELLS;
}

NfCellSet
nf_picture_reading_find_suspects (const NfPictureReading *reading, const NfMistakes *mistakes)
{
  return reading == NULL ? NF_NO_CELLS
                         : nf_find_misread_suspects (nf_picture_reading_find_unsure (reading),
                                                     &reading->game, mistakes);
}

void
nf_picture_reading_free (NfPictureReading *reading)
{
  nf_picture_unref (reading->straight);
  g_free (reading);
}
