#include "engine/trials.h"

#include "engine/engine.h"
#include "support/puzzles.h"

static int
random_digit (GRand *rand)
{
  return g_rand_int_range (rand, 1, NF_SIDE + 1);
}

NfGrid
random_partial_grid (GRand *rand, int n_clues)
{
  NfPosition position;
  int order[NF_CELLS];

  nf_position_init_from_grid (&position, &(NfGrid){ 0 });
  nf_shuffle (rand, order, NF_CELLS);
  for (int i = 0; i < NF_CELLS && n_clues > 0; i++)
    while (position.candidates.in[order[i]] != 0)
      {
        const int digit = random_digit (rand);

        if (nf_digits_has (position.candidates.in[order[i]], digit))
          {
            nf_position_place (&position, order[i], digit);
            n_clues--;
          }
      }
  return position.grid;
}

NfGrid
random_puzzle (GRand *rand, int n_clues, gboolean symmetric)
{
  NfGrid puzzle = random_full_grid (rand);
  int order[NF_CELLS];

  nf_shuffle (rand, order, NF_CELLS);
  for (int i = 0; i < NF_CELLS && nf_cells_count (nf_grid_filled_cells (&puzzle)) > n_clues; i++)
    {
      NfGrid fewer = puzzle;
      NfSolutions result;

      fewer.digits[order[i]] = 0;
      if (symmetric)
        fewer.digits[NF_CELLS - 1 - order[i]] = 0;
      nf_engine_count_grids (&fewer, 1, 2, &result, NULL);
      if (result.count == 1)
        puzzle = fewer;
    }
  return puzzle;
}

/* Makes the slip at a random cell, and returns FALSE where it does not fit there. */
static gboolean
try_slip (GRand *rand, NfGrid *grid, NfSlip slip)
{
  const int cell = g_rand_int_range (rand, 0, NF_CELLS);
  const int old = grid->digits[cell];

  if ((old == 0) != (slip == NF_SLIP_EXTRA_CLUE))
    return FALSE;
  if (slip == NF_SLIP_WRONG_DIGIT || slip == NF_SLIP_EXTRA_CLUE)
    {
      grid->digits[cell] = random_digit (rand);
      return TRUE;
    }

  static const int steps[] = { -NF_SIDE, -1, 1, NF_SIDE };
  const int other = cell + steps[g_rand_int_range (rand, 0, G_N_ELEMENTS (steps))];

  if (other < 0 || other >= NF_CELLS || !nf_cell_sees (cell, other)
      || (grid->digits[other] != 0) != (slip == NF_SLIP_SWAPPED))
    return FALSE;
  grid->digits[cell] = grid->digits[other];
  grid->digits[other] = old;
  return TRUE;
}

NfGrid
with_slip (GRand *rand, const NfGrid *grid, NfSlip slip)
{
  NfGrid copy = *grid;

  for (int tries = 0; tries < 10000; tries++)
    if (try_slip (rand, &copy, slip) && !nf_grid_equal (&copy, grid))
      break;
  return copy;
}

NfGrid
with_shift (GRand *rand, const NfGrid *grid, gboolean left_out, gboolean in_row)
{
  NfGrid typed = *grid;

  while (nf_grid_equal (&typed, grid))
    {
      const int blank = g_rand_int_range (rand, 0, NF_CELLS);
      const int last = in_row ? nf_cell_at (nf_cell_row (blank), NF_SIDE - 1) : NF_CELLS - 1;

      for (int cell = blank; cell <= last && grid->digits[blank] == 0; cell++)
        if (left_out)
          typed.digits[cell] = cell < last ? grid->digits[cell + 1] : 0;
        else
          typed.digits[cell] = cell > blank ? grid->digits[cell - 1] : 0;
    }
  return typed;
}

int
find_true_fix (const GArray *fixes, const NfPuzzle *puzzle, const NfGrid *original)
{
  for (guint i = 0; i < fixes->len; i++)
    {
      NfPuzzle repaired = *puzzle;

      nf_fix_apply (&g_array_index (fixes, NfFix, i), &repaired);
      if (nf_grid_equal (&repaired.clues, original))
        return (int) i;
    }
  return -1;
}
