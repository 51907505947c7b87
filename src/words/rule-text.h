/* Why a link follows from a big pattern. Private to explain/. */
#pragma once

#include "core/step.h"

/* (transfer full): the rule of @link, as a clause to follow “since”. */
char *nf_link_rule_text (const NfStep *step, const NfLink *link);
