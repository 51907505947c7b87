/* A game is played to its end, reviewed, tried again, and found in All Games. */
#include "app/model/document/document-private.h"
#include "app/window/window.h"
#include "hint/advice.h"
#include "window/harness.h"

static NfWorkspace *
get_workspace (void)
{
  return nf_window_get_workspace (NF_WINDOW (get_front_window ()));
}

static void
pass_time (int seconds)
{
  NfStopwatch *stopwatch = nf_document_get_stopwatch (get_workspace ()->document);

  nf_stopwatch_set_seconds (stopwatch, nf_stopwatch_get_seconds (stopwatch) + seconds);
}

/* Enters the easiest digit each time, after @seconds. */
static void
play (int digits, int seconds)
{
  NfDocument *document = get_workspace ()->document;

  for (; digits > 0 && !nf_document_is_finished (document); digits--)
    {
      g_autoptr (NfAdvice) advice = nf_advice_find (nf_document_get_game (document), NULL, NULL);

      pass_time (seconds);
      nf_document_move (document, &advice->move);
    }
}

/* No person is as quick as the disk. */
static void
open_all_games (void)
{
  WAIT_UNTIL (!nf_keeper_is_writing_game (get_workspace ()->document->keeper));
  activate ("win.all-games");
}

WINDOW_TEST (a_finished_game_is_gone_over_and_tried_again)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  activate ("win.mode::play");
  click (CELL, "Row 1, column 3*");
  press ("1");
  wait_for (CELL, "Row 1, column 3: entry 1*");
  pass_time (20);
  press ("ctrl+z");
  wait_for (CELL, "Row 1, column 3: blank*");
  play (5, 2);
  play (1, 130);
  play (5, 2);
  press ("h");
  wait_for (BUTTON, "Where?");
  play (NF_CELLS, 2);

  const graphene_rect_t corner = get_bounds (CELL, "Row 1, column 1:*");

  click (BUTTON, "Review");
  wait_for_text ("*1 hint · 1 mistake*The hardest that you found unaided: *");
  wait_for_text ("r1c3 cannot be 1*It stood for 0:2?, until you undid it.*");
  wait_for (CELL, "Row 1, column 3: *mistake*");
  assert_int_equal (get_bounds (CELL, "Row 1, column 1:*").origin.x, corner.origin.x);
  assert_int_equal (get_bounds (CELL, "Row 1, column 1:*").origin.y, corner.origin.y);
  click (ROW, "A hint: *");
  wait_for_text ("You asked for a hint here.*");
  click_along (SLIDER, "The moves of the game", 0.99, GDK_BUTTON_PRIMARY);
  press ("End Left");
  wait_for_text ("Move 51, at *");
  press ("r r");
  wait_for (STATUS, "Stalled for 2:1*The easiest way on was *");
  wait_for (BUTTON, "Lesson: *");

  click (BUTTON, "Try Again from Here");
  wait_for_no (SLIDER, "The moves of the game");
  play (1, 2);
  assert_int_equal (nf_history_get_index (nf_document_get_history (get_workspace ()->document)), 6);
  open_all_games ();
  wait_for_text ("* · Finished · 4:* · With hints · *");
  wait_for_text ("* · 45 cells left · *");
  click (LABEL, "* · Finished · *");
  wait_for_text ("*1 hint · 1 mistake*");
}

WINDOW_TEST (an_unfinished_game_is_judged_only_when_asked)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  activate ("win.mode::play");
  click (CELL, "Row 1, column 3*");
  press ("1 r");
  click_along (SLIDER, "The moves of the game", 0.5, GDK_BUTTON_PRIMARY);
  wait_for_text ("r1c3 = 1");
  assert_null (find (ANY, "*mistake*"));
  click (BUTTON, "Judge My Moves");
  wait_for_text ("r1c3 cannot be 1*It is still there.");
  assert_null (find (ANY, "*The easiest way on*"));

  /* A key does not write on a board that shows the past. */
  click (CELL, "Row 1, column 3*");
  press ("2 Escape");
  wait_for_no (SLIDER, "The moves of the game");
  wait_for (CELL, "Row 1, column 3: entry 1*");
}

WINDOW_TEST (all_games_has_the_best_unaided_time_and_removes_any)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  activate ("win.mode::play");
  play (NF_CELLS, 2);
  open_all_games ();
  wait_for_text ("*\n1:4?");
  wait_for_text ("* · Finished · 1:4? · Unaided · *");
  click (BUTTON, "Remove “puzzle.csv”");
  answer ("Remove This Game?", "Remove");
  wait_for_text ("No Games Yet");
}
