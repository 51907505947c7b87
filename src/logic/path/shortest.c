#include "logic/path/shortest.h"

#include "logic/path/easiest.h"
#include "logic/path/key-step.h"

enum
{
  /* Shortening changes the boards, and simplifying the steps, so each may make work for the other.
   */
  MAX_ROUNDS = 4
};

/* Goes through a path, and takes each step in its simplest form. */
typedef struct
{
  const NfLogicContext *context;
  const NfRatedSteps *rated;
  NfBitboard board;
  GArray *taken; /* of NfKeyStep */
  gboolean has_changed;
} PathWalk;

/* Places the singles of up to @difficulty first. */
static gboolean
has_arrived (PathWalk *walk, int difficulty)
{
  nf_bitboard_place_singles (&walk->board, &walk->context->options, difficulty);
  return nf_context_needs_only_singles (walk->context, &walk->board);
}

/* A simpler step may eliminate more, so a later @key may no longer apply. It is then passed over.
 */
static void
take_simplest_form (PathWalk *walk, const NfKeyStep *key, int singles)
{
  if (has_arrived (walk, singles) || !nf_key_step_applies (key, &walk->board))
    return;

  g_autoptr (NfStep) step =
      nf_key_step_restate (key, walk->context, &walk->board, walk->rated->rating.difficulty);

  if (step == NULL)
    return;

  g_autoptr (NfStep) simplest = nf_key_step_is_simplest_on (key, &walk->board)
                                    ? nf_step_ref (step)
                                    : nf_find_simplest_form (walk->context, &walk->board, step);
  NfKeyStep taken;

  nf_key_step_init (&taken, simplest, &walk->board, singles);
  taken.is_simplest = TRUE;
  nf_key_steps_append (walk->taken, &taken);
  nf_key_step_apply (&taken, &walk->board);
  walk->has_changed |= simplest != step;
}

/* (transfer full) (nullable): key steps within the rating that lead on from the walk's board. */
static GArray *
find_way_on (const PathWalk *walk)
{
  NfLogicContext onward = *walk->context;

  onward.start = nf_bitboard_position (&walk->board);
  onward.progress = NULL;

  GArray *planned = nf_plan (&onward, walk->rated);

  if (planned != NULL)
    return planned;

  onward.options.max_difficulty = walk->rated->rating.difficulty;

  g_auto (NfRatedSteps) rated = nf_rate (&onward);

  return rated.key_steps->len > 0 ? g_steal_pointer (&rated.key_steps) : NULL;
}

/* FALSE if there is no way to the end within the rating. */
static gboolean
walk_along (PathWalk *walk, const GArray *key_steps)
{
  const int difficulty = walk->rated->rating.difficulty;

  nf_bitboard_init (&walk->board, &walk->context->start);
  for (guint i = 0; i < key_steps->len; i++)
    {
      const NfKeyStep *key = &g_array_index (key_steps, NfKeyStep, i);

      take_simplest_form (walk, key, key->singles);
    }

  while (!has_arrived (walk, difficulty))
    {
      g_autoptr (GArray) onward = find_way_on (walk);
      const guint n_taken = walk->taken->len;

      for (guint i = 0; onward != NULL && i < onward->len; i++)
        take_simplest_form (walk, &g_array_index (onward, NfKeyStep, i), difficulty);
      if (walk->taken->len == n_taken)
        return FALSE;
    }
  return TRUE;
}

/* (transfer full) (nullable): the steps that people see, from @key_steps. */
static GPtrArray *
polish (GArray *key_steps, const NfLogicContext *context, const NfRatedSteps *rated)
{
  g_autoptr (GArray) polished = NULL;

  for (int round = 0; round < MAX_ROUNDS; round++)
    {
      g_autoptr (GArray) shortened =
          nf_key_steps_shorten (polished != NULL ? polished : key_steps, context, rated->rating);
      g_autoptr (GArray) taken = nf_key_steps_new ();
      PathWalk walk = { .context = context, .rated = rated, .taken = taken };

      if (shortened == NULL || !walk_along (&walk, shortened))
        break;

      g_clear_pointer (&polished, g_array_unref);
      polished = g_steal_pointer (&taken);
      if (!walk.has_changed)
        break;
    }
  return polished != NULL ? nf_key_steps_replay (polished, context, rated->rating.difficulty)
                          : NULL;
}

/* (transfer full) (nullable) */
static GPtrArray *
plan_and_polish (const NfLogicContext *context, const NfRatedSteps *rated)
{
  g_autoptr (GArray) planned = nf_plan (context, rated);

  return planned != NULL ? polish (planned, context, rated) : NULL;
}

/* Rating by nested nets takes most of the time for the hardest puzzles, and big patterns spare most
 * of their paths any. So @rated first goes only as far as the other techniques reach, and the rest
 * waits until a path turns out to need it. (transfer full) (nullable): a path that does not. */
static GPtrArray *
rate_or_avoid_nested_nets (const NfLogicContext *context, NfRatedSteps *rated)
{
  const NfTechnique nested = NF_TECHNIQUE_NESTED_FORCING_NET;
  const int below_nested = nf_technique_info (nested)->lowest_difficulty - 1;
  NfLogicContext plain = *context;

  plain.options.max_difficulty = MIN (plain.options.max_difficulty, below_nested);
  *rated = nf_rate (&plain);
  if (rated->end != NF_PATH_STUCK)
    return NULL;

  const NfRatedSteps at_least = { .rating = { below_nested, nested },
                                  .key_steps = rated->key_steps };
  GPtrArray *steps = NULL;

  plain.progress = NULL;
  if (nf_logic_options_allow (&context->options, nested, below_nested + 1))
    steps = plan_and_polish (&plain, &at_least);
  if (steps == NULL)
    nf_rate_further (rated, context);
  return steps;
}

GPtrArray *
nf_find_shortest_steps (const NfLogicContext *context)
{
  g_auto (NfRatedSteps) rated = { 0 };
  GPtrArray *steps = rate_or_avoid_nested_nets (context, &rated);

  /* Short of the end, there is no telling which steps lead nowhere. */
  if (rated.end != NF_PATH_STUCK && rated.end != NF_PATH_STOPPED)
    {
      steps = plan_and_polish (context, &rated);
      if (steps == NULL)
        steps = polish (rated.key_steps, context, &rated);
    }
  if (steps != NULL)
    return steps;

  NfLogicContext unreported = *context;

  unreported.progress = NULL;
  steps = nf_take_easiest_steps (&unreported);
  if (!g_cancellable_is_cancelled (context->cancellable))
    return steps;

  g_ptr_array_unref (steps);
  return nf_key_steps_replay (rated.key_steps, context, rated.rating.difficulty);
}
