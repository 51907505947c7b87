#include "core/disguise.h"

void
nf_shuffle (GRand *rand, int *numbers, int count)
{
  for (int i = 0; i < count; i++)
    numbers[i] = i;
  for (int i = 1; i < count; i++)
    {
      const int other = g_rand_int_range (rand, 0, i + 1);

      numbers[i] = numbers[other];
      numbers[other] = i;
    }
}

static void
shuffle_lines (GRand *rand, int lines[NF_SIDE])
{
  int bands[3];

  nf_shuffle (rand, bands, 3);
  for (int line = 0; line < NF_SIDE; line++)
    {
      if (line % 3 == 0)
        nf_shuffle (rand, &lines[line], 3);
      lines[line] += 3 * bands[line / 3];
    }
}

NfGrid
nf_grid_disguise (const NfGrid *grid, GRand *rand)
{
  const gboolean transposed = g_rand_boolean (rand);
  int rows[NF_SIDE], columns[NF_SIDE], names[NF_SIDE];
  NfGrid disguised = { 0 };

  shuffle_lines (rand, rows);
  shuffle_lines (rand, columns);
  nf_shuffle (rand, names, NF_SIDE);
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (grid))
    {
      const int row = rows[nf_cell_row (cell)];
      const int column = columns[nf_cell_column (cell)];

      disguised.digits[transposed ? nf_cell_at (column, row) : nf_cell_at (row, column)] =
          names[grid->digits[cell] - 1] + 1;
    }
  return disguised;
}
