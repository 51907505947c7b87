/* The simplest form of a step. The planner picks a step for what it achieves, and leaves out some
 * searches, so a much easier deduction on the same board may achieve the same. */
#include "logic/difficulty.h"
#include "logic/finder.h"
#include "logic/path/shortest.h"

enum
{
  /* Below this, a step is as quickly seen as any other form of it. */
  FIRST_HARD_DIFFICULTY = 50,
  CLEARLY_EASIER = 5
};

typedef struct
{
  NfFinder finder;
  const NfBitboard *board;
  NfCandidateBits targets;
  NfStep *best; /* (owned) (nullable) */
} FormSearch;

static gboolean
eliminates_targets (const FormSearch *search, const NfStep *step)
{
  const NfCandidateBits eliminate = nf_candidate_bits_from_step (step, search->board);

  for (int digit = 1; digit <= NF_SIDE; digit++)
    if (!nf_cells_within (search->targets.of[digit], eliminate.of[digit]))
      return FALSE;
  return TRUE;
}

static void
try_techniques (FormSearch *search, NfTechniqueSet techniques)
{
  GPtrArray *found = search->finder.found;

  NF_FOR_EACH_TECHNIQUE (technique, techniques)
    {
      nf_finder_run (&search->finder, technique);
      for (guint i = 0; i < found->len; i++)
        if ((search->best == NULL || nf_step_compare (found->pdata[i], search->best) < 0)
            && eliminates_targets (search, found->pdata[i]))
          {
            g_clear_pointer (&search->best, nf_step_unref);
            search->best = nf_step_ref (found->pdata[i]);
            search->finder.max_difficulty = search->best->difficulty;
          }
      g_ptr_array_set_size (found, 0);
    }
}

/* Those, other than forcing ones, whose steps could eliminate all the @targets. */
static NfTechniqueSet
techniques_for (const NfCandidateBits *targets)
{
  const NfTechniqueSet on_one_digit =
      nf_family_techniques (NF_FAMILY_INTERSECTIONS) | nf_family_techniques (NF_FAMILY_FISH)
      | nf_family_techniques (NF_FAMILY_SINGLE_DIGIT) | nf_family_techniques (NF_FAMILY_WINGS);
  int n_digits = 0;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    n_digits += !nf_cells_is_empty (targets->of[digit]);
  return (n_digits == 1 ? on_one_digit : 0) | nf_family_techniques (NF_FAMILY_SUBSETS)
         | nf_family_techniques (NF_FAMILY_UNIQUENESS)
         | nf_family_techniques (NF_FAMILY_ALMOST_LOCKED_SETS)
         | nf_family_techniques (NF_FAMILY_CHAINS);
}

static NfCandidate
first_of (const NfCandidateBits *candidates)
{
  int digit = 1;

  while (nf_cells_is_empty (candidates->of[digit]))
    digit++;
  return (NfCandidate){ nf_cells_first (candidates->of[digit]), digit };
}

/* A net eliminates one candidate, so it can only stand in for a step that does. */
static void
try_nets (FormSearch *search, const NfStep *step)
{
  try_techniques (search, nf_technique_bit (NF_TECHNIQUE_FORCING_NET));
  if (search->best != NULL || step->technique != NF_TECHNIQUE_NESTED_FORCING_NET)
    return;

  /* Nested nets are so long that every tenth counts. */
  search->finder.max_difficulty = step->difficulty - 1;
  search->finder.easy_enough = 0;
  search->finder.exhaustive = FALSE;
  try_techniques (search, nf_technique_bit (NF_TECHNIQUE_NESTED_FORCING_NET));
}

NfStep *
nf_find_simplest_form (const NfLogicContext *context, const NfBitboard *board, NfStep *step)
{
  if (step->difficulty < FIRST_HARD_DIFFICULTY)
    return nf_step_ref (step);

  const NfPosition position = nf_bitboard_position (board);
  FormSearch search = {
    .board = board,
    .targets = nf_candidates_count (&step->eliminate) > 0
                   ? nf_candidate_bits_from_set (&step->eliminate)
                   : nf_candidate_bits_from_step (step, board),
  };

  nf_context_init_finder (context, &position, &search.finder);
  search.finder.max_difficulty = step->difficulty - CLEARLY_EASIER;
  search.finder.required = first_of (&search.targets);
  try_techniques (&search, techniques_for (&search.targets));
  search.finder.suspects = nf_candidate_bits_to_set (&search.targets);
  try_techniques (&search, nf_technique_bit (NF_TECHNIQUE_FORCING_CHAIN));
  if (nf_candidate_bits_count (&search.targets) == 1)
    try_nets (&search, step);
  nf_finder_clear (&search.finder);
  return search.best != NULL ? search.best : nf_step_ref (step);
}
