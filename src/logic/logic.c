#include "logic/logic.h"

#include "logic/ladder.h"

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return nf_rating_compare (nf_step_rating (*(NfStep *const *) a),
                            nf_step_rating (*(NfStep *const *) b));
}

static NfStep *
find_easiest (const NfPosition *position)
{
  g_auto (NfFinder) finder;

  nf_finder_init (&finder, position, FALSE);
  finder.easy_enough = 0;
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    nf_ladder_find (&finder, technique);
  g_ptr_array_sort (finder.found, compare_steps);
  return finder.found->len > 0 ? nf_step_ref (finder.found->pdata[0]) : NULL;
}

NfPath *
nf_logic_solve (const NfPuzzle *puzzle, NfLogicProgressFunc progress, gpointer user_data,
                GCancellable *cancellable)
{
  NfPath *path = g_new0 (NfPath, 1);
  NfPosition position;
  NfStep *step;

  path->steps = nf_step_array_new ();
  path->rating.technique = NF_TECHNIQUE_NONE;
  path->end = NF_PATH_NO_SOLUTION;
  if (!nf_cells_is_empty (nf_grid_clashing_cells (&puzzle->clues)))
    return path;

  nf_position_init (&position, puzzle);
  while ((step = find_easiest (&position)) != NULL)
    {
      nf_step_apply (step, &position);
      g_ptr_array_add (path->steps, step);
      if (nf_rating_compare (nf_step_rating (step), path->rating) > 0)
        path->rating = nf_step_rating (step);
    }
  path->end = nf_cells_equal (nf_grid_filled_cells (&position.grid), NF_ALL_CELLS) ? NF_PATH_SOLVED
                                                                                   : NF_PATH_OPEN;
  return path;
}

void
nf_path_free (NfPath *path)
{
  g_ptr_array_unref (path->steps);
  g_free (path);
}

gboolean
nf_logic_rate (const NfPuzzle *puzzle, NfRating *rating, GCancellable *cancellable)
{
  g_autoptr (NfPath) path = nf_logic_solve (puzzle, NULL, NULL, cancellable);

  *rating = path->rating;
  return TRUE;
}

GPtrArray *
nf_logic_find_hints (const NfPosition *position, NfTechniqueSet techniques,
                     GCancellable *cancellable)
{
  g_auto (NfFinder) finder;

  nf_finder_init (&finder, position, FALSE);
  for (NfTechnique technique = 0; technique < NF_TECHNIQUES; technique++)
    if (techniques == 0 || (techniques & nf_technique_bit (technique)) != 0)
      nf_ladder_find (&finder, technique);
  g_ptr_array_sort (finder.found, compare_steps);
  return g_steal_pointer (&finder.found);
}
