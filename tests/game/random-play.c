#include "game/random-play.h"

#include "support/puzzles.h"

static NfMove
random_move (GRand *rand)
{
  NfMove move = { 0 };

  move.kind = g_rand_int_range (rand, 0, NF_MOVE_APPLY + 1);
  move.cell = g_rand_int_range (rand, 0, NF_CELLS);
  move.digit = g_rand_int_range (rand, 0, NF_SIDE + 1);
  move.colour = g_rand_int_range (rand, 0, NF_PLAYER_COLOURS + 1);
  move.clears_notes = g_rand_boolean (rand);
  move.eliminate.in[move.cell] = g_rand_int_range (rand, 0, NF_ALL_DIGITS);
  return move;
}

NfHistory *
play_at_random (GRand *rand, const NfPuzzle *puzzle, int n_moves)
{
  NfHistory *history = nf_history_new (&(NfGameState){ .game.puzzle = *puzzle });

  for (int i = 0; i < n_moves; i++)
    {
      const NfMove move = random_move (rand);

      play_move (history, &move);
      if (g_rand_int_range (rand, 0, 10) == 0)
        nf_history_undo (history);
    }
  return history;
}
