#include "strategy/search.h"

#include "strategy/singles.h"

void
nf_search_init (NfSearch *search, NfStrategy strategy, const NfPosition *start)
{
  const gboolean only_guesses = nf_strategy_get (strategy, NF_CHOICE_BRANCH) == NF_BRANCH_READING
                                && nf_strategy_get (strategy, NF_CHOICE_AHEAD) == NF_AHEAD_NONE;

  *search = (NfSearch){ .method = only_guesses ? &nf_search_in_order : &nf_search_by_recipe,
                        .strategy = strategy,
                        .start = *start,
                        .result = NF_RESULT_RUNNING };

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (start->grid.digits[cell] != 0)
      nf_search_toggle (search, cell, nf_digit_bit (start->grid.digits[cell]));
    else
      search->n_blanks++;

  if (search->n_blanks == 0)
    search->result = NF_RESULT_SOLVED;
  else
    search->method->begin (search);
}

NfDepthSpan
nf_search_advance (NfSearch *search, guint64 steps)
{
  if (steps == 0 || search->result != NF_RESULT_RUNNING)
    return NF_NO_DEPTHS;
  return search->method->advance (search, steps);
}

void
nf_search_plan_guess (NfSearch *search, NfFact fact, NfDigits options, NfDeadEnd if_none)
{
  if (options == 0)
    {
      nf_search_plan_backtrack (search, fact, if_none);
      return;
    }

  const int option = nf_digits_first (
      nf_search_pick (options, nf_strategy_get (search->strategy, NF_CHOICE_DIGITS)));

  search->next = (NfSearchMove){ .kind = NF_STEP_GUESS,
                                 .pivot = fact,
                                 .placed = nf_fact_option (fact, option),
                                 .options = options };
}

void
nf_search_plan_backtrack (NfSearch *search, NfFact pivot, NfDeadEnd dead_end)
{
  search->next = (NfSearchMove){ .kind = NF_STEP_BACKTRACK, .pivot = pivot, .dead_end = dead_end };
  if (search->depth == 0)
    search->result = NF_RESULT_NO_SOLUTION;
}

static NfCandidate
placed_at (const NfSearch *search, int index)
{
  return (NfCandidate){ search->cells[index], nf_digits_first (search->placed[index]) };
}

NfGrid
nf_search_get_grid (const NfSearch *search)
{
  NfGrid grid = search->start.grid;

  for (int i = 0; i < search->n_placed; i++)
    grid.digits[search->cells[i]] = nf_digits_first (search->placed[i]);
  return grid;
}

void
nf_search_get_position (const NfSearch *search, NfPosition *position)
{
  position->grid = nf_search_get_grid (search);
  for (int cell = 0; cell < NF_CELLS; cell++)
    position->candidates.in[cell] =
        position->grid.digits[cell] == 0 ? nf_search_candidates (search, cell) : 0;
}

NfDigits
nf_search_options (const NfSearch *search, NfFact fact)
{
  if (nf_fact_is_cell (fact))
    return nf_search_candidates (search, fact);

  const NfGrid grid = nf_search_get_grid (search);
  NfDigits options = 0;

  for (int option = 1; option <= NF_SIDE; option++)
    {
      const NfCandidate place = nf_fact_option (fact, option);

      if (grid.digits[place.cell] == 0
          && nf_digits_has (nf_search_candidates (search, place.cell), place.digit))
        options |= nf_digit_bit (option);
    }
  return options;
}

static NfStep *
describe_guess (const NfSearch *search)
{
  const NfSearchMove *move = &search->next;
  const NfDigitOrder order = nf_strategy_get (search->strategy, NF_CHOICE_DIGITS);
  NfStep *step = nf_step_new (NF_STEP_GUESS, NF_TECHNIQUE_NONE);

  step->in_search = TRUE;
  step->place.in[move->placed.cell] = nf_digit_bit (move->placed.digit);
  step->choice = move->pivot;
  step->branch = nf_strategy_get (search->strategy, NF_CHOICE_BRANCH);
  step->tried = nf_search_options (search, move->pivot) & ~move->options;
  step->untried = move->options ^ nf_search_pick (move->options, order);
  return step;
}

static NfStep *
describe_backtrack (const NfSearch *search)
{
  NfStep *step = nf_step_new (NF_STEP_BACKTRACK, NF_TECHNIQUE_NONE);

  step->in_search = TRUE;
  step->pivot = search->next.pivot;
  step->dead_end = search->next.dead_end;
  for (int i = search->guess_index[search->depth - 1]; i < search->n_placed; i++)
    step->undo[step->n_undo++] = placed_at (search, i);
  return step;
}

NfStep *
nf_search_describe_next (const NfSearch *search)
{
  const NfSearchMove *move = &search->next;

  g_assert (search->result == NF_RESULT_RUNNING);
  if (move->kind == NF_STEP_GUESS)
    return describe_guess (search);
  if (move->kind == NF_STEP_BACKTRACK)
    return describe_backtrack (search);

  NfStep *single = nf_single_to_step ((NfSingle){ move->placed, move->pivot });

  single->is_provisional = search->depth > 0;
  return single;
}

void
nf_search_get_guesses (const NfSearch *search, NfOpenGuess guesses[NF_CELLS])
{
  for (int depth = 0; depth < search->depth; depth++)
    guesses[depth] =
        (NfOpenGuess){ placed_at (search, search->guess_index[depth]), search->guess_step[depth] };
}

void
nf_search_date_digits (const NfSearch *search, guint64 offset, guint64 steps[NF_CELLS])
{
  guint64 step = 0;

  /* The deductions under a guess follow it one step after another. */
  for (int i = 0, depth = 0; i < search->n_placed; i++)
    {
      const gboolean is_guess = depth < search->depth && i == search->guess_index[depth];

      step = is_guess ? search->guess_step[depth++] : step + 1;
      steps[search->cells[i]] = offset + step;
    }
}
