/* What thousands of kept games cost: listing them, and paging through their collection. */
#include "app/fixture.h"
#include "support/memory.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>

enum
{
  GAMES = 3000,
  MOVES = 300,
  PAGE_DOWNS = 25,
  AIM_MEGABYTES = 100
};

static void
keep_game (GRand *rand, const NfPuzzle *puzzle)
{
  g_autofree char *folder = nf_kept_games_folder ();
  g_autoptr (NfOwnedFile) file = nf_owned_file_new (folder, NF_KEPT_GAME_FILE);
  g_autoptr (NfHistory) history = nf_history_new (&(NfGameState){ .game.puzzle = *puzzle });
  char title[] = "Sudoku";

  play_move (history, &(NfMove){ .kind = NF_MOVE_FILL_NOTES });
  while (nf_history_get_index (history) < MOVES)
    play_move (history, &(NfMove){ .kind = g_rand_int_range (rand, 0, 8) == 0 ? NF_MOVE_ENTER
                                                                              : NF_MOVE_TOGGLE_NOTE,
                                   .cell = g_rand_int_range (rand, 0, NF_CELLS),
                                   .digit = g_rand_int_range (rand, 1, NF_SIDE + 1),
                                   .clears_notes = TRUE });
  for (guint move = 1; move <= MOVES; move++)
    nf_history_set_time (history, move, 4 * (int) move);

  g_autoptr (GBytes) contents = nf_kept_game_serialize (&(NfKeptGame){
      .title = title, .played = g_get_real_time (), .opened.puzzle = *puzzle, .history = history });

  nf_owned_file_write (file, contents, NULL);
}

/* (transfer full): a collection, with a kept game for each of its puzzles. */
static NfLoader *
keep_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int i = 0; i < GAMES; i++)
    {
      NfPuzzle puzzle = { .clues = random_full_grid (rand) };

      for (int blank = 0; blank < NF_CELLS; blank++)
        puzzle.clues.digits[g_rand_int_range (rand, 0, NF_CELLS)] = 0;
      keep_game (rand, &puzzle);
      g_string_append_printf (lines, "%s\n", nf_grid_to_line (&puzzle.clues).text);
    }
  return nf_loader_new_for_text (lines->str, "collection");
}

static guint
time_listing (void)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GPtrArray) games = nf_kept_games_list (NULL);

  printf ("Listing %u games of %d moves: %.0f ms\n", games->len, MOVES,
          1000 * g_timer_elapsed (timer, NULL));
  return games->len;
}

int
main (void)
{
  g_autoptr (NfLoader) loader = keep_games ();
  g_autoptr (NfWorkspace) workspace = workspace_for (NULL);
  g_autoptr (GTimer) timer = g_timer_new ();
  const guint before = time_listing ();

  wait_until (!nf_loader_is_loading (loader));
  g_timer_start (timer);
  for (guint index = 1; index <= PAGE_DOWNS; index++)
    nf_document_open (workspace->document, nf_origin_new_for_record (loader, index));
  nf_workspace_move (workspace, &(NfMove){ .kind = NF_MOVE_COLOUR_CELL, .colour = 1 });
  settle (workspace->document);
  printf ("%d Page Downs and a move, until it is on disk: %.0f ms\n", PAGE_DOWNS,
          1000 * g_timer_elapsed (timer, NULL));

  const guint after = time_listing ();

  printf ("Memory: %.0f MB (aim: under %d)\n", peak_megabytes (), AIM_MEGABYTES);
  return before == GAMES && after == GAMES ? EXIT_SUCCESS : EXIT_FAILURE;
}
