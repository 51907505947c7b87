/* Steps through a solve once, from first to last, remembering nothing of the search.
 * Runs, comparisons and printed steps are all made from it, so their counts cannot differ. */
#pragma once

#include "logic/logic.h"
#include "strategy/search.h"
#include "strategy/strategy.h"

typedef struct
{
  GPtrArray *presolve; /* (owned) of NfStep: the steps before the search */
  NfCounts presolve_counts;
  NfSearch search;
  guint64 steps_left;
  NfResult result;
  NfTechnique would_help;
  double seconds; /* spent in solving, and not between calls */
} NfStepper;

/* Works out the strategy's presolve, which for logic can take seconds. The solve stops after
 * @max_steps, or never for 0. @steering and @progress may be NULL. */
void nf_stepper_init (NfStepper *stepper, const NfPuzzle *puzzle, NfStrategy strategy,
                      const NfSteering *steering, guint64 max_steps, NfLogicProgressFunc progress,
                      gpointer user_data, GCancellable *cancellable);
void nf_stepper_clear (NfStepper *stepper);

enum
{
  NF_SLICE_STEPS = 256,
  NF_BATCH_SLICES = 16,
  NF_BATCH_STEPS = NF_SLICE_STEPS * NF_BATCH_SLICES
};

/* The depths of a batch of steps, slice by slice. */
typedef struct
{
  int n_slices;
  NfDepthSpan slices[NF_BATCH_SLICES];
} NfDepthBatch;

/* Takes the search on by a batch, which is short of NF_BATCH_STEPS only where the solve ends.
 * Returns FALSE, with no step taken, once the solve has ended. @batch may be NULL. */
gboolean nf_stepper_advance (NfStepper *stepper, NfDepthBatch *batch, GCancellable *cancellable);

NfSummary nf_stepper_get_summary (const NfStepper *stepper);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfStepper, nf_stepper_clear)
