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

/* That of the worst record. Unless it @may_solve, clues that do not clash pass for unique. */
static int
judge (const GArray *records, guint start, gboolean may_solve)
{
  int fit = records->len > start && nf_records_are_readable (records, start) ? NF_FIT_UNIQUE
                                                                             : NF_FIT_UNREADABLE;

  for (guint i = start; i < records->len && fit <= NF_FIT_UNSOLVABLE; i++)
    {
      const NfGrid *clues = &g_array_index (records, NfRecord, i).game.puzzle.clues;
      const int clashes = nf_cells_count (nf_grid_clashing_cells (clues));
      NfSolutions found = { .count = clashes == 0 };

      if (clashes == 0 && may_solve)
        nf_engine_count_grids (clues, 1, 2, &found, NULL);
      if (found.count != 1)
        fit = MAX (fit, found.count > 1 ? NF_FIT_SOLVABLE : NF_FIT_UNSOLVABLE + clashes);
    }
  return fit;
}

gboolean
nf_records_are_sound (const GArray *records, guint start)
{
  return judge (records, start, FALSE) == NF_FIT_UNIQUE;
}

/* One solution wins. Short of that, no clue is given up for a better fit: a typo would go with it. */
static int
compare_places (gconstpointer one, gconstpointer other)
{
  gint64 costs[2] = { 0 };

  for (int i = 0; i < 2; i++)
    {
      const NfPlace *place = i == 0 ? one : other;
      const int faults[] = { place->loss > 0, place->loss > 0 && place->fit > NF_FIT_TYPO,
                             place->kind != NF_PLACE_MARKED, place->loss, place->fit };

      for (gsize j = 0; j < G_N_ELEMENTS (faults) && place->fit != NF_FIT_UNIQUE; j++)
        costs[i] = costs[i] * 256 + faults[j];
      costs[i] = costs[i] * 256 + place->kind;
    }
  return (costs[0] > costs[1]) - (costs[0] < costs[1]);
}

NfPlace *
nf_places_choose (GArray *places, const NfPlace **rival)
{
  NfPlace *best = &g_array_index (places, NfPlace, 0);

  for (NfPlace *place = best; place < best + places->len; place++)
    place->fit = judge (place->records, 0, TRUE);
  g_array_sort (places, compare_places);
  *rival = NULL;
  for (const NfPlace *place = best + places->len - 1; place > best; place--)
    {
      const gboolean is_open = best->fit > NF_FIT_SOLVABLE || best->kind != NF_PLACE_MARKED;
      const gboolean is_as_good = place->fit < best->fit || (is_open && place->fit == best->fit);

      if (place->fit != NF_FIT_UNREADABLE && place->loss <= best->loss
          && (is_as_good || place->kind < MIN (best->kind, NF_PLACE_USUAL)
              || (is_open && best->fit != NF_FIT_UNIQUE)))
        *rival = place;
    }
  return best;
}
