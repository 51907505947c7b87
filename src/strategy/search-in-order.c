/* Plain backtracking. Every placed digit is a guess, and the guess at each depth is always in the
 * same cell, so the cells are listed once and the loop keeps to a few registers. */
#include "strategy/search.h"

static void
begin (NfSearch *search)
{
  int depth = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (search->start.grid.digits[cell] == 0)
      {
        search->cells[depth] = cell;
        search->guess_index[depth] = depth;
        depth++;
      }
  nf_search_plan_guess (search, search->cells[0], nf_search_candidates (search, search->cells[0]),
                        NF_DEAD_END_NO_OPTION);
}

/* Brings the rest of the state into line with where the loop stopped. */
static void
settle (NfSearch *search, guint64 steps, int depth, NfDigits options)
{
  const int cell = search->cells[depth];

  search->steps = steps;
  search->depth = search->n_placed = depth;
  search->counts.backtracks = (steps - depth) / 2;
  search->counts.guesses = search->counts.backtracks + depth;

  if (depth == search->n_blanks)
    search->result = NF_RESULT_SOLVED;
  else
    nf_search_plan_guess (search, cell, options,
                          nf_search_candidates (search, cell) == 0 ? NF_DEAD_END_NO_OPTION
                                                                   : NF_DEAD_END_EXHAUSTED);
}

G_ALWAYS_INLINE static inline NfDepthSpan
advance_in (NfSearch *search, guint64 steps, NfDigitOrder order)
{
  const guint64 last = search->steps + MIN (steps, G_MAXUINT64 - search->steps);
  const gsize n_blanks = search->n_blanks;
  guint64 step = search->steps;
  gsize depth = search->depth;
  gsize lowest = G_MAXUINT8;
  gsize highest = 0;
  guint options = search->next.options; /* that are left for the cell at @depth */

  do
    {
      if (options != 0)
        {
          const guint digit = nf_search_pick (options, order);

          search->placed[depth] = digit;
          search->untried[depth] = options ^ digit;
          search->guess_step[depth] = step + 1;
          nf_search_toggle (search, search->cells[depth], digit);
          depth++;
          options = nf_search_candidates (search, search->cells[depth]);
        }
      else if (depth > 0)
        {
          depth--;
          options = search->untried[depth];
          search->backtracks_at[search->cells[depth]]++;
          nf_search_toggle (search, search->cells[depth], search->placed[depth]);
        }
      else
        break;

      lowest = MIN (lowest, depth);
      highest = MAX (highest, depth);
    }
  while (++step != last && depth != n_blanks);

  settle (search, step, (int) depth, options);
  return (NfDepthSpan){ lowest, highest };
}

/* Each order has its own copy of the loop, so that no step has to ask. */
static NfDepthSpan
advance (NfSearch *search, guint64 steps)
{
  if (nf_strategy_get (search->strategy, NF_CHOICE_DIGITS) == NF_DIGITS_RISING)
    return advance_in (search, steps, NF_DIGITS_RISING);
  return advance_in (search, steps, NF_DIGITS_FALLING);
}

const NfSearchMethod nf_search_in_order = { begin, advance, 150000 };
