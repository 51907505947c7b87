/* The hint for a game: its mistakes first, and otherwise the easiest step towards a digit from
 * where the player stands. It never waits for a whole path. */
#pragma once

#include "core/advice.h"
#include "logic/options.h"

#include <gio/gio.h>

/* (transfer full): NULL only when cancelled. NULL @options allow everything. */
NfAdvice *nf_advice_find (const NfGame *game, const NfLogicOptions *options,
                          GCancellable *cancellable);

/* With a new reference to @step. */
NfAdviceStep nf_advice_step_make (NfStep *step, const NfPosition *before);
/* (transfer full): the last step of @route, and those that remove something from the grounds of a
 * step that is kept. So each still finds its own cells and units as they were. */
GPtrArray *nf_steps_find_needed (const GPtrArray *route);
