/* The planner looks at every step within the rating, plays out the singles that would follow it,
 * and takes the one that leaves least to do. */
#include "logic/big/big.h"
#include "logic/chains/chains.h"
#include "logic/difficulty.h"
#include "logic/finder.h"
#include "logic/path/key-step.h"
#include "logic/path/shortest.h"

enum
{
  /* What a choice costs. Candidates that are left weigh most, but cells with two are what chains
   * are made of; the rest only breaks ties, in favour of what is easier to follow. */
  COST_PER_CANDIDATE = 100,
  CREDIT_PER_PAIR = 100,
  COST_PER_FACT_OR_LINK = 2,
  COST_OF_FINISHING = -100000,
  TYPICAL_NET_SIZE = 10,
  TYPICAL_BIG_PATTERN_SIZE = 12,

  /* From this rating on, every short chain without a set is within it. */
  ANY_CHAIN_DIFFICULTY = 77,
  TARGETS_AT_ONCE = 20,
  /* Where there is another step to take, only so many are worth the search for a net. */
  PROMISING_TARGETS = 40,
  /* One elimination seldom makes a net appear, so a target is tried once in so many steps. */
  STEPS_PER_TRY = 2
};

typedef struct
{
  const NfLogicContext *context;
  NfRating rating;
  const GArray *rated_steps; /* of NfKeyStep */
  NfTechniqueSet techniques;
  NfBitboard board;
  /* The candidates for which no nested net was found, since the last placement. */
  NfCandidateSet unproven;
  /* Those for which a plain net was sought in the last @n_quiet steps, which placed nothing. */
  NfCandidateSet tried;
  int n_quiet;

  NfFinder finder;
  NfStep *best; /* (owned) (nullable) */
  int best_cost;
} Planner;

/* A candidate for a net to eliminate, and what that would be worth. */
typedef struct
{
  int cost;
  NfCandidate candidate;
} Target;

static int
cost_of_outcome (const Planner *planner, const NfCandidateBits *eliminate)
{
  NfBitboard next = planner->board;

  nf_bitboard_eliminate (&next, eliminate);
  nf_bitboard_place_singles (&next, &planner->context->options, planner->rating.difficulty);
  if (nf_context_needs_only_singles (planner->context, &next))
    return COST_OF_FINISHING;
  return COST_PER_CANDIDATE * nf_candidate_bits_count (&next.places)
         - CREDIT_PER_PAIR * nf_cells_count (nf_candidate_bits_pairs (&next.places));
}

static void
weigh_found_steps (Planner *planner)
{
  GPtrArray *found = planner->finder.found;

  for (guint i = 0; i < found->len; i++)
    {
      NfStep *step = found->pdata[i];

      if (nf_rating_compare (nf_step_rating (step), planner->rating) > 0)
        continue;

      const NfCandidateBits eliminate = nf_candidate_bits_from_step (step, &planner->board);
      const int cost = cost_of_outcome (planner, &eliminate) + step->difficulty
                       + COST_PER_FACT_OR_LINK
                             * (nf_facts_count (&step->uses) - nf_facts_count (&step->pattern_uses)
                                + (int) nf_step_count_links (step));

      if (cost < planner->best_cost)
        {
          g_clear_pointer (&planner->best, nf_step_unref);
          planner->best = nf_step_ref (step);
          planner->best_cost = cost;
        }
    }
  g_ptr_array_set_size (found, 0);
}

static gboolean
is_done (const Planner *planner)
{
  return planner->best_cost < COST_OF_FINISHING / 2
         || g_cancellable_is_cancelled (planner->context->cancellable);
}

static void
weigh_techniques (Planner *planner, NfTechniqueSet techniques)
{
  /* Nets are left to weigh_nets(), and what stands in for them to weigh_big_patterns(). */
  techniques &=
      ~(nf_technique_bit (NF_TECHNIQUE_FORCING_NET) | nf_family_techniques (NF_FAMILY_BIG_PATTERNS)
        | nf_technique_bit (NF_TECHNIQUE_NESTED_FORCING_NET));
  NF_FOR_EACH_TECHNIQUE (technique, planner->techniques & techniques)
    if (!is_done (planner))
      {
        nf_finder_run (&planner->finder, technique);
        weigh_found_steps (planner);
      }
}

/* Without it, its cell or one of its units would have one option left. */
static gboolean
is_one_of_two (const NfFinder *finder, int cell, int digit)
{
  for (NfUnitKind kind = NF_UNIT_ROW; kind <= NF_UNIT_BOX; kind++)
    if (nf_cells_count (
            nf_cells_and (finder->places[digit], nf_unit_sets[nf_cell_units[cell][kind]]))
        <= 2)
      return TRUE;
  return nf_digits_count (finder->position->candidates.in[cell]) <= 2;
}

/* The cost of eliminating one candidate, which mostly leads to no single. @current is that of
 * eliminating nothing. */
static int
cost_without (const Planner *planner, int cell, int digit, int current)
{
  const gboolean leaves_pair = nf_digits_count (planner->finder.position->candidates.in[cell]) == 3;

  if (!is_one_of_two (&planner->finder, cell, digit))
    return current - COST_PER_CANDIDATE - (leaves_pair ? CREDIT_PER_PAIR : 0);

  NfCandidateBits eliminate = { 0 };

  eliminate.of[digit] = nf_cells_of (cell);
  return cost_of_outcome (planner, &eliminate);
}

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  return ((const Target *) a)->cost - ((const Target *) b)->cost;
}

/* (transfer full): the suspects that would beat the best step so far, the most productive first. */
static GArray *
list_targets (const Planner *planner, NfTechnique technique, const NfCandidateSet *unproven)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));
  const int current = cost_of_outcome (planner, &(NfCandidateBits){ 0 });

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, planner->finder.suspects.in[cell] & ~unproven->in[cell])
      {
        const Target target = {
          cost_without (planner, cell, digit, current)
              + nf_technique_info (technique)->lowest_difficulty
              + COST_PER_FACT_OR_LINK * 2 * TYPICAL_NET_SIZE,
          { cell, digit },
        };

        if (target.cost < planner->best_cost)
          g_array_append_val (targets, target);
      }
  g_array_sort (targets, compare_targets);
  return targets;
}

static gboolean
is_worth_trying (const Planner *planner, const GArray *targets, guint index)
{
  return index < targets->len && (planner->best == NULL || index < PROMISING_TARGETS)
         && g_array_index (targets, Target, index).cost < planner->best_cost && !is_done (planner);
}

/* A net eliminates one candidate, whose worth is known before the costly search for a proof. So
 * the best targets are tried first, @at_once at a time. Those tried are added to @unproven.
 */
static void
weigh_nets (Planner *planner, NfTechnique technique, guint at_once, NfCandidateSet *unproven)
{
  if ((planner->techniques & nf_technique_bit (technique)) == 0 || is_done (planner))
    return;

  g_autoptr (GArray) targets = list_targets (planner, technique, unproven);
  const NfCandidateSet suspects = planner->finder.suspects;

  for (guint next = 0; is_worth_trying (planner, targets, next);)
    {
      planner->finder.suspects = (NfCandidateSet){ 0 };
      for (const guint end = MIN (targets->len, next + at_once); next < end; next++)
        {
          const NfCandidate target = g_array_index (targets, Target, next).candidate;

          planner->finder.suspects.in[target.cell] |= nf_digit_bit (target.digit);
          unproven->in[target.cell] |= nf_digit_bit (target.digit);
        }
      nf_finder_run (&planner->finder, technique);
      weigh_found_steps (planner);
    }
  planner->finder.suspects = suspects;
}

/* Where the choice is a net or nothing. A net with fewer facts than a big pattern is left alone,
 * unless nested nets lie ahead. */
static gboolean
calls_for_big_pattern (const Planner *planner)
{
  const NfStep *best = planner->best;

  if (best == NULL)
    return TRUE;
  return best->technique == NF_TECHNIQUE_FORCING_NET && !is_done (planner)
         && (nf_facts_count (&best->uses) >= TYPICAL_BIG_PATTERN_SIZE
             || planner->rating.technique == NF_TECHNIQUE_NESTED_FORCING_NET);
}

/* A big pattern has no links, so any is better than a net. */
static void
weigh_big_patterns (Planner *planner)
{
  NF_FOR_EACH_TECHNIQUE (technique, nf_family_techniques (NF_FAMILY_BIG_PATTERNS))
    if (planner->finder.found->len == 0)
      nf_finder_run (&planner->finder, technique);
  if (planner->finder.found->len > 0)
    planner->best_cost = G_MAXINT;
  else
    {
      nf_find_tridagon_nets (&planner->finder);
      nf_find_exocet_nets (&planner->finder);
    }
  weigh_found_steps (planner);
}

/* The search for nested nets can miss one. But the first step of the rating that still has work to
 * do rests on nothing that the board lacks, so its facts still hold a proof. */
static void
weigh_net_from_rating (Planner *planner)
{
  for (guint i = 0; i < planner->rated_steps->len; i++)
    {
      const NfKeyStep *key = &g_array_index (planner->rated_steps, NfKeyStep, i);

      if (!nf_candidate_bits_overlap (&key->eliminate, &planner->board.places))
        continue;

      planner->finder.suspects = key->step->eliminate;
      planner->finder.exhaustive = TRUE;
      for (gsize word = 0; word < G_N_ELEMENTS (key->step->uses.words); word++)
        planner->finder.barred.words[word] = ~key->step->uses.words[word];
      nf_finder_run (&planner->finder, NF_TECHNIQUE_NESTED_FORCING_NET);
      weigh_found_steps (planner);
      return;
    }
}

/* The techniques that are only tried when the others offer nothing. */
static NfTechniqueSet
fallback_techniques (NfRating rating)
{
  NfTechniqueSet fallback = nf_costly_techniques ();

  if (rating.difficulty >= ANY_CHAIN_DIFFICULTY)
    fallback |= nf_technique_bit (NF_TECHNIQUE_FINNED_X_WING)
                | nf_technique_bit (NF_TECHNIQUE_JELLYFISH)
                | nf_technique_bit (NF_TECHNIQUE_HIDDEN_QUAD);
  /* Nets reach what forcing chains do, and the simplest form of a net is sought later. */
  if (rating.technique == NF_TECHNIQUE_FORCING_NET)
    fallback |= nf_technique_bit (NF_TECHNIQUE_FORCING_CHAIN);
  fallback &= ~nf_technique_bit (rating.technique);
  return fallback
         | (rating.difficulty >= ANY_CHAIN_DIFFICULTY ? nf_family_techniques (NF_FAMILY_CHAINS)
                                                      : 0);
}

static void
weigh_steps (Planner *planner)
{
  const NfTechniqueSet fallback = fallback_techniques (planner->rating);

  weigh_techniques (planner, ~fallback);
  if (planner->rating.difficulty >= ANY_CHAIN_DIFFICULTY && !is_done (planner))
    {
      nf_find_short_chains (&planner->finder);
      weigh_found_steps (planner);
    }
  weigh_nets (planner, NF_TECHNIQUE_FORCING_NET, TARGETS_AT_ONCE, &planner->tried);
  if (planner->best == NULL && planner->n_quiet > 0)
    weigh_nets (planner, NF_TECHNIQUE_FORCING_NET, TARGETS_AT_ONCE, &(NfCandidateSet){ 0 });

  if (planner->best == NULL)
    weigh_techniques (planner, fallback);
  if (calls_for_big_pattern (planner))
    weigh_big_patterns (planner);
  if (planner->best == NULL)
    weigh_nets (planner, NF_TECHNIQUE_NESTED_FORCING_NET, 1, &planner->unproven);
  if (planner->best == NULL && nf_candidates_count (&planner->unproven) > 0)
    {
      planner->unproven = (NfCandidateSet){ 0 };
      weigh_nets (planner, NF_TECHNIQUE_NESTED_FORCING_NET, 1, &planner->unproven);
    }
  if (planner->best == NULL)
    weigh_net_from_rating (planner);
}

/* (transfer full) (nullable) */
static NfStep *
choose_step (Planner *planner)
{
  const NfPosition position = nf_bitboard_position (&planner->board);

  nf_context_init_finder (planner->context, &position, &planner->finder);
  planner->finder.max_difficulty = planner->rating.difficulty;
  planner->finder.exhaustive = FALSE;
  planner->best_cost = G_MAXINT;
  weigh_steps (planner);
  nf_finder_clear (&planner->finder);
  return g_steal_pointer (&planner->best);
}

static void
forget_old_tries (Planner *planner, gboolean has_placed)
{
  if (has_placed)
    planner->unproven = (NfCandidateSet){ 0 };
  if (has_placed || ++planner->n_quiet == STEPS_PER_TRY)
    {
      planner->tried = (NfCandidateSet){ 0 };
      planner->n_quiet = 0;
    }
}

/* Forcing steps are a last resort, whatever their figures: only a puzzle that needs one gets any.
 */
static NfTechniqueSet
techniques_needed (const NfRatedSteps *rated)
{
  NfTechniqueSet needed = 0;
  gboolean needs_forcing = rated->rating.technique == NF_TECHNIQUE_NESTED_FORCING_NET;

  for (guint i = 0; i < rated->key_steps->len; i++)
    needs_forcing |=
        nf_technique_info (g_array_index (rated->key_steps, NfKeyStep, i).step->technique)->family
        == NF_FAMILY_FORCING;
  NF_FOR_EACH_TECHNIQUE (technique, NF_ALL_TECHNIQUES)
    {
      const NfTechniqueInfo *info = nf_technique_info (technique);

      if (info->family != NF_FAMILY_SINGLES && info->lowest_difficulty <= rated->rating.difficulty
          && (info->family != NF_FAMILY_FORCING || needs_forcing))
        needed |= nf_technique_bit (technique);
    }
  return needed;
}

GArray *
nf_plan (const NfLogicContext *context, const NfRatedSteps *rated)
{
  Planner planner = {
    .context = context,
    .rating = rated->rating,
    .rated_steps = rated->key_steps,
    .techniques = techniques_needed (rated),
  };
  const int difficulty = rated->rating.difficulty;
  g_autoptr (GArray) key_steps = nf_key_steps_new ();

  nf_bitboard_init (&planner.board, &context->start);
  nf_bitboard_place_singles (&planner.board, &context->options, difficulty);
  while (!nf_context_needs_only_singles (context, &planner.board))
    {
      const NfCellSet empty = planner.board.empty;
      g_autoptr (NfStep) step = choose_step (&planner);
      NfKeyStep key;

      if (step == NULL || g_cancellable_is_cancelled (context->cancellable))
        return NULL;

      nf_key_step_init (&key, step, &planner.board, difficulty);
      nf_key_steps_append (key_steps, &key);
      nf_key_step_apply (&key, &planner.board);
      nf_bitboard_place_singles (&planner.board, &context->options, difficulty);
      forget_old_tries (&planner, !nf_cells_equal (empty, planner.board.empty));
      nf_context_report (context, key_steps->len, &planner.board, NF_RATING_SHARE, 1);
    }
  return g_steal_pointer (&key_steps);
}
