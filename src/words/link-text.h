/* The links of chains and nets, one at a time. Private to explain/. */
#pragma once

#include "core/step.h"
#include "words/phrase.h"

void nf_say_link (GString *text, const NfStep *step, const NfPosition *before, guint index);

/* "r1c2 = 4", or "r1c2/r1c3 ≠ 4", in every language. */
NfPhrase nf_phrase_statement (const NfLink *link);
