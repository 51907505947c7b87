#include "strategy/runs.h"

#include "support/puzzles.h"
#include "support/testing.h"

#include <string.h>

NfRun *
finished_run (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps)
{
  NfRun *run = nf_run_new (puzzle, strategy);

  nf_run_execute (run, max_steps, NULL);
  return run;
}

NfRun *
finished_run_of_line (const char *line, NfStrategy strategy, guint64 max_steps)
{
  const NfPuzzle puzzle = puzzle_from_line (line);

  return finished_run (&puzzle, strategy, max_steps);
}

static int
random_cell (GRand *rand, const NfGrid *grid, gboolean filled)
{
  for (;;)
    {
      const int cell = g_rand_int_range (rand, 0, NF_CELLS);

      if ((grid->digits[cell] != 0) == filled)
        return cell;
    }
}

static void
add_wrong_clue (GRand *rand, NfPuzzle *puzzle)
{
  NfPosition position;
  NfGrid solution;

  nf_position_init (&position, puzzle);
  reference_count (&position, 1, &solution);
  for (;;)
    {
      const int cell = random_cell (rand, &puzzle->clues, FALSE);
      const NfDigits wrong = position.candidates.in[cell] & ~nf_digit_bit (solution.digits[cell]);

      puzzle->clues.digits[cell] = nf_digits_first (wrong);
      if (wrong != 0)
        return;
    }
}

/* Each cell keeps the digit of the solution, and about half of the others. */
static void
add_marks (GRand *rand, NfPuzzle *puzzle)
{
  NfPosition position;
  NfGrid solution;

  nf_position_init (&position, puzzle);
  reference_count (&position, 1, &solution);
  puzzle->has_marks = TRUE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    puzzle->marks.in[cell] =
        (g_rand_int (rand) & NF_ALL_DIGITS) | nf_digit_bit (solution.digits[cell]);
}

NfPuzzle
random_varied_puzzle (GRand *rand, int variety)
{
  NfPuzzle puzzle = random_minimal_puzzle (rand);

  if (variety % 4 == 2)
    add_wrong_clue (rand, &puzzle);
  if (variety % 2 == 1)
    for (int i = 0; i < 4; i++)
      puzzle.clues.digits[random_cell (rand, &puzzle.clues, TRUE)] = 0;
  if (variety % 4 == 3)
    add_marks (rand, &puzzle);
  return puzzle;
}

NfFrame
frame_at (NfRun *run, guint64 index)
{
  NfFrame frame;

  assert_true (nf_run_read_frame (run, index, &frame, NULL));
  assert_int_equal (frame.index, index);
  return frame;
}

void
assert_same_guesses (const NfOpenGuess *a, const NfOpenGuess *b, int depth)
{
  for (int i = 0; i < depth; i++)
    assert_true (a[i].placed.cell == b[i].placed.cell && a[i].placed.digit == b[i].placed.digit
                 && a[i].step == b[i].step);
}

static gboolean
is_same_position (const NfPosition *a, const NfPosition *b)
{
  return nf_grid_equal (&a->grid, &b->grid)
         && memcmp (a->candidates.in, b->candidates.in, sizeof a->candidates.in) == 0;
}

static void
assert_same_step (const NfStep *a, const NfStep *b)
{
  assert_true (a->kind == b->kind && a->technique == b->technique && a->pivot == b->pivot
               && a->tried == b->tried && a->untried == b->untried && a->dead_end == b->dead_end
               && a->n_undo == b->n_undo && a->cause.since == b->cause.since);
  assert_true (memcmp (a->place.in, b->place.in, sizeof a->place.in) == 0);
  assert_true (memcmp (a->undo, b->undo, sizeof a->undo) == 0);
}

void
assert_same_frame (const NfFrame *a, const NfFrame *b)
{
  assert_int_equal (a->index, b->index);
  assert_same_step (a->step, b->step);
  assert_true (is_same_position (&a->before, &b->before));
  assert_true (is_same_position (&a->after, &b->after));
  assert_memory_equal (&a->counts, &b->counts, sizeof a->counts);
  assert_int_equal (a->depth, b->depth);
  assert_same_guesses (a->guesses, b->guesses, a->depth);
  assert_true (memcmp (a->backtracks_at, b->backtracks_at, sizeof a->backtracks_at) == 0);
}
