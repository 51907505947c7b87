/* How far the learner has got with an exercise, and what they are told. They show the pattern, by
 * its cells or link by link, and then make a move that it proves. */
#pragma once

#include "app/model/aids/aid.h"
#include "app/model/aids/pen.h"
#include "core/nudge.h"
#include "generate/exercise.h"
#include "logic/chains/own-chain.h"

/* The last thing that has happened. */
typedef enum
{
  NF_PRACTICE_ASKED,
  NF_PRACTICE_NUDGED,
  NF_PRACTICE_NO_SUCH_NOTE,
  NF_PRACTICE_WRONG,
  NF_PRACTICE_TRUE_OTHERWISE,
  NF_PRACTICE_UNPROVEN, /* a right move, before its pattern */
  NF_PRACTICE_NO_PATTERN,
  NF_PRACTICE_CHAIN_REFUSED,
  NF_PRACTICE_SOLVED,
  NF_PRACTICE_SHOWN,
} NfPracticeEvent;

typedef struct
{
  const NfExercise *exercise;
  NfPracticeEvent event;
  NfAttempt attempt; /* the latest */
  NfStep *chain;     /* (owned): the learner's, in an exercise of chains; else NULL */
  NfChainVerdict refusal;
  GPtrArray *patterns; /* (owned) of NfStep: what they have shown; until then NULL */
  NfStep *step;        /* the answer, once it is solved or shown; until then NULL */
  NfNudge nudges[NF_MAX_NUDGES];
  int n_nudges;
  int n_nudges_given;
  gboolean aided; /* by a hint, the solver, or being told that an answer was wrong */
} NfPracticeState;

/* How to give what is asked for next. */
const char *nf_practice_state_ways (const NfPracticeState *state, NfPen *pen);
/* Tells how to answer with @pen, the latest hint, or what came of an answer. */
void nf_practice_state_describe (const NfPracticeState *state, NfPen *pen, NfAidPage *page);
