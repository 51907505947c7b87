/* Human logic: a proven path through a puzzle, its rating, and the deductions at hand. Each call
 * keeps to its @options; NULL stands for nf_logic_default_options. */
#pragma once

#include "logic/options.h"
#include "logic/path/path.h"

#include <gio/gio.h>

/* (transfer full): never NULL, and the same path every time. It begins with the steps of @opening
 * (nullable), which follow from @puzzle. Where only a guess can go further, it guesses a digit that
 * is in a solution, and reasons on. @progress may be NULL. */
NfPath *nf_logic_solve (const NfPuzzle *puzzle, const GPtrArray *opening,
                        const NfLogicOptions *options, NfLogicProgressFunc progress,
                        gpointer user_data, GCancellable *cancellable);

/* Sets @rating to the hardest step that the puzzle needs, without making a path, and returns how
 * the path would end. A puzzle above the highest difficulty is NF_PATH_STUCK, and is given up
 * without a search for anything harder; @rating is then that of the steps before. */
NfPathEnd nf_logic_rate (const NfPuzzle *puzzle, const NfLogicOptions *options, NfRating *rating,
                         GCancellable *cancellable);

/* The same from a @position, which is left where no allowed step leads further. */
NfPathEnd nf_logic_advance (NfPosition *position, const NfLogicOptions *options, NfRating *rating,
                            GCancellable *cancellable);

/* Whether singles, intersections and chains of up to @max_difficulty solve @position. Its rating is
 * then no higher, since other steps only shorten such chains. That is far quicker to know than the
 * rating. */
gboolean nf_logic_yields_to_chains (const NfPosition *position, int max_difficulty);

/* FALSE where @puzzle has not just one solution. It never looks for a forcing step, so it is quick
 * even for the hardest. */
gboolean nf_logic_find_level (const NfPuzzle *puzzle, NfLevel *level);

/* A quick guess at how hard @position is, which has a solution. Places singles and eliminates what
 * fails within so many @rounds of them, until neither is left. Two rounds do about what pairs do,
 * and three what most chains do. Returns a measure of the work. */
int nf_logic_sift (NfPosition *position, int rounds);

/* (transfer full) (nullable): the easiest deduction in @position, or the contradiction if a fact
 * has no option left. It looks at this position alone, and no further than it must. NULL when
 * nothing allowed applies, when digits clash, and when cancelled. */
NfStep *nf_logic_find_easiest (const NfPosition *position, const NfLogicOptions *options,
                               GCancellable *cancellable);

/* (transfer full): the NfSteps available in @position, easiest first, or NULL when cancelled.
 * With techniques @named, all the steps of those. With none, forcing steps come only where nothing
 * else applies, and a fact that has no option left comes first, as a contradiction. */
GPtrArray *nf_logic_find_hints (const NfPosition *position, NfTechniqueSet named,
                                const NfLogicOptions *options, GCancellable *cancellable);
