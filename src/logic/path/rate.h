/* The rating of a puzzle: the hardest step that it needs when the easiest come first. */
#pragma once

#include "logic/path/context.h"

typedef struct
{
  NfRating rating;
  GArray *key_steps; /* of NfKeyStep: those taken on the way */
  NfPathEnd end;
  NfBitboard board; /* at the end */
} NfRatedSteps;

/* The share of all the work of a shortest path that rating is reported to be. */
#define NF_RATING_SHARE 0.7

NfRatedSteps nf_rate (const NfLogicContext *context);
/* Goes on where @rated was stuck, with a @context that allows more. */
void nf_rate_further (NfRatedSteps *rated, const NfLogicContext *context);
void nf_rated_steps_clear (NfRatedSteps *rated);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfRatedSteps, nf_rated_steps_clear)
