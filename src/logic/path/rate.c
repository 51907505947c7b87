/* The rating only rises when nothing within it applies, and then to the easiest step there is.
 * Steps within the rating cannot raise it, so they are taken many at a time. */
#include "logic/path/rate.h"

#include "logic/difficulty.h"
#include "logic/path/easiest.h"
#include "logic/path/key-step.h"

static void
take_steps (NfRatedSteps *rated, const NfLogicContext *context, NfBitboard *board,
            const GPtrArray *steps)
{
  const NfBitboard origin = *board;
  gboolean moved = FALSE;

  for (guint i = 0; i < steps->len && !board->contradicted; i++)
    {
      NfStep *step = steps->pdata[i];
      NfKeyStep key;

      if (nf_step_is_single (step) || nf_rating_compare (nf_step_rating (step), rated->rating) > 0
          || (moved && step->difficulty < NF_DIFFICULTY_INDIRECT))
        continue;

      nf_key_step_init (&key, step, &origin, rated->rating.difficulty);
      if (!nf_key_step_applies (&key, board))
        continue;

      nf_key_steps_append (rated->key_steps, &key);
      nf_key_step_apply (&key, board);
      nf_bitboard_place_singles (board, &context->options, rated->rating.difficulty);
      moved = TRUE;
    }
}

static NfTechniqueSet
techniques_to_try (const NfLogicContext *context, const NfBitboard *board, NfRating rating)
{
  const NfTechniqueSet singles = nf_family_techniques (NF_FAMILY_SINGLES);
  const NfTechniqueSet unrated = nf_family_techniques (NF_FAMILY_BIG_PATTERNS);

  return (rating.difficulty < NF_DIFFICULTY_NAKED_SINGLE ? singles : 0)
         | (nf_context_needs_only_singles (context, board) ? 0 : ~singles & ~unrated);
}

/* FALSE when there is nothing more to find. */
static gboolean
advance (NfRatedSteps *rated, const NfLogicContext *context, NfBitboard *board)
{
  const NfPosition position = nf_bitboard_position (board);
  g_auto (NfFinder) finder;

  nf_context_init_finder (context, &position, &finder);

  const NfStep *easiest = nf_find_within_or_easiest (
      &finder, rated->rating, techniques_to_try (context, board, rated->rating));

  if (easiest == NULL || g_cancellable_is_cancelled (context->cancellable))
    return FALSE;

  if (nf_rating_compare (nf_step_rating (easiest), rated->rating) > 0)
    rated->rating = nf_step_rating (easiest);
  take_steps (rated, context, board, finder.found);
  nf_bitboard_place_singles (board, &context->options, rated->rating.difficulty);
  return TRUE;
}

void
nf_rate_further (NfRatedSteps *rated, const NfLogicContext *context)
{
  while (!rated->board.contradicted && advance (rated, context, &rated->board))
    nf_context_report (context, rated->key_steps->len, &rated->board, 0, NF_RATING_SHARE);
  rated->end = nf_context_end_at (context, &rated->board);
}

NfRatedSteps
nf_rate (const NfLogicContext *context)
{
  NfRatedSteps rated = { .rating = NF_NO_RATING, .key_steps = nf_key_steps_new () };

  nf_bitboard_init (&rated.board, &context->start);
  nf_bitboard_place_singles (&rated.board, &context->options, rated.rating.difficulty);
  nf_rate_further (&rated, context);
  return rated;
}

void
nf_rated_steps_clear (NfRatedSteps *rated)
{
  g_clear_pointer (&rated->key_steps, g_array_unref);
}
