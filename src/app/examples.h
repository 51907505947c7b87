/* The example puzzles in the resources, by rising difficulty, then those that teach about search.
 * Their indexes are those of win.open-example, so a new one goes last. */
#pragma once

#include "core/position.h"

enum
{
  NF_EXAMPLE_WHITEBOARD = 7
};

guint nf_example_count (void);
/* Translated. */
const char *nf_example_name (guint index);
/* Only for those after the levels. */
const char *nf_example_description (guint index);
/* (nullable): the id of the strategy that it opens with. */
const char *nf_example_strategy (guint index);
NfPuzzle nf_example_puzzle (guint index);
