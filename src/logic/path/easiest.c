#include "logic/path/easiest.h"

#include "logic/difficulty.h"
#include "logic/finder.h"

static NfStep *
easiest_found (const NfFinder *finder)
{
  NfStep *easiest = NULL;

  for (guint i = 0; i < finder->found->len; i++)
    if (easiest == NULL || nf_step_compare (finder->found->pdata[i], easiest) < 0)
      easiest = finder->found->pdata[i];
  return easiest;
}

/* Tries @techniques until it meets a step within @rating, and returns whether it did. */
static gboolean
try_techniques (NfFinder *finder, NfRating rating, NfTechniqueSet techniques)
{
  guint seen = finder->found->len;

  NF_FOR_EACH_TECHNIQUE (technique, techniques)
    {
      nf_finder_run (finder, technique);
      for (; seen < finder->found->len; seen++)
        if (nf_rating_compare (nf_step_rating (finder->found->pdata[seen]), rating) <= 0)
          return TRUE;
    }
  return FALSE;
}

NfStep *
nf_find_within_or_easiest (NfFinder *finder, NfRating rating, NfTechniqueSet techniques)
{
  NfTechniqueSet costly = nf_costly_techniques ();

  /* Forcing steps are quicker to find than these, once the puzzle needs them anyway. */
  if ((nf_family_techniques (NF_FAMILY_FORCING) & nf_technique_bit (rating.technique)) != 0)
    costly |= nf_technique_bit (NF_TECHNIQUE_GROUPED_AIC) | nf_technique_bit (NF_TECHNIQUE_ALS_AIC);

  finder->easy_enough = rating.difficulty;
  if (!try_techniques (finder, rating, techniques & ~costly))
    try_techniques (finder, rating, techniques & costly);
  return easiest_found (finder);
}

/* Big patterns are only looked for where there would otherwise be a net, and nets that rest on them
 * where it would be a nested one. */
static NfStep *
find_easiest_of_all (NfFinder *finder)
{
  const NfTechniqueSet big = nf_family_techniques (NF_FAMILY_BIG_PATTERNS);
  const NfTechniqueSet nested = nf_technique_bit (NF_TECHNIQUE_NESTED_FORCING_NET);
  const NfStep *step = nf_find_within_or_easiest (finder, NF_NO_RATING, ~big & ~nested);

  finder->exhaustive = step == NULL;
  if (step == NULL || step->technique == NF_TECHNIQUE_FORCING_NET)
    try_techniques (finder, NF_NO_RATING, big);
  return nf_find_within_or_easiest (finder, NF_NO_RATING, nested);
}

NfStep *
nf_find_easiest_step (const NfLogicContext *context, const NfPosition *position)
{
  NfStep *step = context->solvable ? NULL : nf_find_contradiction (position);

  if (step != NULL)
    return step;

  g_auto (NfFinder) finder;

  nf_context_init_finder (context, position, &finder);
  step = nf_candidates_count (&finder.suspects) > 0
             ? find_easiest_of_all (&finder)
             : nf_find_within_or_easiest (&finder, NF_NO_RATING,
                                          nf_family_techniques (NF_FAMILY_SINGLES));
  if (step == NULL || g_cancellable_is_cancelled (context->cancellable))
    return NULL;
  return nf_step_ref (step);
}

GPtrArray *
nf_take_easiest_steps (const NfLogicContext *context)
{
  GPtrArray *steps = nf_step_array_new ();
  NfPosition position = context->start;
  guint n_key_steps = 0;
  NfStep *step;

  while ((step = nf_find_easiest_step (context, &position)) != NULL)
    {
      NfBitboard board;

      g_ptr_array_add (steps, step);
      if (step->kind == NF_STEP_CONTRADICTION)
        break;

      nf_step_apply (step, &position);
      nf_bitboard_init (&board, &position);
      n_key_steps += nf_candidates_count (&step->place) == 0;
      nf_context_report (context, n_key_steps, &board, 0, 1);
    }
  return steps;
}
