/* A whole game as a row of bars, as wide as each move took and as tall as it was hard. A click, a
 * drag or the arrow keys go to any move. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_REVIEW_STRIP (nf_review_strip_get_type ())
G_DECLARE_FINAL_TYPE (NfReviewStrip, nf_review_strip, NF, REVIEW_STRIP, NfView)
