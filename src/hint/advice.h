/* The hint for a game: its mistakes first, and otherwise the easiest step towards a digit from
 * where the player stands. It never waits for a whole path. */
#pragma once

#include "core/advice.h"
#include "logic/options.h"

#include <gio/gio.h>

/* (transfer full): NULL only when cancelled. NULL @options allow everything. */
NfAdvice *nf_advice_find (const NfGame *game, const NfLogicOptions *options,
                          GCancellable *cancellable);
