#include "formats/locate/places.h"

#include "engine/engine.h"

static void
clear_place (gpointer place)
{
  g_array_unref (((NfPlace *) place)->records);
}

GArray *
nf_places_new (void)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (NfPlace));

  g_array_set_clear_func (places, clear_place);
  return places;
}

static gboolean
is_mendable (const NfGrid *clues)
{
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (clues))
    {
      NfGrid mended = *clues;

      mended.digits[cell] = 0;
      NF_FOR_EACH_DIGIT (digit, nf_engine_solve_grid (&mended).count > 0 ? NF_ALL_DIGITS : 0)
        {
          mended.digits[cell] = digit;
          if (nf_engine_solve_grid (&mended).count == 1)
            return TRUE;
        }
    }
  return FALSE;
}

int
nf_records_judge (const GArray *records, guint start, gboolean may_solve)
{
  if (records->len <= start || !nf_records_are_readable (records, start))
    return NF_FIT_UNREADABLE;

  const guint count = records->len - start;
  g_autofree NfGrid *grids = g_new (NfGrid, count);
  g_autofree NfSolutions *found = g_new (NfSolutions, count);
  int clashes = 0;
  int fit = NF_FIT_UNIQUE;

  for (guint i = 0; i < count && clashes == 0; i++)
    {
      grids[i] = g_array_index (records, NfRecord, start + i).game.puzzle.clues;
      clashes = nf_cells_count (nf_grid_clashing_cells (&grids[i]));
    }
  if (clashes > 0)
    fit = NF_FIT_UNSOLVABLE + clashes;
  else if (may_solve && nf_engine_count_grids (grids, count, 2, found, NULL))
    for (guint i = 0; i < count; i++)
      if (found[i].count != 1)
        fit = MAX (fit, found[i].count > 1 ? NF_FIT_SOLVABLE : NF_FIT_UNSOLVABLE);
  return fit;
}

/* One solution wins, even if it takes mending a typo, but a marked place may hold a draft. Short of
 * that, no clue is given up for a better fit: a typo would go with it. */
static gint64
cost_of (const NfPlace *place)
{
  const gboolean is_marked = place->kind == NF_PLACE_MARKED;
  const int faults[] = {
    place->fit > (is_marked && place->loss == 0 ? NF_FIT_SOLVABLE : NF_FIT_MENDABLE),
    (place->loss > 0) + (place->loss > 0 && place->fit > NF_FIT_TYPO),
    place->fit != NF_FIT_UNIQUE && !is_marked,
    place->loss,
    place->fit,
    place->kind,
  };
  gint64 cost = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    cost = cost * 256 + faults[i];
  return cost;
}

static int
compare_places (gconstpointer one, gconstpointer other)
{
  return CLAMP (cost_of (one) - cost_of (other), -1, 1);
}

NfPlace *
nf_places_choose (GArray *places, const NfPlace **rival)
{
  NfPlace *best = &g_array_index (places, NfPlace, 0);

  *rival = NULL;
  for (NfPlace *place = best; place < best + places->len; place++)
    if ((place->fit = nf_records_judge (place->records, 0, TRUE)) == NF_FIT_UNIQUE
        && place->kind == NF_PLACE_MARKED && place->loss == 0)
      return place;
  g_array_sort (places, compare_places);
  for (NfPlace *place = best;
       place < best + places->len && (best->fit != NF_FIT_UNIQUE || best->loss > 0); place++)
    if (place->fit >= NF_FIT_UNSOLVABLE && place->fit <= NF_FIT_TYPO && place->records->len == 1
        && is_mendable (&g_array_index (place->records, NfRecord, 0).game.puzzle.clues))
      place->fit = NF_FIT_MENDABLE;
  g_array_sort (places, compare_places);

  const gboolean is_marked = best->kind == NF_PLACE_MARKED;
  const gboolean is_settled =
      best->fit == NF_FIT_UNIQUE || (is_marked && best->fit == NF_FIT_SOLVABLE);

  for (const NfPlace *place = best + places->len - 1; place > best; place--)
    if ((place->fit != NF_FIT_UNREADABLE || best->fit > NF_FIT_MENDABLE)
        && (place->loss <= best->loss || (best->loss > 0 && !is_settled))
        && (!is_settled || place->fit < best->fit + !is_marked
            || (place->kind == NF_PLACE_MARKED && !is_marked)))
      *rival = place;
  return best;
}
