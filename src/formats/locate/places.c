#include "formats/locate/layout.h"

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

/* The NfFit of the worst record from @start on, where clues that do not clash pass for unique. */
static int
judge_clashes (const GArray *records, guint start)
{
  int clashes = 0;

  if (records->len <= start || !nf_records_are_readable (records, start))
    return NF_FIT_UNREADABLE;
  for (guint i = start; i < records->len && clashes == 0; i++)
    clashes = nf_cells_count (
        nf_grid_clashing_cells (&g_array_index (records, NfRecord, i).game.puzzle.clues));
  return clashes > 0 ? NF_FIT_UNSOLVABLE + clashes : NF_FIT_UNIQUE;
}

gboolean
nf_records_are_sound (const GArray *records, guint start)
{
  return judge_clashes (records, start) == NF_FIT_UNIQUE;
}

static int
judge (const GArray *records)
{
  int fit = judge_clashes (records, 0);

  if (fit != NF_FIT_UNIQUE)
    return fit;

  NfGrid *grids = g_new (NfGrid, records->len);
  NfSolutions *found = g_new0 (NfSolutions, records->len);

  for (guint i = 0; i < records->len; i++)
    grids[i] = g_array_index (records, NfRecord, i).game.puzzle.clues;
  nf_engine_count_grids (grids, records->len, 2, found, NULL);
  for (guint i = 0; i < records->len; i++)
    if (found[i].count != 1)
      fit = MAX (fit, found[i].count > 1 ? NF_FIT_SOLVABLE : NF_FIT_UNSOLVABLE);
  g_free (found);
  g_free (grids);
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

const NfPlace *
nf_places_choose (GArray *places)
{
  NfPlace *best = &g_array_index (places, NfPlace, 0);

  if (places->len == 0)
    return NULL;
  for (NfPlace *place = best; place < best + places->len; place++)
    if ((place->fit = judge (place->records)) == NF_FIT_UNIQUE && place->kind == NF_PLACE_MARKED
        && place->loss == 0)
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
      best->rival = place;
  return best;
}
