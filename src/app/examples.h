/* The example puzzles in the resources, in order of rising difficulty. */
#pragma once

#include "core/position.h"

guint nf_example_count (void);
/* Translated. */
const char *nf_example_name (guint index);
const char *nf_example_description (guint index);
NfPuzzle nf_example_puzzle (guint index);
