#include "strategy/plain-strategies.h"

typedef struct
{
  const NfPuzzle *puzzle;
  NfStrategy recipe;
  guint64 max_steps;
  PlainStepFunc visit;
  gpointer user_data;

  guint64 index;
  PlainStep now;
  NfFact dead_end;
  gboolean exhausted;
} Plain;

NfDigits
plain_candidates (const NfPuzzle *puzzle, const NfGrid *grid, int cell)
{
  const int row = cell / 9;
  const int column = cell % 9;
  guint taken = 0;

  if (grid->digits[cell] != 0)
    return 0;
  for (int i = 0; i < 9; i++)
    taken |= 1U << grid->digits[row * 9 + i] | 1U << grid->digits[i * 9 + column]
             | 1U << grid->digits[(row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3];
  return ~(taken >> 1) & (puzzle->has_marks ? puzzle->marks.in[cell] : NF_ALL_DIGITS);
}

static NfDigits
candidates (const Plain *plain, int cell)
{
  return plain_candidates (plain->puzzle, &plain->now.grid, cell);
}

typedef struct
{
  NfFact fact;
  int count;
  NfCandidate options[9];
} PlainChoice;

/* Among the open facts from @first up to @end: the first with the fewest options, and at least
 * @least of them. */
static PlainChoice
find_tightest (const Plain *plain, NfFact first, NfFact end, int least)
{
  PlainChoice best = { .fact = NF_NO_FACT, .count = 10 };
  NfDigits in[NF_CELLS];

  for (int cell = 0; cell < NF_CELLS; cell++)
    in[cell] = candidates (plain, cell);

  for (NfFact fact = first; fact < end && best.count > least; fact++)
    {
      PlainChoice choice = { .fact = fact };
      gboolean is_open = TRUE;

      for (int i = 0; i < 9; i++)
        {
          const int cell = fact < NF_CELLS ? fact : nf_unit_cells[nf_fact_unit (fact)][i];
          const int digit = fact < NF_CELLS ? i + 1 : nf_fact_digit (fact);

          is_open &= plain->now.grid.digits[cell] != digit;
          if (nf_digits_has (in[cell], digit))
            choice.options[choice.count++] = (NfCandidate){ cell, digit };
        }
      if (is_open && choice.count >= least && choice.count < best.count)
        best = choice;
    }
  return best;
}

static gboolean
is_at_limit (const Plain *plain)
{
  return plain->index == plain->max_steps;
}

static void
emit (Plain *plain, NfStepKind kind, NfCandidate subject, NfFact reason)
{
  plain->now.kind = kind;
  plain->now.subject = subject;
  plain->now.reason = reason;
  plain->now.exhausted = plain->exhausted;
  plain->visit (&plain->now, ++plain->index, plain->user_data);
}

/* Fills the singles among the facts from @first up to @end. Any of the first @checked facts that
 * has no option is a dead end. */
static NfResult
fill_singles (Plain *plain, NfFact first, NfFact end, NfFact checked)
{
  for (;;)
    {
      const PlainChoice tightest = find_tightest (plain, 0, checked, 0);
      const PlainChoice single = find_tightest (plain, first, end, 1);

      plain->exhausted = FALSE;
      plain->dead_end = tightest.fact;
      if (tightest.count == 0)
        return NF_RESULT_NO_SOLUTION;
      if (single.count != 1)
        return NF_RESULT_RUNNING;
      if (is_at_limit (plain))
        return NF_RESULT_STOPPED;
      plain->now.grid.digits[single.options[0].cell] = single.options[0].digit;
      plain->now.counts.deductions++;
      emit (plain, NF_STEP_DEDUCTION, single.options[0], single.fact);
    }
}

static NfResult
search (Plain *plain)
{
  /* By NfAhead: the facts that are filled, and those that are checked. */
  static const NfFact aheads[][2] = {
    { 0, 0 }, { 0, NF_CELLS }, { NF_CELLS, NF_CELLS }, { NF_FACTS, NF_FACTS }
  };
  const NfFact *ahead = aheads[nf_strategy_get (plain->recipe, NF_CHOICE_AHEAD)];
  const gboolean falling = nf_strategy_get (plain->recipe, NF_CHOICE_DIGITS) == NF_DIGITS_FALLING;
  NfResult result = ahead[1] > 0 ? fill_singles (plain, 0, ahead[0], ahead[1]) : NF_RESULT_RUNNING;
  const NfGrid grid = plain->now.grid;
  NfFact blank = 0;

  while (blank < NF_CELLS && grid.digits[blank] != 0)
    blank++;
  if (result != NF_RESULT_RUNNING || blank == NF_CELLS)
    return result != NF_RESULT_RUNNING ? result : NF_RESULT_SOLVED;

  const NfFact ends[] = { blank + 1, NF_CELLS, NF_FACTS }; /* by NfBranching */
  const PlainChoice choice =
      find_tightest (plain, blank, ends[nf_strategy_get (plain->recipe, NF_CHOICE_BRANCH)], 0);

  for (int i = 0; i < choice.count; i++)
    {
      const NfCandidate guess = choice.options[falling ? choice.count - 1 - i : i];

      if (is_at_limit (plain))
        return NF_RESULT_STOPPED;
      plain->now.grid.digits[guess.cell] = guess.digit;
      plain->now.counts.guesses++;
      plain->now.guesses[plain->now.depth++] = (NfOpenGuess){ guess, plain->index + 1 };
      plain->now.tried = i;
      plain->now.untried = choice.count - 1 - i;
      emit (plain, NF_STEP_GUESS, guess, NF_NO_FACT);

      result = search (plain);
      if (result != NF_RESULT_NO_SOLUTION)
        return result;
      if (is_at_limit (plain))
        return NF_RESULT_STOPPED;
      plain->now.grid = grid;
      plain->now.depth--;
      plain->now.counts.backtracks++;
      plain->now.backtracks_at[guess.cell]++;
      emit (plain, NF_STEP_BACKTRACK, guess, plain->dead_end);
    }
  plain->dead_end = choice.fact;
  plain->exhausted = choice.count > 0;
  return NF_RESULT_NO_SOLUTION;
}

NfResult
plain_solve (const NfPuzzle *puzzle, NfStrategy strategy, guint64 max_steps, PlainStepFunc visit,
             gpointer user_data)
{
  Plain plain = {
    .puzzle = puzzle,
    .recipe = strategy,
    .max_steps = max_steps,
    .visit = visit,
    .user_data = user_data,
    .now.grid = puzzle->clues,
  };
  /* By NfSingles. */
  static const NfFact firsts[][2] = {
    { 0, 0 }, { 0, NF_CELLS }, { NF_CELLS, NF_FACTS }, { 0, NF_FACTS }
  };
  const NfFact *first = firsts[nf_strategy_get (strategy, NF_CHOICE_FIRST)];
  const NfResult result = fill_singles (&plain, first[0], first[1], 0);

  return result == NF_RESULT_RUNNING ? search (&plain) : result;
}
