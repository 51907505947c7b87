#include "review/prove.h"

#include "core/proof.h"
#include "hint/advice.h"
#include "logic/logic.h"

enum
{
  /* A hidden pair or triple that gives a single at once is easier than its technique's rank. */
  HARDEST_DIRECT = 25
};

typedef struct
{
  const NfGoal *goal;
  NfPosition position;
  GPtrArray *steps;
  GArray *found_in; /* for each step, its NfPosition */
} Proof;

static gboolean
reaches_goal (const Proof *proof, const NfStep *step)
{
  const NfGoal *goal = proof->goal;

  if (goal->digit.digit != 0)
    return nf_digits_has (step->place.in[goal->digit.cell], goal->digit.digit);

  NfPosition after = proof->position;

  if (nf_candidates_count (&goal->struck) == 0)
    return nf_step_places_digit (step);
  /* A single that is left unwritten still rules candidates out. */
  nf_step_apply (step, &after);
  return !nf_candidates_overlap (&after.candidates, &goal->struck);
}

/* FALSE where @step eliminates nothing that is still there. */
static gboolean
eliminate (NfPosition *position, const NfStep *step)
{
  NfDigits gone = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      gone |= position->candidates.in[cell] & step->eliminate.in[cell];
      position->candidates.in[cell] &= ~step->eliminate.in[cell];
    }
  return gone != 0;
}

static void
add_step (Proof *proof, NfStep *step, const NfPosition *found_in)
{
  g_ptr_array_add (proof->steps, nf_step_ref (step));
  g_array_append_vals (proof->found_in, found_in, 1);
}

/* Takes the eliminations of the steps @found, unless one reaches the goal: then it returns TRUE. */
static gboolean
take_steps (Proof *proof, const GPtrArray *found)
{
  const NfPosition found_in = proof->position;

  for (guint i = 0; i < found->len; i++)
    if (reaches_goal (proof, found->pdata[i]))
      {
        add_step (proof, found->pdata[i], &found_in);
        return TRUE;
      }
  for (guint i = 0; i < found->len; i++)
    if (eliminate (&proof->position, found->pdata[i]))
      add_step (proof, found->pdata[i], &found_in);
  return FALSE;
}

/* A technique gets its turn only when all the lower ones have run dry. */
static gboolean
search (Proof *proof, int max_difficulty, GCancellable *cancellable)
{
  const NfLogicOptions options = {
    .techniques = NF_ALL_TECHNIQUES & ~nf_family_techniques (NF_FAMILY_FORCING)
                  & ~nf_family_techniques (NF_FAMILY_BIG_PATTERNS),
    .max_difficulty = max_difficulty,
  };
  NfTechnique technique = NF_TECHNIQUE_NONE;

  while ((technique = nf_techniques_next (options.techniques, technique)) != NF_TECHNIQUE_NONE)
    {
      if (nf_technique_info (technique)->lowest_difficulty > max_difficulty)
        continue;

      const guint before = proof->steps->len;
      g_autoptr (GPtrArray) found = nf_logic_find_hints (
          &proof->position, nf_technique_bit (technique), &options, cancellable);

      if (found == NULL)
        return FALSE;
      if (take_steps (proof, found))
        return TRUE;
      if (proof->steps->len > before)
        technique = NF_TECHNIQUE_NONE;
    }
  return FALSE;
}

NfAdviceStep
nf_prove (const NfPosition *position, const NfGoal *goal, int max_difficulty, NfCandidate *placed,
          GCancellable *cancellable)
{
  g_autoptr (GPtrArray) steps = nf_step_array_new ();
  g_autoptr (GArray) found_in = g_array_new (FALSE, FALSE, sizeof (NfPosition));
  Proof proof = { goal, *position, steps, found_in };

  if (!search (&proof, MIN (max_difficulty, HARDEST_DIRECT), cancellable)
      && !search (&proof, max_difficulty, cancellable))
    return (NfAdviceStep){ 0 };

  g_autoptr (GPtrArray) needed = nf_steps_find_needed (steps);
  const NfStep *last = steps->pdata[steps->len - 1];
  NfStep *hardest = needed->pdata[0];
  guint index = 0;

  if (placed != NULL && nf_step_places_digit (last))
    *placed = nf_step_placed (last);
  for (guint i = 1; i < needed->len; i++)
    {
      NfStep *step = needed->pdata[i];

      if (!nf_step_is_single (step) && step->difficulty > hardest->difficulty)
        hardest = step;
    }
  g_ptr_array_find (steps, hardest, &index);
  return nf_advice_step_make (hardest, &g_array_index (found_in, NfPosition, index));
}
