#include "diagnosis/culprits.h"

#include "core/disguise.h"

/* A set of conflicting clues shrinks by leaving out each clue that it can spare. Where that ends
 * depends on the order, so several are tried. */
enum
{
  ORDERS = 16
};

typedef struct
{
  const NfGrid *clues;
  /* Of NfCellSet. Together they answer most questions of the later orders without a search. */
  GArray *conflicting;
  GArray *solvable;
  GCancellable *cancellable;
} Conflicts;

/* Whether the clues in @cells are found to have no solution. */
static gboolean
are_in_conflict (Conflicts *conflicts, NfCellSet cells)
{
  const NfGrid grid = nf_grid_keep (conflicts->clues, cells);
  NfSolutions result;

  for (guint i = 0; i < conflicts->conflicting->len; i++)
    if (nf_cells_within (g_array_index (conflicts->conflicting, NfCellSet, i), cells))
      return TRUE;
  for (guint i = 0; i < conflicts->solvable->len; i++)
    if (nf_cells_within (cells, g_array_index (conflicts->solvable, NfCellSet, i)))
      return FALSE;
  if (!nf_engine_count_grids (&grid, 1, 1, &result, conflicts->cancellable))
    return FALSE;

  for (int cell = 0; result.count > 0 && cell < NF_CELLS; cell++)
    if (result.solution.digits[cell] == conflicts->clues->digits[cell])
      nf_cells_add (&cells, cell);
  g_array_append_val (result.count > 0 ? conflicts->solvable : conflicts->conflicting, cells);
  return result.count == 0;
}

/* Leaves out each of @cells, in a random order, without which the rest still conflict. */
static NfCellSet
shrink (Conflicts *conflicts, NfCellSet cells, GRand *rand)
{
  int order[NF_CELLS];

  g_rand_int (rand); /* skipped, so that a puzzle has the culprits that it always had */
  nf_shuffle (rand, order, NF_CELLS);
  for (int i = 0; i < NF_CELLS && !g_cancellable_is_cancelled (conflicts->cancellable); i++)
    if (nf_cells_has (cells, order[i])
        && are_in_conflict (conflicts, nf_cells_without (cells, nf_cells_of (order[i]))))
      nf_cells_remove (&cells, order[i]);
  return cells;
}

gboolean
nf_find_conflicting_clues (const NfGrid *clues, NfCellSet *cells, GCancellable *cancellable)
{
  const NfCellSet all = nf_grid_filled_cells (clues);
  g_autoptr (GArray) conflicting = g_array_new (FALSE, FALSE, sizeof (NfCellSet));
  g_autoptr (GArray) solvable = g_array_new (FALSE, FALSE, sizeof (NfCellSet));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1); /* the same answer every time */
  Conflicts conflicts = { clues, conflicting, solvable, cancellable };

  *cells = all;
  for (int i = 0; i < ORDERS; i++)
    {
      const NfCellSet kept = shrink (&conflicts, all, rand);

      if (nf_cells_count (kept) <= nf_cells_count (*cells))
        *cells = kept;
    }
  return !g_cancellable_is_cancelled (cancellable);
}

gboolean
nf_find_wrong_marks (const NfPuzzle *puzzle, NfCellSet *cells, GCancellable *cancellable)
{
  NfPosition position;

  *cells = NF_NO_CELLS;
  nf_position_init_from_grid (&position, &puzzle->clues);
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&position.candidates))
    {
      const NfDigits unmarked = position.candidates.in[cell];
      NfSolutions result;

      position.candidates.in[cell] &= puzzle->marks.in[cell];
      if (!nf_engine_count (&position, 1, 1, &result, cancellable))
        return FALSE;
      if (result.count == 0)
        {
          position.candidates.in[cell] = unmarked;
          nf_cells_add (cells, cell);
        }
    }
  return TRUE;
}
