/* What the levels and the difficulties of techniques are said to be. It all follows from the table
 * of techniques, so that it cannot disagree with a rating. All (transfer full). */
#pragma once

#include "core/technique.h"

/* "3.2", "2.0–3.4" or "6.6+". */
char *nf_technique_difficulty_text (NfTechnique technique);
/* Every technique that can be the hardest step of such a puzzle, or its family if all of that can.
 */
char *nf_level_description (NfLevel level);
/* The same where that is short, and otherwise how many there are, and their first and last. */
char *nf_level_summary (NfLevel level);
