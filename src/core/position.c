#include "core/position.h"

int
nf_candidates_count (const NfCandidateSet *set)
{
  int count = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    count += nf_digits_count (set->in[cell]);
  return count;
}

gboolean
nf_candidates_overlap (const NfCandidateSet *a, const NfCandidateSet *b)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((a->in[cell] & b->in[cell]) != 0)
      return TRUE;
  return FALSE;
}

NfCellSet
nf_candidates_cells (const NfCandidateSet *set)
{
  NfCellSet cells = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (set->in[cell] != 0)
      nf_cells_add (&cells, cell);
  return cells;
}

NfCellSet
nf_candidates_places (const NfCandidateSet *set, int digit)
{
  NfCellSet cells = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (nf_digits_has (set->in[cell], digit))
      nf_cells_add (&cells, cell);
  return cells;
}

NfDigits
nf_candidates_digits (const NfCandidateSet *set, NfCellSet cells)
{
  NfDigits digits = 0;

  NF_FOR_EACH_CELL (cell, cells)
    digits |= set->in[cell];
  return digits;
}

gboolean
nf_puzzle_equal (const NfPuzzle *a, const NfPuzzle *b)
{
  if (!nf_grid_equal (&a->clues, &b->clues) || !a->has_marks != !b->has_marks)
    return FALSE;
  for (int cell = 0; a->has_marks && cell < NF_CELLS; cell++)
    if (a->clues.digits[cell] == 0 && a->marks.in[cell] != b->marks.in[cell])
      return FALSE;
  return TRUE;
}

void
nf_position_init_from_grid (NfPosition *position, const NfGrid *grid)
{
  NfDigits used[NF_UNITS] = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int kind = 0; kind < 3 && grid->digits[cell] != 0; kind++)
      used[nf_cell_units[cell][kind]] |= nf_digit_bit (grid->digits[cell]);

  position->grid = *grid;
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const guint8 *units = nf_cell_units[cell];
      const NfDigits seen = used[units[0]] | used[units[1]] | used[units[2]];

      position->candidates.in[cell] = grid->digits[cell] != 0 ? 0 : NF_ALL_DIGITS & ~seen;
    }
}

void
nf_position_init (NfPosition *position, const NfPuzzle *puzzle)
{
  nf_position_init_from_grid (position, &puzzle->clues);
  for (int cell = 0; puzzle->has_marks && cell < NF_CELLS; cell++)
    position->candidates.in[cell] &= puzzle->marks.in[cell];
}

void
nf_position_place (NfPosition *position, int cell, int digit)
{
  position->grid.digits[cell] = digit;
  position->candidates.in[cell] = 0;
  NF_FOR_EACH_CELL (peer, nf_peer_sets[cell])
    position->candidates.in[peer] &= ~nf_digit_bit (digit);
}

NfCellSet
nf_position_blocked_cells (const NfPosition *position)
{
  return nf_cells_without (NF_ALL_CELLS, nf_cells_or (nf_grid_filled_cells (&position->grid),
                                                      nf_candidates_cells (&position->candidates)));
}
