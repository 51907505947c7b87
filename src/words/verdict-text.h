/* Verdicts as sentences: plain text in the user's language, all (transfer full). */
#pragma once

#include "core/verdict.h"

/* "One solution", "12 solutions", "No solution"; for an undiagnosed verdict too. */
char *nf_verdict_headline (const NfVerdict *verdict);
/* (nullable): a sentence on the verdict's cells. */
char *nf_verdict_detail (const NfVerdict *verdict, const NfPuzzle *puzzle);
/* "Should r3c5 be 8?" */
char *nf_fix_question (const NfFix *fix, const NfPuzzle *puzzle);
