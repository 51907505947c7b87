/* Which moves of a game are worth a second look. Private to review/. */
#pragma once

#include "core/review.h"

#include <gio/gio.h>

/* Sets the moments and the hardest move of @review, whose moves are judged. No moment tells the
 * digit of a @secret cell. */
void nf_review_pick_moments (NfReview *review, const NfHistory *history, NfCellSet secret,
                             GCancellable *cancellable);
