/* The sentences of a Junior Exocet. Private to explain/. */
#pragma once

#include "core/step.h"

/* Names the parts, and says why the targets repeat the base. */
void nf_say_exocet_parts (GString *text, const NfExocet *exocet, const NfPosition *before);
/* What a step without links draws from that, short of its eliminations. */
void nf_say_exocet_rule (GString *text, const NfStep *step, const NfPosition *before);
