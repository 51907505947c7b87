#include "generate/exercise.h"

#include "logic/logic.h"

static NfTechniqueSet
basic_techniques (void)
{
  return nf_family_techniques (NF_FAMILY_SINGLES) | nf_family_techniques (NF_FAMILY_INTERSECTIONS)
         | nf_family_techniques (NF_FAMILY_SUBSETS);
}

/* What must have nothing left to find. */
static NfTechniqueSet
techniques_before (NfTechnique wanted)
{
  const NfTechniqueSet basic = basic_techniques ();
  const gboolean is_basic = (basic & nf_technique_bit (wanted)) != 0;
  NfTechniqueSet earlier = 0;

  for (NfTechnique technique = nf_techniques_next (NF_ALL_TECHNIQUES, NF_TECHNIQUE_NONE);
       technique != wanted; technique = nf_techniques_next (NF_ALL_TECHNIQUES, technique))
    earlier |= nf_technique_bit (technique);

  /* Anything easier can be told as a forcing step, which would teach nothing. */
  if (nf_technique_info (wanted)->family == NF_FAMILY_FORCING)
    return earlier;
  /* A small fish across is a large one down. */
  if (nf_technique_info (wanted)->family == NF_FAMILY_FISH)
    return basic
           | (earlier
              & (nf_technique_bit (NF_TECHNIQUE_X_WING)
                 | nf_technique_bit (NF_TECHNIQUE_SWORDFISH)));
  return is_basic ? basic & earlier : basic;
}

/* (transfer full): NULL when cancelled. A chain that is cut at a contradiction is no example of
 * one. */
static GPtrArray *
find_instances (const NfPosition *position, NfTechniqueSet techniques, GCancellable *cancellable)
{
  GPtrArray *steps = nf_logic_find_hints (position, techniques, NULL, cancellable);

  for (guint i = steps != NULL ? steps->len : 0; i-- > 0;)
    {
      const NfStep *step = steps->pdata[i];

      if (step->argument == NF_ARGUMENT_CONTRADICTION
          && nf_technique_info (step->technique)->family == NF_FAMILY_CHAINS)
        g_ptr_array_remove_index (steps, i);
    }
  return steps;
}

GPtrArray *
nf_exercise_find_steps (NfTechnique technique, const NfPosition *position,
                        GCancellable *cancellable)
{
  GPtrArray *steps = find_instances (position, nf_technique_bit (technique), cancellable);

  if (technique != NF_TECHNIQUE_AIC || steps == NULL)
    return steps;

  /* These alternate too, but logic lists them under their narrower names. */
  GPtrArray *narrower = find_instances (
      position, nf_technique_bit (NF_TECHNIQUE_X_CHAIN) | nf_technique_bit (NF_TECHNIQUE_XY_CHAIN),
      cancellable);

  if (narrower != NULL)
    g_ptr_array_extend_and_steal (steps, narrower);
  else
    g_clear_pointer (&steps, g_ptr_array_unref);
  return steps;
}

gboolean
nf_exercise_seek (NfTechnique technique, NfPosition *position, GCancellable *cancellable)
{
  NfLogicOptions before = nf_logic_default_options;
  NfLogicOptions others = nf_logic_default_options;
  NfRating rating;

  before.techniques = techniques_before (technique);
  others.techniques = basic_techniques () & ~nf_technique_bit (technique);

  while (nf_logic_advance (position, &before, &rating, cancellable) == NF_PATH_STUCK)
    {
      g_autoptr (GPtrArray) steps =
          find_instances (position, nf_technique_bit (technique), cancellable);
      /* It ranks higher, but may yet be rated lower where a single follows at once. */
      g_autoptr (NfStep) other = nf_logic_find_easiest (position, &others, cancellable);

      if (steps != NULL && steps->len > 0
          && (other == NULL
              || other->difficulty >= ((NfStep *) steps->pdata[steps->len - 1])->difficulty))
        return TRUE;
      if (other == NULL)
        break;
      nf_step_apply (other, position);
    }
  return FALSE;
}

/* A step that leaves a cell one note bears out entering it, and one that fills a cell bears out
 * removing its other notes. */
static gboolean
bears_out (const NfStep *step, NfAttempt attempt, const NfPosition *position)
{
  const int cell = attempt.candidate.cell;
  const NfDigits digit = nf_digit_bit (attempt.candidate.digit);
  const NfDigits before = position->candidates.in[cell];
  const NfDigits after =
      step->place.in[cell] != 0 ? step->place.in[cell] : before & ~step->eliminate.in[cell];

  if (attempt.is_entered)
    return after == digit && (step->place.in[cell] != 0 || after != before);
  return (before & ~after & digit) != 0;
}

NfAttemptOutcome
nf_exercise_judge (NfAttempt attempt, const NfPosition *position, const NfGrid *solution,
                   const GPtrArray *steps, NfStep **step)
{
  const gboolean is_solution = solution->digits[attempt.candidate.cell] == attempt.candidate.digit;

  *step = NULL;
  if (is_solution != attempt.is_entered)
    return NF_ATTEMPT_WRONG;

  for (guint i = 0; i < steps->len; i++)
    if (bears_out (steps->pdata[i], attempt, position))
      {
        *step = steps->pdata[i];
        return NF_ATTEMPT_RIGHT;
      }
  return NF_ATTEMPT_TRUE_OTHERWISE;
}
