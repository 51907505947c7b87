/* How long the review of a long Expert game takes, and finding the levels for All Games. */
#include "logic/logic.h"
#include "review/player.h"
#include "review/review.h"
#include "support/processor-time.h"

#include <stdio.h>

enum
{
  GAMES = 30,
  MOVES = 300,
  AIM_MS = 200
};

/* Notes are written by hand, eliminations struck one by one, and one digit is a lucky guess. */
static void
play (Player *player)
{
  const NfCandidateSet notes = player->head.candidates;
  int steps = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, notes.in[cell])
      player_make (player, (NfMove){ .kind = NF_MOVE_TOGGLE_NOTE, .cell = cell, .digit = digit });
  player->takes_notes = TRUE;
  while (!nf_game_is_finished (player_get_game (player)))
    {
      const int cell = nf_cells_first (nf_candidates_cells (&player->head.candidates));

      if (++steps == 25)
        player_enter (player, cell, player->solution.digits[cell]);
      else
        player_take_step (player);
      player->clock += steps == 15 ? 120 : 0;
    }
  /* Colours make up the number. */
  while (nf_history_get_index (player->history) < MOVES)
    player_make (player,
                 (NfMove){ .kind = NF_MOVE_COLOUR_CELL,
                           .colour = (int) nf_history_get_index (player->history) % 2 + 1 });
}

int
main (void)
{
  double total = 0, longest = 0, rating = 0;
  guint moves = 0;

  for (guint32 seed = 0; seed < GAMES; seed++)
    {
      g_auto (Player) player = player_new (NF_LEVEL_EXPERT, seed, FALSE);
      NfLevel level;

      play (&player);

      const double start = own_processor_seconds ();
      g_autoptr (NfReview) review = nf_review_make (player.history, FALSE, NULL);
      const double reviewed = own_processor_seconds ();

      nf_logic_find_level (&player_get_game (&player)->puzzle, &level);
      rating += own_processor_seconds () - reviewed;
      total += reviewed - start;
      longest = MAX (longest, reviewed - start);
      moves += review->moves->len;
    }
  printf ("%d Expert games of %u moves on average: %.0f ms each, at most %.0f ms (aim: under %d)\n",
          GAMES, moves / GAMES, 1000 * total / GAMES, 1000 * longest, AIM_MS);
  printf ("The level of one: %.2f ms\n", 1000 * rating / GAMES);
  return 0;
}
