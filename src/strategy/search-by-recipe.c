/* The search of any recipe: it looks ahead, then picks a fact, and tries its options in turn. */
#include "strategy/search.h"
#include "strategy/singles.h"

/* Each of these finds the first, or NF_NO_FACT. */

static NfFact
find_cell_without_candidate (const NfPosition *position)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if ((position->candidates.in[cell] | position->grid.digits[cell]) == 0)
      return nf_fact_for_cell (cell);
  return NF_NO_FACT;
}

static NfFact
find_digit_without_place (const NfSearch *search, const NfPlaceTally *tally)
{
  for (int unit = 0; unit < NF_UNITS; unit++)
    {
      const NfDigits homeless = NF_ALL_DIGITS & ~(tally->some[unit] | search->used[unit]);

      if (homeless != 0)
        return nf_fact_for_unit (unit, nf_digits_first (homeless));
    }
  return NF_NO_FACT;
}

/* The first of the empty cells with the fewest candidates, or else with no more than @enough. */
static int
find_tightest_cell (const NfPosition *position, int enough)
{
  int tightest = NF_NO_CELL;
  int fewest = NF_SIDE + 1;

  for (int cell = 0; cell < NF_CELLS && fewest > enough; cell++)
    if (position->grid.digits[cell] == 0
        && nf_digits_count (position->candidates.in[cell]) < fewest)
      {
        tightest = cell;
        fewest = nf_digits_count (position->candidates.in[cell]);
      }
  return tightest;
}

/* The first digit in a unit with the fewest places, if those are fewer than @cell's candidates. */
static NfFact
find_tightest_fact (const NfSearch *search, const NfPosition *position, int cell)
{
  NfFact tightest = nf_fact_for_cell (cell);
  int fewest = nf_digits_count (position->candidates.in[cell]);
  NfCandidate places[NF_SIDE];
  NfPlaceTally tally;

  nf_place_tally_init (&tally, &position->candidates);
  for (int unit = 0; unit < NF_UNITS && fewest > 0; unit++)
    {
      /* The tally tells which digits are worth counting. */
      const NfDigits hopeless = fewest == 1   ? tally.some[unit]
                                : fewest == 2 ? tally.several[unit]
                                              : 0;

      NF_FOR_EACH_DIGIT (digit, NF_ALL_DIGITS & ~(search->used[unit] | hopeless))
        {
          const int count = nf_fact_options (nf_fact_for_unit (unit, digit), position, places);

          if (count < fewest)
            {
              tightest = nf_fact_for_unit (unit, digit);
              fewest = count;
            }
        }
    }
  return tightest;
}

/* Plans the backtrack or the single that @ahead finds, if there is one. */
static gboolean
look_ahead (NfSearch *search, const NfPosition *position, NfAhead ahead)
{
  NfFact dead_end = find_cell_without_candidate (position);
  NfPlaceTally tally;
  NfSingle single;

  if (dead_end == NF_NO_FACT && ahead == NF_AHEAD_SINGLES)
    {
      nf_place_tally_init (&tally, &position->candidates);
      dead_end = find_digit_without_place (search, &tally);
    }

  if (dead_end != NF_NO_FACT)
    nf_search_plan_backtrack (search, dead_end, NF_DEAD_END_NO_OPTION);
  else if ((ahead >= NF_AHEAD_NAKED && nf_first_naked_single (&position->candidates, &single))
           || (ahead == NF_AHEAD_SINGLES
               && nf_first_hidden_single (&position->candidates, &tally, &single)))
    search->next =
        (NfSearchMove){ .kind = NF_STEP_DEDUCTION, .pivot = single.fact, .placed = single.placed };
  else
    return FALSE;
  return TRUE;
}

static void
plan_next (NfSearch *search, const NfPosition *position)
{
  const NfAhead ahead = nf_strategy_get (search->strategy, NF_CHOICE_AHEAD);
  const NfBranching branch = nf_strategy_get (search->strategy, NF_CHOICE_BRANCH);

  if (ahead != NF_AHEAD_NONE && look_ahead (search, position, ahead))
    return;

  /* Looking ahead has left no cell with fewer candidates than this. */
  const int least = ahead >= NF_AHEAD_NAKED ? 2 : ahead == NF_AHEAD_CHECK;
  const int cell = find_tightest_cell (position, branch == NF_BRANCH_READING ? NF_SIDE : least);
  const NfFact fact = branch == NF_BRANCH_COVER ? find_tightest_fact (search, position, cell)
                                                : nf_fact_for_cell (cell);

  nf_search_plan_guess (search, fact, nf_search_options (search, fact), NF_DEAD_END_NO_OPTION);
}

static void
place (NfSearch *search, NfPosition *position)
{
  const NfSearchMove move = search->next;
  const NfDigits digit = nf_digit_bit (move.placed.digit);

  if (move.kind == NF_STEP_GUESS)
    {
      const NfDigitOrder order = nf_strategy_get (search->strategy, NF_CHOICE_DIGITS);

      search->guess_index[search->depth] = search->n_placed;
      search->choices[search->depth] = move.pivot;
      search->untried[search->depth] = move.options ^ nf_search_pick (move.options, order);
      search->guess_step[search->depth] = search->steps;
      search->depth++;
      search->counts.guesses++;
    }
  else
    search->counts.deductions++;

  search->cells[search->n_placed] = move.placed.cell;
  search->placed[search->n_placed++] = digit;
  nf_search_toggle (search, move.placed.cell, digit);
  nf_position_place (position, move.placed.cell, move.placed.digit);

  if (search->n_placed == search->n_blanks)
    search->result = NF_RESULT_SOLVED;
  else
    plan_next (search, position);
}

static void
backtrack (NfSearch *search, NfPosition *position)
{
  const int first = search->guess_index[--search->depth];
  const int cell = search->cells[first];

  for (int i = first; i < search->n_placed; i++)
    nf_search_toggle (search, search->cells[i], search->placed[i]);
  search->n_placed = first;
  search->counts.backtracks++;
  search->backtracks_at[cell]++;

  nf_search_plan_guess (search, search->choices[search->depth], search->untried[search->depth],
                        NF_DEAD_END_EXHAUSTED);
  /* A further backtrack has no use for the position. */
  if (search->next.kind == NF_STEP_GUESS)
    nf_search_get_position (search, position);
}

static void
begin (NfSearch *search)
{
  plan_next (search, &search->start);
}

static NfDepthSpan
advance (NfSearch *search, guint64 steps)
{
  NfDepthSpan span = NF_NO_DEPTHS;
  NfPosition position;

  nf_search_get_position (search, &position);
  for (; steps > 0 && search->result == NF_RESULT_RUNNING; steps--)
    {
      search->steps++;
      if (search->next.kind == NF_STEP_BACKTRACK)
        backtrack (search, &position);
      else
        place (search, &position);
      span = nf_depth_span_join (span, (NfDepthSpan){ search->depth, search->depth });
    }
  return span;
}

const NfSearchMethod nf_search_by_recipe = { begin, advance, 6000 };
