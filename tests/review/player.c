#include "review/player.h"

#include "generate/generate.h"
#include "logic/logic.h"
#include "support/puzzles.h"

Player
player_new (NfLevel level, guint32 seed, gboolean takes_notes)
{
  const NfPuzzleSpec spec = nf_puzzle_spec_for_level (level);
  Player player = { .rand = g_rand_new_with_seed (seed), .takes_notes = takes_notes };
  NfGenerated made;

  if (!nf_generate (&spec, seed, 0, &made, NULL, NULL))
    g_error ("No puzzle could be made");
  player.history = nf_history_new (&(NfGameState){ .game = made.game });
  player.solution = made.solution;
  player.head = nf_game_board (&made.game);
  if (takes_notes)
    player_make (&player, (NfMove){ .kind = NF_MOVE_FILL_NOTES });
  return player;
}

void
player_clear (Player *player)
{
  g_clear_pointer (&player->history, nf_history_free);
  g_clear_pointer (&player->rand, g_rand_free);
}

const NfGame *
player_get_game (const Player *player)
{
  return &nf_history_get_current (player->history)->game;
}

guint
player_make (Player *player, NfMove move)
{
  move.clears_notes = TRUE;
  player->clock += g_rand_int_range (player->rand, 2, 6);
  if (play_move (player->history, &move))
    nf_history_set_time (player->history, nf_history_get_index (player->history), player->clock);
  return nf_history_get_index (player->history);
}

guint
player_enter (Player *player, int cell, int digit)
{
  if (digit == player->solution.digits[cell])
    nf_position_place (&player->head, cell, digit);
  return player_make (player, (NfMove){ .kind = NF_MOVE_ENTER, .cell = cell, .digit = digit });
}

NfStep *
player_find_step (const Player *player)
{
  return nf_logic_find_easiest (&player->head, NULL, NULL);
}

void
player_take_step (Player *player)
{
  g_autoptr (NfStep) step = player_find_step (player);

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&step->place))
    player_enter (player, cell, nf_digits_first (step->place.in[cell]));
  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, step->eliminate.in[cell] & player->head.candidates.in[cell])
      {
        player->head.candidates.in[cell] &= ~nf_digit_bit (digit);
        if (player->takes_notes)
          player_make (player,
                       (NfMove){ .kind = NF_MOVE_TOGGLE_NOTE, .cell = cell, .digit = digit });
      }
}

void
player_finish (Player *player)
{
  while (!nf_game_is_finished (player_get_game (player)))
    player_take_step (player);
}
