/* Checks and hints as sentences: plain text in the user's language, all (transfer full). Each stage
 * gives away a little more than the one before. */
#pragma once

#include "core/advice.h"
#include "core/game.h"
#include "core/nudge.h"

typedef enum
{
  NF_CHECK_WHETHER,
  NF_CHECK_HOW_MANY,
  NF_CHECK_WHERE,
} NfCheckStage;

typedef enum
{
  NF_ADVICE_STAGE_NAME = NF_CHECK_WHETHER,
  NF_ADVICE_STAGE_FOCUS = NF_CHECK_HOW_MANY,
  NF_ADVICE_STAGE_WHOLE = NF_CHECK_WHERE,
} NfAdviceStage;

char *nf_mistakes_text (const NfMistakes *mistakes, NfCheckStage stage);
/* (nullable): with several solutions or none, what can still be judged. */
char *nf_mistakes_caveat (const NfMistakes *mistakes);
/* "r4c8 cannot be 6: …". The links of its step, if it has several, give the detail. */
char *nf_reason_text (const NfReason *reason);
/* What to ask before a doubtful digit of a picture is called a mistake. */
char *nf_doubt_question (const NfGame *game, int cell);

/* For mistakes, the stages are those of a check. The whole of a step is its claim: step-text.h
 * has its reason. */
char *nf_advice_text (const NfAdvice *advice, NfAdviceStage stage);
/* What the second stage names of the first step: a @digit, or else a @unit; the other is 0 or
 * NF_NO_UNIT. */
void nf_advice_focus (const NfAdvice *advice, int *digit, int *unit);

/* The first @count hints of an exercise. */
char *nf_nudges_text (const NfNudge *nudges, int count);

/* That there are such steps, and a line for each. */
char *nf_asides_text (const GPtrArray *asides);
char *nf_asides_list (const GPtrArray *asides);
