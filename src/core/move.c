#include "core/move.h"

#include "core/notes.h"

#include <string.h>

gboolean
nf_game_state_equal (const NfGameState *a, const NfGameState *b)
{
  const NfNoteMemory *first = &a->game.memory, *second = &b->game.memory;

  return nf_game_equal (&a->game, &b->game) && a->clock_start == b->clock_start
         && nf_cells_equal (first->complete, second->complete)
         && memcmp (&first->cleared, &second->cleared, sizeof first->cleared) == 0
         && first->writes_pairs == second->writes_pairs
         && first->lists_digits == second->lists_digits
         && memcmp (&a->colours, &b->colours, sizeof a->colours) == 0;
}

int
nf_game_state_find_change (const NfGameState *before, const NfGameState *after)
{
  const NfGame *old = &before->game;
  const NfGame *new = &after->game;

  if (!nf_grid_equal (&old->puzzle.clues, &new->puzzle.clues))
    return nf_cells_first (nf_grid_differences (&old->puzzle.clues, &new->puzzle.clues));
  if (!nf_grid_equal (&old->entries, &new->entries))
    return nf_cells_first (nf_grid_differences (&old->entries, &new->entries));
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (old->notes.in[cell] != new->notes.in[cell]
        || before->colours.cells[cell] != after->colours.cells[cell]
        || memcmp (before->colours.notes[cell], after->colours.notes[cell], NF_SIDE) != 0)
      return cell;
  return NF_NO_CELL;
}

void
nf_game_enter (NfGame *game, int cell, int digit, gboolean clears_notes)
{
  const NfGame before = *game;

  if (game->puzzle.clues.digits[cell] != 0)
    return;
  if (digit == 0 && game->notes.in[cell] != 0)
    {
      nf_notes_erase (game, cell);
      return;
    }
  game->entries.digits[cell] = digit;
  game->notes.in[cell] = 0;
  if (digit != 0 && clears_notes)
    NF_FOR_EACH_CELL (peer, nf_peer_sets[cell])
      game->notes.in[peer] &= ~nf_digit_bit (digit);
  nf_notes_observe (game, &before);
  nf_notes_give_back (game, &before);
}

static void
toggle_note (NfGame *game, int cell, int digit)
{
  const NfGame before = *game;

  if (digit == 0 || nf_game_grid (game).digits[cell] != 0)
    return;
  game->notes.in[cell] ^= nf_digit_bit (digit);
  nf_notes_observe (game, &before);
}

static void
clear_notes (NfGame *game)
{
  if (nf_game_has_notes (game))
    *game = (NfGame){ .puzzle = game->puzzle, .entries = game->entries };
}

void
nf_game_switch_clue (NfGame *game, int cell)
{
  const guint8 clue = game->puzzle.clues.digits[cell];

  game->puzzle.clues.digits[cell] = game->entries.digits[cell];
  game->entries.digits[cell] = clue;
  if (clue != 0 && game->puzzle.has_marks)
    game->puzzle.marks.in[cell] = NF_ALL_DIGITS;
}

static void
start_again (NfGameState *state, guint seconds)
{
  *state = (NfGameState){ .game.puzzle = state->game.puzzle, .clock_start = seconds };
  if (state->game.puzzle.has_marks)
    nf_notes_fill (&state->game, NF_ALL_CELLS);
}

static void
apply_deduction (NfGame *game, const NfMove *move)
{
  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&move->place))
    nf_game_enter (game, cell, nf_digits_first (move->place.in[cell]), move->clears_notes);

  const NfPosition position = nf_game_position (game);

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&move->eliminate))
    {
      if ((position.candidates.in[cell] & move->eliminate.in[cell]) == 0)
        continue;
      nf_notes_fill (game, nf_cells_of (cell));
      game->notes.in[cell] &= ~move->eliminate.in[cell];
    }
}

void
nf_game_state_uncolour_missing_notes (NfGameState *state)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS & ~state->game.notes.in[cell])
      state->colours.notes[cell][digit - 1] = 0;
}

void
nf_move_apply (const NfMove *move, NfGameState *state)
{
  NfGame *game = &state->game;

  g_return_if_fail (move->cell >= 0 && move->cell < NF_CELLS);
  g_return_if_fail (move->digit >= 0 && move->digit <= NF_SIDE);
  g_return_if_fail (move->colour >= 0 && move->colour <= NF_PLAYER_COLOURS);

  switch (move->kind)
    {
    case NF_MOVE_ENTER:
      nf_game_enter (game, move->cell, move->digit, move->clears_notes);
      break;
    case NF_MOVE_TOGGLE_NOTE:
      toggle_note (game, move->cell, move->digit);
      break;
    case NF_MOVE_FILL_NOTES:
      nf_notes_fill (game, NF_ALL_CELLS);
      break;
    case NF_MOVE_CLEAR_NOTES:
      clear_notes (game);
      break;
    case NF_MOVE_COLOUR_CELL:
      state->colours.cells[move->cell] = move->colour;
      break;
    case NF_MOVE_COLOUR_NOTE:
      if (move->digit != 0)
        state->colours.notes[move->cell][move->digit - 1] = move->colour;
      break;
    case NF_MOVE_CLEAR_COLOURS:
      state->colours = (NfColouring){ 0 };
      break;
    case NF_MOVE_SWITCH_CLUE:
      nf_game_switch_clue (game, move->cell);
      break;
    case NF_MOVE_START_AGAIN:
      start_again (state, move->seconds);
      break;
    case NF_MOVE_APPLY:
      apply_deduction (game, move);
      break;
    }
  nf_game_state_uncolour_missing_notes (state);
}
