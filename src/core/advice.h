/* What a player who asks for a hint is told. */
#pragma once

#include "core/mistakes.h"
#include "core/move.h"

typedef enum
{
  NF_ADVICE_MISTAKES,
  NF_ADVICE_STEPS,
  NF_ADVICE_FINISHED,
  NF_ADVICE_STUCK,       /* nothing that the options allow applies */
  NF_ADVICE_OPEN,        /* there are several solutions, and only a guess goes further */
  NF_ADVICE_NO_SOLUTION, /* of the clues */
} NfAdviceKind;

typedef struct
{
  NfStep *step;
  NfPosition before;
  NfCandidateSet marks; /* those that it rests on or removes; none if the digits alone show it */
} NfAdviceStep;

typedef struct
{
  NfAdviceKind kind;
  NfMistakes mistakes;
  /* Of NfAdviceStep: the first step that the next digit needs. Where the notes cannot hold what it
   * eliminates, all those steps and then that digit. */
  GArray *steps;
  NfMove move;            /* applies them. Its @clears_notes is left to the caller */
  NfTechnique would_help; /* when stuck */
  /* Of NfStep: easier eliminations from the notes, which the next digit does not need. */
  GPtrArray *asides;
} NfAdvice;

static inline const NfAdviceStep *
nf_advice_get_step (const NfAdvice *advice, guint index)
{
  g_assert (index < advice->steps->len);
  return &g_array_index (advice->steps, NfAdviceStep, index);
}

static inline void
nf_advice_free (NfAdvice *advice)
{
  g_array_unref (advice->steps);
  g_ptr_array_unref (advice->asides);
  g_free (advice);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfAdvice, nf_advice_free)
