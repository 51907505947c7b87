/* Steps as sentences: plain text, never markup, in the user's language. @before is the position
 * in which the step is taken. */
#pragma once

#include "words/terms.h"

/* (transfer none): "X-Wing", "Guess". */
const char *nf_step_title (const NfStep *step);
/* (transfer none): a line on how such a step works, for someone who has not met it. */
const char *nf_step_primer (const NfStep *step);

/* The rest are (transfer full). */

/* For a list: "r4c2 = 3", "r2c5, r8c5 ≠ 4". */
char *nf_step_outcome (const NfStep *step);
/* What the step concludes, as a sentence. */
char *nf_step_claim (const NfStep *step);
/* Why, ending in the conclusion, so that it can stand alone: "In row 4, only r4c2 can hold a 3."
 * For a chain or net it gives the argument as a whole, and the links give the detail. A long
 * one has several lines. */
char *nf_step_reason (const NfStep *step, const NfPosition *before);
/* One link with its reason, without its own number. */
char *nf_step_link_text (const NfStep *step, const NfPosition *before, guint index);

/* Appends a line for each link, numbered and indented. */
void nf_step_append_links (GString *text, const NfStep *step, const NfPosition *before);
/* Appends the step to a walkthrough: its number, title and reason, its links and notation, and the
 * meaning of each term that is not yet @explained. */
void nf_step_append_text (GString *text, guint64 number, const NfStep *step,
                          const NfPosition *before, NfTermSet *explained);
