/* Goes over a game: judges each move, and picks the moments that are worth the player's time. */
#pragma once

#include "core/review.h"

#include <gio/gio.h>

/* (transfer full): of the moves up to the current state, or NULL when cancelled. Unless it
 * @reveals, it names no digit that the player has yet to find. */
NfReview *nf_review_make (const NfHistory *history, gboolean reveals, GCancellable *cancellable);
