/* The sentences of each kind of step, for step-text.c. Those of a deduction end in its conclusion.
 */
#pragma once

#include "core/proof.h"
#include "words/conclusion-text.h"
#include "words/names.h"

/* Any deduction, by its kind of pattern. */
void nf_say_pattern (GString *text, const NfStep *step, const NfPosition *before);

void nf_say_single (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_guess (GString *text, const NfStep *step, const NfPosition *before);
void nf_claim_backtrack (GString *text, const NfStep *step);
void nf_say_backtrack (GString *text, const NfStep *step);
void nf_say_dead_end (GString *text, const NfStep *step);

void nf_say_rectangle (GString *text, const NfStep *step);
void nf_say_bug (GString *text, const NfStep *step);
void nf_say_sets (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_sue_de_coq (GString *text, const NfStep *step, const NfPosition *before);

void nf_say_locked_set (GString *text, const NfStep *step);
void nf_say_tridagon (GString *text, const NfStep *step, const NfPosition *before);
void nf_say_exocet (GString *text, const NfStep *step, const NfPosition *before);

/* A chain or net as a whole. */
void nf_say_argument (GString *text, const NfStep *step, const NfPosition *before);
/* "r1c2 = 4", or "r1c2/r1c3 ≠ 4", in every language. */
NfPhrase nf_phrase_statement (const NfLink *link);
