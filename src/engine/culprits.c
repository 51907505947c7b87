#include "engine/culprits.h"

gboolean
nf_find_conflicting_clues (const NfGrid *clues, NfCellSet *cells, GCancellable *cancellable)
{
  NfGrid kept = *clues;

  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (clues))
    {
      NfSolutions result;

      kept.digits[cell] = 0;
      if (!nf_engine_count_grids (&kept, 1, 1, &result, cancellable))
        return FALSE;
      if (result.count > 0)
        kept.digits[cell] = clues->digits[cell];
    }
  *cells = nf_grid_filled_cells (&kept);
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
