/* The reasoning with which a strategy opens, before any search. Its steps are few, so they are
 * stored. */
#pragma once

#include "logic/logic.h"
#include "strategy/steering.h"
#include "strategy/strategy.h"

/* (transfer full): the steps, ending in NF_PATH_OPEN wherever a search has to take over. @steering
 * and @progress may be NULL. */
NfPath *nf_presolve (const NfPuzzle *puzzle, NfStrategy strategy, const NfSteering *steering,
                     NfLogicProgressFunc progress, gpointer user_data, GCancellable *cancellable);
