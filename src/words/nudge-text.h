/* The hints of an exercise as sentences. */
#pragma once

#include "core/nudge.h"

/* (transfer full): a paragraph of the first @count. */
char *nf_nudges_text (const NfNudge *nudges, int count);
