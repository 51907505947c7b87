/* All the strategies at work on one puzzle at once, so that a slow one holds up no other. One
 * thread executes a race while any others read it or stop its strategies. */
#pragma once

#include "solve/comparison.h"

typedef struct NfRace NfRace;

NfRace *nf_race_new (const NfPuzzle *puzzle);
NfRace *nf_race_ref (NfRace *race);
void nf_race_unref (NfRace *race);

/* Blocks until every strategy has ended or been stopped; call it once. There is no step limit. */
void nf_race_execute (NfRace *race, GCancellable *cancellable);

void nf_race_stop (NfRace *race, NfStrategy strategy);

/* The figures so far. Never waits for a solver. */
NfComparison nf_race_get_comparison (NfRace *race);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfRace, nf_race_unref)
