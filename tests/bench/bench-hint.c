/* How long a hint keeps someone waiting, at every position on the way through hard puzzles. */
#include "core/history.h"
#include "diagnosis/mistakes.h"
#include "hint/advice.h"
#include "logic/corpus.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <time.h>

enum
{
  STRIDE = 5,
  LONG_GAME = 2000,
  AIM_MILLISECONDS = 50
};

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Appends the time of each hint to @times. FALSE if hints alone do not finish the puzzle. */
static gboolean
follow_hints (const NfPuzzle *puzzle, gboolean with_notes, GArray *times)
{
  g_autoptr (NfHistory) history = nf_history_new (&(NfGameState){ .game.puzzle = *puzzle });

  if (with_notes)
    play_move (history, &(NfMove){ .kind = NF_MOVE_FILL_NOTES });
  while (!nf_game_is_finished (&nf_history_get_current (history)->game))
    {
      const clock_t start = clock ();
      g_autoptr (NfAdvice) advice =
          nf_advice_find (&nf_history_get_current (history)->game, NULL, NULL);
      const double milliseconds = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

      g_array_append_val (times, milliseconds);
      if (!play_move (history, &advice->move))
        return FALSE;
    }
  return TRUE;
}

static gboolean
print_times (GStrv lines, gboolean with_notes)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  const guint count = g_strv_length (lines);
  gboolean all_finished = TRUE;

  for (guint i = 0; i < count; i += STRIDE)
    {
      const NfPuzzle puzzle = corpus_parse_puzzle (lines[i]);

      all_finished &= follow_hints (&puzzle, with_notes, times);
    }
  g_array_sort (times, compare_times);
  printf ("%-10s %9u %8.2f %8.2f %8.2f\n", with_notes ? "all notes" : "no notes", times->len,
          g_array_index (times, double, times->len / 2),
          g_array_index (times, double, times->len * 99 / 100),
          g_array_index (times, double, times->len - 1));
  return all_finished;
}

/* The worst case for Go Back: two entries at odds, and then a long time of taking notes. */
static void
time_going_back (void)
{
  g_autoptr (NfHistory) history = nf_history_new (&(NfGameState){ 0 });

  play_move (history, &(NfMove){ .kind = NF_MOVE_FILL_NOTES });
  play_move (history, &(NfMove){ .kind = NF_MOVE_ENTER, .cell = 0, .digit = 1 });
  play_move (history, &(NfMove){ .kind = NF_MOVE_ENTER, .cell = 1, .digit = 1 });
  for (int i = 0; i < LONG_GAME; i++)
    play_move (history, &(NfMove){ .kind = NF_MOVE_TOGGLE_NOTE,
                                   .cell = 2 + i % (NF_CELLS - 2),
                                   .digit = 2 + i / (NF_CELLS - 2) / 2 % (NF_SIDE - 1) });

  const clock_t start = clock ();

  nf_mistakes_state_before (history);
  printf ("Going back %d moves, with several solutions: %.1f ms\n\n", LONG_GAME,
          1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
}

int
main (void)
{
  g_auto (GStrv) lines = corpus_read_lines ("top1465.txt");

  time_going_back ();
  if (lines == NULL)
    return EXIT_SUCCESS;
  printf (
      "Milliseconds of processor time for a hint, in every %dth puzzle of top1465 (aim: %d at 99%%)\n\n",
      STRIDE, AIM_MILLISECONDS);
  printf ("%-10s %9s %8s %8s %8s\n", "player", "positions", "median", "99%", "worst");
  return print_times (lines, TRUE) && print_times (lines, FALSE) ? EXIT_SUCCESS : EXIT_FAILURE;
}
