/* A run is the seekable record of one solve. One thread executes it while any others read it:
 * every step up to the summary's count can be reached, in bounded memory however long it grows. */
#pragma once

#include "strategy/strategy.h"
#include "strategy/summary.h"

#include <gio/gio.h>

typedef struct NfRun NfRun;

NfRun *nf_run_new (const NfPuzzle *puzzle, NfStrategy strategy);
/* A run that keeps to @steering, whose opening must not change from now on. */
NfRun *nf_run_new_steered (const NfPuzzle *puzzle, NfStrategy strategy, const NfSteering *steering);
/* A run of logic that keeps the first @n_kept steps of @run, none of them a backtrack, then takes
 * @step, a deduction on the board after them, and reasons on. */
NfRun *nf_run_new_branch (NfRun *run, guint64 n_kept, NfStep *step);
NfRun *nf_run_ref (NfRun *run);
void nf_run_unref (NfRun *run);

const NfPuzzle *nf_run_get_puzzle (const NfRun *run);
NfStrategy nf_run_get_strategy (const NfRun *run);

/* Blocks until the run ends; call it once. Cancelling, or reaching @max_steps (0 for no limit),
 * stops it at once and keeps the steps so far. */
void nf_run_execute (NfRun *run, guint64 max_steps, GCancellable *cancellable);

/* Never waits for the solver. */
NfSummary nf_run_get_summary (NfRun *run);

/* How many of the first steps are the reasoning with which the strategy opens. */
guint64 nf_run_count_opening_steps (NfRun *run);

/* Whether reading at @index takes a millisecond or two at most, and so suits the UI thread. */
gboolean nf_run_is_quick_to_reach (NfRun *run, guint64 index);

/* Fills @frame, which the caller clears. @index is at most the summary's steps. FALSE when
 * cancelled. */
gboolean nf_run_read_frame (NfRun *run, guint64 index, NfFrame *frame, GCancellable *cancellable);

/* Returns whether to go on. @frame is borrowed. */
typedef gboolean (*NfFrameFunc) (const NfFrame *frame, gpointer user_data);

/* Visits up to @count steps from @first, which is at least 1. FALSE when cancelled. */
gboolean nf_run_visit (NfRun *run, guint64 first, guint64 count, NfFrameFunc visit,
                       gpointer user_data, GCancellable *cancellable);

typedef enum
{
  NF_JUMP_NEXT_NON_SINGLE,
  NF_JUMP_PREVIOUS_NON_SINGLE,
  NF_JUMP_NEXT_BACKTRACK,
  NF_JUMP_PREVIOUS_BACKTRACK,
  /* To where the current guess is taken back: the latest one open at the step, or made by it. */
  NF_JUMP_DEAD_END,
} NfJump;

/* The step to which @jump leads from @index; 0 where there is none so far, or when cancelled. */
guint64 nf_run_find_jump (NfRun *run, guint64 index, NfJump jump, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfRun, nf_run_unref)
