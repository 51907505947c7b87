/* Takes a batch through the kernel, and sees the puzzles on which it stalls to their end. */
#pragma once

#include "engine/kernel/kernel.h"

/* Any number of puzzles, and none is left stalled. Samples are for a batch of one, and must be
 * empty at first. Returns FALSE when cancelled. */
gboolean nf_batch_run (NfBatch batch);
