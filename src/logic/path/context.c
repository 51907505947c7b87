#include "logic/path/context.h"

#include "engine/engine.h"

/* Starts @context from @position, of whose candidates only the @possible are in a solution. */
static void
set_start (NfLogicContext *context, const NfPosition *position, const NfCandidateSet *possible)
{
  NfCandidateSet suspects;

  for (int cell = 0; cell < NF_CELLS; cell++)
    suspects.in[cell] = position->candidates.in[cell] & ~possible->in[cell];
  context->start = *position;
  context->suspects = nf_candidate_bits_from_set (&suspects);
}

gboolean
nf_context_init (NfLogicContext *context, const NfPosition *start, const NfLogicOptions *options,
                 GCancellable *cancellable)
{
  NfPosition positions[2] = { *start };
  NfSolutions solutions[2];
  NfCandidateSet possible = { 0 };

  nf_position_init_from_grid (&positions[1], &start->grid);

  const gsize n_positions =
      memcmp (&positions[0].candidates, &positions[1].candidates, sizeof start->candidates) == 0
          ? 1
          : 2;

  if (!nf_engine_count (positions, n_positions, 2, solutions, cancellable)
      || (solutions[0].count > 1 && !nf_engine_find_possible (start, &possible, cancellable)))
    return FALSE;

  for (int cell = 0; cell < NF_CELLS && solutions[0].count == 1; cell++)
    possible.in[cell] = nf_digit_bit (solutions[0].solution.digits[cell]);
  *context = (NfLogicContext){
    .solvable = solutions[0].count > 0,
    /* Marks alone may leave one solution, or none; a deadly pattern is then no proof. */
    .unique = solutions[0].count == 1 && solutions[n_positions - 1].count == 1,
    .options = options != NULL ? *options : nf_logic_default_options,
    .cancellable = cancellable,
  };
  set_start (context, start, &possible);
  return TRUE;
}

gboolean
nf_context_move (NfLogicContext *context, const NfPosition *position)
{
  NfCandidateSet possible = { 0 };

  if (context->solvable && !nf_engine_find_possible (position, &possible, context->cancellable))
    return FALSE;
  set_start (context, position, &possible);
  return TRUE;
}

void
nf_context_report (const NfLogicContext *context, guint n_key_steps, const NfBitboard *board,
                   double from, double to)
{
  if (context->progress == NULL)
    return;

  const int singles = NF_CELLS - nf_cells_count (board->empty)
                      - nf_cells_count (nf_grid_filled_cells (&context->start.grid));
  int left = 0;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    left += nf_cells_count (nf_cells_and (board->places.of[digit], context->suspects.of[digit]));
  context->progress (
      n_key_steps + singles,
      to - (to - from) * left / MAX (nf_candidate_bits_count (&context->suspects), 1),
      context->progress_data);
}

gboolean
nf_context_needs_only_singles (const NfLogicContext *context, const NfBitboard *board)
{
  return context->solvable ? !nf_candidate_bits_overlap (&board->places, &context->suspects)
                           : board->contradicted;
}

NfPathEnd
nf_context_end_at (const NfLogicContext *context, const NfBitboard *board)
{
  NfBitboard after = *board;

  if (g_cancellable_is_cancelled (context->cancellable))
    return NF_PATH_STOPPED;
  if (nf_cells_is_empty (board->empty))
    return NF_PATH_SOLVED;

  /* With no single to place, this only looks for a fact without an option. */
  nf_bitboard_place_singles (&after, &context->options, 0);
  if (after.contradicted)
    return NF_PATH_NO_SOLUTION;
  if (!nf_context_needs_only_singles (context, board))
    return NF_PATH_STUCK;

  nf_bitboard_place_singles (&after, &nf_logic_default_options, G_MAXINT);
  return nf_cells_equal (after.empty, board->empty) ? NF_PATH_OPEN : NF_PATH_STUCK;
}

void
nf_context_init_finder (const NfLogicContext *context, const NfPosition *position, NfFinder *finder)
{
  NfCandidateBits suspects = { 0 };

  nf_finder_init (finder, position, context->unique);
  nf_finder_set_options (finder, &context->options);
  for (int digit = 1; digit <= NF_SIDE; digit++)
    suspects.of[digit] = nf_cells_and (context->suspects.of[digit], finder->places[digit]);
  finder->suspects = nf_candidate_bits_to_set (&suspects);
  finder->cancellable = context->cancellable;
}
