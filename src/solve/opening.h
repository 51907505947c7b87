/* The reasoning with which a strategy opens, before any search. Its steps are few, so they are
 * stored. */
#pragma once

#include "logic/logic.h"

/* (transfer full): the steps, ending in NF_PATH_OPEN wherever a search has to take over. The clues
 * do not clash. nf_logic_solve() is such a function too. */
typedef NfPath *(*NfOpeningFunc) (const NfPuzzle *puzzle, NfLogicProgressFunc progress,
                                  gpointer user_data, GCancellable *cancellable);

NfPath *nf_open_with_nothing (const NfPuzzle *puzzle, NfLogicProgressFunc progress,
                              gpointer user_data, GCancellable *cancellable);
NfPath *nf_open_with_naked_singles (const NfPuzzle *puzzle, NfLogicProgressFunc progress,
                                    gpointer user_data, GCancellable *cancellable);
NfPath *nf_open_with_hidden_singles (const NfPuzzle *puzzle, NfLogicProgressFunc progress,
                                     gpointer user_data, GCancellable *cancellable);
