/* The solvers' terms of art that steps use, so that each can be explained where it is first met. */
#pragma once

#include "core/step.h"

/* A meaning uses only the terms above it. */
typedef enum
{
  NF_TERM_SEES,
  NF_TERM_FIN,
  NF_TERM_PIVOT,
  NF_TERM_PINCER,
  NF_TERM_DEADLY_PATTERN,
  NF_TERM_STRONG_LINK,
  NF_TERM_WEAK_LINK,
  NF_TERM_GROUP,
  NF_TERM_ALMOST_LOCKED_SET,
  NF_TERM_RESTRICTED_COMMON,
  NF_TERM_GUARDIAN,
  NF_TERM_BASE,
  NF_TERM_CROSS_LINE,
  NF_TERM_TARGET,
  NF_TERM_MIRROR,
  NF_TERM_EUREKA,
  NF_TERMS
} NfTerm;

/* Bit t stands for the term t. */
typedef guint32 NfTermSet;

/* Those in the step's sentences, its notation and its picture's legend. */
NfTermSet nf_step_terms (const NfStep *step);

/* Translated: "Pivot", and a sentence on what that is. */
const char *nf_term_name (NfTerm term);
const char *nf_term_meaning (NfTerm term);

/* (transfer full) (nullable): a line for each term of @step that is not yet in @explained, to which
 * it adds them. The last line has no line end. */
char *nf_step_explain_terms (const NfStep *step, NfTermSet *explained);
