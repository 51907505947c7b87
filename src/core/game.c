#include "core/game.h"

#include <string.h>

gboolean
nf_game_equal (const NfGame *a, const NfGame *b)
{
  return nf_puzzle_equal (&a->puzzle, &b->puzzle) && nf_grid_equal (&a->entries, &b->entries)
         && memcmp (&a->notes, &b->notes, sizeof a->notes) == 0;
}

gboolean
nf_game_has_entries (const NfGame *game)
{
  return !nf_cells_is_empty (nf_grid_filled_cells (&game->entries));
}

gboolean
nf_game_has_notes (const NfGame *game)
{
  return !nf_cells_is_empty (nf_candidates_cells (&game->notes));
}

gboolean
nf_game_has_work (const NfGame *game)
{
  return nf_game_has_entries (game) || nf_game_has_notes (game);
}

NfGrid
nf_game_grid (const NfGame *game)
{
  NfGrid grid = game->puzzle.clues;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (grid.digits[cell] == 0)
      grid.digits[cell] = game->entries.digits[cell];
  return grid;
}

gboolean
nf_game_is_finished (const NfGame *game)
{
  const NfGrid grid = nf_game_grid (game);

  return nf_grid_is_full (&grid) && !nf_grid_has_clash (&grid);
}

NfPosition
nf_game_board (const NfGame *game)
{
  NfPuzzle claimed = game->puzzle;
  NfPosition board;

  claimed.clues = nf_game_grid (game);
  nf_position_init (&board, &claimed);
  return board;
}

NfDigits
nf_game_claim (const NfGame *game, int cell)
{
  if (game->entries.digits[cell] != 0)
    return nf_digit_bit (game->entries.digits[cell]);
  if (game->notes.in[cell] == 0 || !nf_cells_has (game->memory.complete, cell))
    return NF_ALL_DIGITS;
  return game->notes.in[cell] | game->memory.cleared.in[cell];
}

NfPosition
nf_game_position (const NfGame *game)
{
  NfPosition position = nf_game_board (game);

  for (int cell = 0; cell < NF_CELLS; cell++)
    position.candidates.in[cell] &= nf_game_claim (game, cell);
  return position;
}

NfPuzzle
nf_game_puzzle_left (const NfGame *game)
{
  const NfPosition position = nf_game_position (game);

  if (!game->puzzle.has_marks && !nf_game_has_notes (game))
    return (NfPuzzle){ .clues = position.grid };
  return (NfPuzzle){ position.grid, TRUE, position.candidates };
}
