#include "core/step.h"

NfStep *
nf_step_new (NfStepKind kind, NfTechnique technique)
{
  NfStep *step = g_atomic_rc_box_new0 (NfStep);

  step->kind = kind;
  step->technique = technique;
  step->pivot = step->choice = NF_NO_FACT;
  if (technique != NF_TECHNIQUE_NONE)
    {
      step->difficulty = nf_technique_info (technique)->lowest_difficulty;
      step->pattern.kind = nf_technique_info (technique)->pattern;
    }
  return step;
}

NfStep *
nf_step_ref (NfStep *step)
{
  return g_atomic_rc_box_acquire (step);
}

static void
clear_step (gpointer data)
{
  NfStep *step = data;

  g_clear_pointer (&step->links, g_array_unref);
}

void
nf_step_unref (NfStep *step)
{
  g_atomic_rc_box_release_full (step, clear_step);
}

NfStep *
nf_step_new_single (NfTechnique technique, NfCandidate placed, NfFact fact)
{
  NfStep *step = nf_step_new (NF_STEP_DEDUCTION, technique);

  step->place.in[placed.cell] = nf_digit_bit (placed.digit);
  step->pivot = fact;
  nf_facts_add (&step->uses, fact);
  if (technique == NF_TECHNIQUE_HIDDEN_SINGLE && nf_unit_kind (nf_fact_unit (fact)) != NF_UNIT_BOX)
    step->difficulty = nf_technique_info (technique)->highest_difficulty;
  return step;
}

GPtrArray *
nf_step_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nf_step_unref);
}

gboolean
nf_step_is_single (const NfStep *step)
{
  return step->pattern.kind == NF_PATTERN_SINGLE;
}

gboolean
nf_step_is_rated (const NfStep *step)
{
  return step->kind == NF_STEP_DEDUCTION && !step->in_search;
}

guint
nf_step_count_links (const NfStep *step)
{
  return step->links != NULL ? step->links->len : 0;
}

const NfLink *
nf_step_get_link (const NfStep *step, guint index)
{
  g_assert (index < nf_step_count_links (step));
  return &g_array_index (step->links, NfLink, index);
}

const NfLink *
nf_step_get_last_link (const NfStep *step)
{
  return nf_step_get_link (step, nf_step_count_links (step) - 1);
}

const NfLink *
nf_step_get_premise (const NfStep *step, const NfLink *link, int which)
{
  return nf_step_get_link (step, link->premises[which]);
}

void
nf_step_apply (const NfStep *step, NfPosition *position)
{
  g_return_if_fail (step->kind != NF_STEP_BACKTRACK);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      position->candidates.in[cell] &= ~step->eliminate.in[cell];
      if (step->place.in[cell] != 0)
        nf_position_place (position, cell, nf_digits_first (step->place.in[cell]));
    }
}

const char *
nf_step_kind_id (NfStepKind kind)
{
  static const char *const ids[] = {
    [NF_STEP_DEDUCTION] = "deduction",
    [NF_STEP_GUESS] = "guess",
    [NF_STEP_BACKTRACK] = "backtrack",
    [NF_STEP_CONTRADICTION] = "contradiction",
  };

  return ids[kind];
}
