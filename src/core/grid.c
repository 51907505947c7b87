#include "core/grid.h"

#include <string.h>

gboolean
nf_grid_from_line (NfGrid *grid, const char *line)
{
  if (strspn (line, ".0123456789") != NF_CELLS || line[NF_CELLS] != '\0')
    return FALSE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    grid->digits[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
  return TRUE;
}

NfGridLine
nf_grid_to_line (const NfGrid *grid)
{
  NfGridLine line = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    line.text[cell] = grid->digits[cell] == 0 ? '.' : '0' + grid->digits[cell];
  return line;
}

gboolean
nf_grid_equal (const NfGrid *a, const NfGrid *b)
{
  return memcmp (a->digits, b->digits, sizeof a->digits) == 0;
}

NfCellSet
nf_grid_filled_cells (const NfGrid *grid)
{
  NfCellSet filled = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (grid->digits[cell] != 0)
      nf_cells_add (&filled, cell);
  return filled;
}

NfCellSet
nf_grid_differences (const NfGrid *a, const NfGrid *b)
{
  NfCellSet cells = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (a->digits[cell] != b->digits[cell])
      nf_cells_add (&cells, cell);
  return cells;
}

NfGrid
nf_grid_keep (const NfGrid *grid, NfCellSet cells)
{
  NfGrid kept = { 0 };

  NF_FOR_EACH_CELL (cell, cells)
    kept.digits[cell] = grid->digits[cell];
  return kept;
}

NfCellSet
nf_grid_clashing_cells (const NfGrid *grid)
{
  NfCellSet holders[NF_SIDE + 1] = { 0 };
  NfCellSet clashing = NF_NO_CELLS;

  for (int cell = 0; cell < NF_CELLS; cell++)
    nf_cells_add (&holders[grid->digits[cell]], cell);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (grid->digits[cell] != 0
        && nf_cells_overlap (holders[grid->digits[cell]], nf_peer_sets[cell]))
      nf_cells_add (&clashing, cell);
  return clashing;
}

/* Unrolled and without a branch, since collections ask it of every grid. */
gboolean
nf_grid_has_clash (const NfGrid *grid)
{
  NfDigits rows[NF_SIDE] = { 0 }, columns[NF_SIDE] = { 0 }, boxes[NF_SIDE] = { 0 };
  NfDigits repeated = 0;

#pragma GCC unroll 81
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfDigits bit = 1U << grid->digits[cell] >> 1;
      const int row = nf_cell_row (cell);
      const int column = nf_cell_column (cell);
      const int box = row / 3 * 3 + column / 3;

      repeated |= (rows[row] | columns[column] | boxes[box]) & bit;
      rows[row] |= bit;
      columns[column] |= bit;
      boxes[box] |= bit;
    }
  return repeated != 0;
}

gboolean
nf_grid_is_full (const NfGrid *grid)
{
  return memchr (grid->digits, 0, NF_CELLS) == NULL;
}

gboolean
nf_grid_is_part_of (const NfGrid *part, const NfGrid *whole)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (part->digits[cell] != 0 && part->digits[cell] != whole->digits[cell])
      return FALSE;
  return TRUE;
}
