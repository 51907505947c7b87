/* The fast path: lines that are just a puzzle, or a puzzle and its solution. */
#pragma once

#include "core/grid.h"

/* Reads such lines from the start of @bytes, which a terminator follows, into @grids. Returns how
 * many, and their size in
 * @used. */
gsize nf_plain_read (const char *bytes, gsize size, gboolean takes_pairs, NfGrid *grids,
                     gsize capacity, gsize *used);
