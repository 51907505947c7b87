/* The shortest path: rated, planned, shortened, and each step in its simplest form. */
#pragma once

#include "logic/path/key-step.h"
#include "logic/path/rate.h"

/* (transfer full): the steps from the start. */
GPtrArray *nf_find_shortest_steps (const NfLogicContext *context);

/* (transfer full): the NfKeySteps from taking the most productive step within the rating each time;
 * or NULL if that gets stuck or is cancelled. */
GArray *nf_plan (const NfLogicContext *context, const NfRatedSteps *rated);

/* (transfer full): the step of @key, which applies on @board, with all that it concludes there.
 * NULL if it would now be harder than @difficulty. */
NfStep *nf_key_step_restate (const NfKeyStep *key, const NfLogicContext *context,
                             const NfBitboard *board, int difficulty);

/* (transfer full): @key_steps, each as it stands on the board before it, among the singles of up to
 * @difficulty; and the contradiction, if they end in one. */
GPtrArray *nf_key_steps_replay (const GArray *key_steps, const NfLogicContext *context,
                                int difficulty);

/* (transfer full) (nullable): the NfKeySteps that cannot be spared, restated. NULL in the rare case
 * that one would then be harder than @rating. */
GArray *nf_key_steps_shorten (const GArray *key_steps, const NfLogicContext *context,
                              NfRating rating);

/* (transfer full): the easiest deduction on @board that eliminates all that @step does, if one is
 * clearly easier; else @step. */
NfStep *nf_find_simplest_form (const NfLogicContext *context, const NfBitboard *board,
                               NfStep *step);
