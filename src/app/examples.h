/* The example puzzles in the resources, by rising difficulty, then those that teach about search.
 * Their indexes are those of win.open-example, so a new one goes last. */
#pragma once

#include "core/position.h"

enum
{
  NF_EXAMPLE_WHITEBOARD = 7,
  NF_EXAMPLES
};

/* Its texts are yet to be translated. */
typedef struct
{
  const char *file;
  const char *name;
  const char *description; /* (nullable) for the start page */
  const char *strategy;    /* (nullable) the id of the one that it is about, and opens with */
} NfExample;

extern const NfExample nf_examples[NF_EXAMPLES];

NfPuzzle nf_example_puzzle (guint index);
