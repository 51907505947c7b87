#include "picture/judge/judge.h"

#include "picture/find/homography.h"

#include <stdlib.h>

enum
{
  /* A digit or two of a solution may be missed, and many of a small one. */
  LEAST_FINISHED = NF_CELLS - 3,
  LEAST_SMALL_FINISHED = 55,
};

/* Perspective alone makes like grids differ by less. */
#define CLEARLY_SMALLER 0.75

typedef struct
{
  NfPictureReading *reading;
  double size;
  gboolean is_finished;
  int tier;
  NfPicturePoint place; /* on the upright page */
} PageGrid;

static double
measure_size (const NfPictureReading *reading)
{
  return nf_point_distance (reading->corners[0], reading->corners[2]) / G_SQRT2;
}

static PageGrid
place_grid (NfPictureReading *reading, NfPicturePoint across, double small_size)
{
  const NfGrid digits = nf_game_grid (&reading->game);
  const NfPicturePoint middle =
      nf_point_scale (0.5, nf_point_add (reading->corners[0], 1, reading->corners[2]));

  return (PageGrid){
    .reading = reading,
    .size = measure_size (reading),
    .is_finished = nf_cells_count (nf_grid_filled_cells (&digits))
                   >= (measure_size (reading) < small_size ? LEAST_SMALL_FINISHED : LEAST_FINISHED),
    .place = { middle.x * across.x + middle.y * across.y, nf_point_cross (across, middle) },
  };
}

static int
compare_grids (const void *a, const void *b)
{
  const PageGrid *first = a, *second = b;
  const NfPicturePoint way = nf_point_minus (first->place, second->place);
  const double difference = way.y != 0 ? way.y : way.x;

  return first->tier != second->tier ? first->tier - second->tier
                                     : (difference > 0) - (difference < 0);
}

void
nf_order_readings (GPtrArray *readings)
{
  const guint count = readings->len;
  g_autofree PageGrid *grids = g_new (PageGrid, count);
  NfPicturePoint across = { 0 };
  double small_size = 0;
  double largest[2] = { 0 }; /* by whether they are finished */

  for (guint i = 0; i < count; i++)
    {
      const NfPictureReading *reading = readings->pdata[i];

      across = nf_point_add (across, 1, nf_point_minus (reading->corners[1], reading->corners[0]));
      small_size = MAX (small_size, CLEARLY_SMALLER * measure_size (reading));
    }
  across = nf_point_scale (1 / MAX (nf_point_length (across), 1), across);
  for (guint i = 0; i < count; i++)
    {
      grids[i] = place_grid (readings->pdata[i], across, small_size);
      largest[grids[i].is_finished] = MAX (largest[grids[i].is_finished], grids[i].size);
    }
  for (PageGrid *grid = grids; grid < grids + count; grid++)
    grid->tier =
        2 * grid->is_finished + (grid->size < CLEARLY_SMALLER * largest[grid->is_finished]);

  /* From the top down, a grid that is nearly level with the one before joins its row. */
  qsort (grids, count, sizeof *grids, compare_grids);
  for (guint i = 1; i < count; i++)
    if (grids[i].tier == grids[i - 1].tier
        && grids[i].place.y - grids[i - 1].place.y < grids[i].size / 2)
      grids[i].place.y = grids[i - 1].place.y;
  qsort (grids, count, sizeof *grids, compare_grids);
  for (guint i = 0; i < count; i++)
    readings->pdata[i] = grids[i].reading;
}
