#include "diagnosis/culprits.h"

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

static gboolean
is_known (const Conflicts *conflicts, NfCellSet cells, gboolean *conflicting)
{
  *conflicting = TRUE;
  for (guint i = 0; i < conflicts->conflicting->len; i++)
    if (nf_cells_within (g_array_index (conflicts->conflicting, NfCellSet, i), cells))
      return TRUE;

  *conflicting = FALSE;
  for (guint i = 0; i < conflicts->solvable->len; i++)
    if (nf_cells_within (cells, g_array_index (conflicts->solvable, NfCellSet, i)))
      return TRUE;
  return FALSE;
}

/* Finds out whether the clues in @cells have no solution. */
static gboolean
test_clues (Conflicts *conflicts, NfCellSet cells, gboolean *conflicting)
{
  const NfGrid grid = nf_grid_keep (conflicts->clues, cells);
  NfSolutions result;

  if (is_known (conflicts, cells, conflicting))
    return TRUE;
  if (!nf_engine_count_grids (&grid, 1, 1, &result, conflicts->cancellable))
    return FALSE;

  *conflicting = result.count == 0;
  for (int cell = 0; !*conflicting && cell < NF_CELLS; cell++)
    if (result.solution.digits[cell] == conflicts->clues->digits[cell])
      nf_cells_add (&cells, cell);
  g_array_append_val (*conflicting ? conflicts->conflicting : conflicts->solvable, cells);
  return TRUE;
}

/* Leaves out each of @cells, in @order, without which the rest still conflict. */
static gboolean
shrink (Conflicts *conflicts, const guint8 order[NF_CELLS], NfCellSet *cells)
{
  for (int i = 0; i < NF_CELLS; i++)
    {
      const NfCellSet rest = nf_cells_without (*cells, nf_cells_of (order[i]));
      gboolean conflicting = FALSE;

      if (nf_cells_has (*cells, order[i]) && !test_clues (conflicts, rest, &conflicting))
        return FALSE;
      if (conflicting)
        *cells = rest;
    }
  return TRUE;
}

static void
shuffle (guint8 order[NF_CELLS], GRand *rand)
{
  for (int i = 0; i < NF_CELLS; i++)
    {
      const int other = g_rand_int_range (rand, 0, i + 1);

      order[i] = order[other];
      order[other] = i;
    }
}

gboolean
nf_find_conflicting_clues (const NfGrid *clues, NfCellSet *cells, GCancellable *cancellable)
{
  const NfCellSet all = nf_grid_filled_cells (clues);
  g_autoptr (GArray) conflicting = g_array_new (FALSE, FALSE, sizeof (NfCellSet));
  g_autoptr (GArray) solvable = g_array_new (FALSE, FALSE, sizeof (NfCellSet));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1); /* the same answer every time */
  Conflicts conflicts = { clues, conflicting, solvable, cancellable };
  guint8 order[NF_CELLS] = { 0 };

  *cells = all;
  for (int i = 0; i < ORDERS; i++)
    {
      NfCellSet kept = all;

      shuffle (order, rand);
      if (!shrink (&conflicts, order, &kept))
        return FALSE;
      if (nf_cells_count (kept) <= nf_cells_count (*cells))
        *cells = kept;
    }
  return TRUE;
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
