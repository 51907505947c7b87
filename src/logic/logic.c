#include "logic/logic.h"

#include "engine/engine.h"
#include "logic/difficulty.h"
#include "logic/nets/net.h"
#include "logic/path/easiest.h"
#include "logic/path/key-step.h"
#include "logic/path/rate.h"
#include "logic/path/shortest.h"

/* Adds to @steps those from the start of @context, and sets @position to where they lead. */
static NfPathEnd
reason (const NfLogicContext *context, GPtrArray *steps, NfPosition *position)
{
  GPtrArray *found = context->options.order == NF_PATH_EASIEST_FIRST
                         ? nf_take_easiest_steps (context)
                         : nf_find_shortest_steps (context);
  NfBitboard board;

  for (guint i = 0; i < found->len; i++)
    nf_step_apply (found->pdata[i], position);
  g_ptr_array_extend_and_steal (steps, found);
  nf_bitboard_init (&board, position);
  return nf_context_end_at (context, &board);
}

/* Takes @steps, which end in @position. */
static NfPath *
end_path (NfLogicContext *context, NfPathEnd end, GPtrArray *steps, const NfPosition *position)
{
  NfPath *path = nf_path_new (end, steps);

  if (end == NF_PATH_STUCK)
    {
      context->options = nf_logic_default_options;

      g_autoptr (NfStep) step = nf_find_easiest_step (context, position);

      if (step != NULL)
        path->would_help = step->technique;
      else
        path->end = NF_PATH_STOPPED;
    }
  return path;
}

/* (transfer full): the lowest digit of the first cell with the fewest candidates. Every candidate
 * of @position is in a solution. */
static NfStep *
new_guess (const NfPosition *position)
{
  const NfDigits *candidates = position->candidates.in;
  NfStep *step = nf_step_new (NF_STEP_GUESS, NF_TECHNIQUE_NONE);
  int best = nf_cells_first (nf_candidates_cells (&position->candidates));

  NF_FOR_EACH_CELL (cell, nf_candidates_cells (&position->candidates))
    if (nf_digits_count (candidates[cell]) < nf_digits_count (candidates[best]))
      best = cell;
  step->pivot = nf_fact_for_cell (best);
  step->place.in[best] = nf_digit_bit (nf_digits_first (candidates[best]));
  step->untried = candidates[best] & ~step->place.in[best];
  return step;
}

NfPath *
nf_logic_solve (const NfPuzzle *puzzle, const GPtrArray *opening, const NfLogicOptions *options,
                NfLogicProgressFunc progress, gpointer user_data, GCancellable *cancellable)
{
  GPtrArray *steps = nf_step_array_new ();
  NfLogicContext context;
  NfPosition position;

  if (nf_grid_has_clash (&puzzle->clues))
    return nf_path_new (NF_PATH_NO_SOLUTION, steps);

  nf_position_init (&position, puzzle);
  if (!nf_context_init (&context, &position, options, cancellable))
    return nf_path_new (NF_PATH_STOPPED, steps);

  context.progress = progress;
  context.progress_data = user_data;
  for (guint i = 0; opening != NULL && i < opening->len; i++)
    {
      NfStep *step = opening->pdata[i];

      g_ptr_array_add (steps, nf_step_ref (step));
      if (step->kind == NF_STEP_CONTRADICTION)
        return nf_path_new (NF_PATH_NO_SOLUTION, steps);
      nf_step_apply (step, &position);
    }

  while (TRUE)
    {
      const NfPathEnd end = steps->len == 0 || nf_context_move (&context, &position)
                                ? reason (&context, steps, &position)
                                : NF_PATH_STOPPED;

      if (end != NF_PATH_OPEN)
        return end_path (&context, end, steps, &position);

      NfStep *guess = new_guess (&position);

      g_ptr_array_add (steps, guess);
      nf_step_apply (guess, &position);
      /* How much work is left depends on the guesses, so there is no share to report. */
      context.progress = NULL;
    }
}

NfPathEnd
nf_logic_advance (NfPosition *position, const NfLogicOptions *options, NfRating *rating,
                  GCancellable *cancellable)
{
  NfLogicContext context;

  *rating = NF_NO_RATING;
  if (nf_grid_has_clash (&position->grid))
    return NF_PATH_NO_SOLUTION;
  if (!nf_context_init (&context, position, options, cancellable))
    return NF_PATH_STOPPED;

  g_auto (NfRatedSteps) rated = nf_rate (&context);

  *position = nf_bitboard_position (&rated.board);
  *rating = rated.rating;
  return rated.end;
}

NfPathEnd
nf_logic_rate (const NfPuzzle *puzzle, const NfLogicOptions *options, NfRating *rating,
               GCancellable *cancellable)
{
  NfPosition position;

  nf_position_init (&position, puzzle);
  return nf_logic_advance (&position, options, rating, cancellable);
}

gboolean
nf_logic_yields_to_chains (const NfPosition *position, int max_difficulty)
{
  const NfLogicOptions options = {
    .techniques = nf_family_techniques (NF_FAMILY_SINGLES)
                  | nf_family_techniques (NF_FAMILY_INTERSECTIONS)
                  | nf_family_techniques (NF_FAMILY_CHAINS),
    .max_difficulty = max_difficulty,
  };
  g_auto (NfRatedSteps) rated = { .rating = { max_difficulty, NF_TECHNIQUE_GROUPED_AIC },
                                  .key_steps = nf_key_steps_new () };
  NfLogicContext context;

  nf_context_init (&context, position, &options, NULL);
  nf_bitboard_init (&rated.board, position);
  nf_rate_further (&rated, &context);
  return rated.end == NF_PATH_SOLVED;
}

int
nf_logic_sift (NfPosition *position, int rounds)
{
  NfBitboard board;
  int work = 0;

  nf_bitboard_init (&board, position);
  while (TRUE)
    {
      nf_bitboard_place_singles (&board, &nf_logic_default_options, G_MAXINT);
      *position = nf_bitboard_position (&board);
      work += nf_candidate_bits_count (&board.places);
      if (rounds == 0 || nf_cells_is_empty (board.empty))
        return work;

      g_autoptr (NfNet) net = nf_net_new (position);
      const NfCandidateSet failing = nf_net_filter (net, &net->root, &position->candidates, rounds);
      const NfCandidateBits eliminate = nf_candidate_bits_from_set (&failing);

      if (!nf_candidate_bits_overlap (&eliminate, &board.places))
        return work;
      nf_bitboard_eliminate (&board, &eliminate);
    }
}

NfStep *
nf_logic_find_easiest (const NfPosition *position, const NfLogicOptions *options,
                       GCancellable *cancellable)
{
  NfLogicContext context;

  if (nf_grid_has_clash (&position->grid)
      || !nf_context_init (&context, position, options, cancellable))
    return NULL;
  return nf_find_easiest_step (&context, position);
}

gboolean
nf_logic_find_level (const NfPuzzle *puzzle, NfLevel *level)
{
  NfLogicOptions options = nf_logic_default_options;
  NfRating rating;

  if (nf_engine_solve (puzzle).count != 1)
    return FALSE;
  options.max_difficulty = NF_LEAST_EXTREME - 1;
  *level = nf_logic_rate (puzzle, &options, &rating, NULL) == NF_PATH_SOLVED
               ? nf_level_for_difficulty (rating.difficulty)
               : NF_LEVEL_EXTREME;
  return TRUE;
}
