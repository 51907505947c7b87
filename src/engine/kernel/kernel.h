/* The search, which is compiled once for each instruction set. */
#pragma once

#include "engine/solutions.h"

#include <gio/gio.h>

enum
{
  NF_BATCH_MAX_PUZZLES = G_MAXINT16
};

/* The count of a puzzle on which the search got nowhere, and which it gave up. */
#define NF_COUNT_STALLED G_MAXUINT

typedef struct
{
  const NfGrid *grids;         /* the puzzles are these, */
  const NfPosition *positions; /* or else these */
  gsize n_puzzles;
  guint limit;    /* above 0, and below NF_COUNT_STALLED */
  guint patience; /* this many nodes without a solution or a new puzzle are a stall */
  NfSolutions *results;
  GArray *samples; /* (nullable) of NfGrid: takes solutions until it holds @max_samples */
  guint max_samples;
  GCancellable *cancellable;
} NfBatch;

/* A puzzle is closed once it has reached the limit, or was given up. */
static inline gboolean
nf_batch_is_open (const NfBatch *batch, gsize puzzle)
{
  return batch->results[puzzle].count < batch->limit;
}

/* Returns FALSE when cancelled. */
typedef gboolean NfKernel (const NfBatch *batch);

NfKernel nf_kernel_avx512;
NfKernel nf_kernel_avx2;
NfKernel nf_kernel_portable;
