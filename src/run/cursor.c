#include "run/cursor.h"

#include "core/proof.h"

#include <string.h>

void
nf_cursor_init (NfCursor *cursor, const NfPuzzle *puzzle, const GPtrArray *presolve)
{
  *cursor = (NfCursor){ .presolve = presolve };
  nf_position_init (&cursor->frame.after, puzzle);
  cursor->frame.before = cursor->frame.after;
  cursor->first_candidates = cursor->frame.after.candidates;

  for (guint i = 0; i < presolve->len; i++)
    {
      const NfStep *step = g_ptr_array_index (presolve, i);

      cursor->presolve_deductions += step->kind == NF_STEP_DEDUCTION;
      if (step->in_search)
        cursor->filled_at[nf_step_placed (step).cell] = i + 1;
    }
}

void
nf_cursor_clear (NfCursor *cursor)
{
  nf_frame_clear (&cursor->frame);
}

void
nf_cursor_skip_presolve (NfCursor *cursor, guint64 index)
{
  NfFrame *frame = &cursor->frame;

  for (; frame->index < index; frame->index++)
    {
      const NfStep *step = g_ptr_array_index (cursor->presolve, frame->index);

      if (step->kind == NF_STEP_GUESS)
        {
          frame->counts.guesses++;
          frame->guesses[frame->depth++] = (NfOpenGuess){
            .placed = nf_step_placed (step),
            .step = frame->index + 1,
          };
        }
      nf_step_apply (step, &frame->after);
      frame->counts.deductions += step->kind == NF_STEP_DEDUCTION;
    }
}

void
nf_cursor_skip_to_search (NfCursor *cursor)
{
  cursor->frame.index = cursor->presolve->len + cursor->search.steps;
  nf_search_get_position (&cursor->search, &cursor->frame.after);
}

/* The filled cell that was first to rule @option out, or NF_NO_CELL. */
static int
find_blocker (const NfCursor *cursor, NfCandidate option)
{
  const NfGrid *grid = &cursor->frame.before.grid;
  int first = grid->digits[option.cell] != 0 ? option.cell : NF_NO_CELL;

  NF_FOR_EACH_CELL (peer, nf_peer_sets[option.cell])
    if (grid->digits[peer] == option.digit
        && (first == NF_NO_CELL || cursor->filled_at[peer] < cursor->filled_at[first]))
      first = peer;
  return first;
}

/* The search has not yet taken anything back for @fact, which has no option. */
static NfCause
find_cause (NfCursor *cursor, NfFact fact)
{
  const NfSearch *search = &cursor->search;
  NfOpenGuess guesses[NF_CELLS];
  NfCause cause = { 0 };

  nf_search_date_digits (search, cursor->presolve->len, cursor->filled_at);
  for (int i = 1; i <= NF_SIDE; i++)
    {
      const NfCandidate option = nf_fact_option (fact, i);
      const int blocker = find_blocker (cursor, option);

      /* Pencil marks may have left it out from the start, and a clue in its own cell needs no
       * pointing at. */
      if (blocker == NF_NO_CELL
          || (!nf_digits_has (cursor->first_candidates.in[option.cell], option.digit)
              && (blocker == option.cell || cursor->filled_at[blocker] != 0)))
        continue;
      nf_cells_add (&cause.blockers, blocker);
      if (cursor->filled_at[blocker] > cause.since)
        {
          cause.since = cursor->filled_at[blocker];
          cause.culprit = (NfCandidate){ blocker, cursor->frame.before.grid.digits[blocker] };
        }
    }

  nf_search_get_guesses (search, guesses);
  for (int i = 0; i < search->depth && cursor->presolve->len + guesses[i].step <= cause.since; i++)
    cause.guess = guesses[i].placed;
  return cause;
}

static void
step_in_search (NfCursor *cursor)
{
  NfFrame *frame = &cursor->frame;
  NfSearch *search = &cursor->search;

  frame->step = nf_search_describe_next (search);
  if (frame->step->kind == NF_STEP_BACKTRACK && frame->step->dead_end == NF_DEAD_END_NO_OPTION)
    frame->step->cause = find_cause (cursor, frame->step->pivot);
  nf_search_advance (search, 1);
  nf_cursor_skip_to_search (cursor);

  frame->counts = search->counts;
  frame->counts.deductions += cursor->presolve_deductions;
  frame->depth = search->depth;
  nf_search_get_guesses (search, frame->guesses);
  for (int i = 0; i < frame->depth; i++)
    frame->guesses[i].step += cursor->presolve->len;
  frame->provisional = NF_NO_CELLS;
  for (int i = search->guess_index[0]; search->depth > 0 && i < search->n_placed; i++)
    nf_cells_add (&frame->provisional, search->cells[i]);
  memcpy (frame->backtracks_at, search->backtracks_at, sizeof frame->backtracks_at);
}

void
nf_cursor_step (NfCursor *cursor)
{
  NfFrame *frame = &cursor->frame;

  nf_frame_clear (frame);
  frame->before = frame->after;
  if (frame->index >= cursor->presolve->len)
    step_in_search (cursor);
  else
    {
      frame->step = nf_step_ref (g_ptr_array_index (cursor->presolve, frame->index));
      nf_cursor_skip_presolve (cursor, frame->index + 1);
    }
}
