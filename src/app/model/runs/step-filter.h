/* Picks steps by the cells and digits of their conclusions. */
#pragma once

#include "core/step.h"

typedef struct
{
  NfCellSet cells;
  NfDigits digits;
} NfStepFilter;

/* Reads cells ("r4c2"), rows ("r4"), columns ("c2"), boxes ("b5") and digits, in any order. Where
 * no place or no digit is named, any will do. FALSE for any other text. */
gboolean nf_step_filter_parse (const char *text, NfStepFilter *filter);

/* Whether @step places one of the digits in one of the cells, or rules it out there. */
gboolean nf_step_filter_matches (const NfStepFilter *filter, const NfStep *step);
