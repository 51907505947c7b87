/* The fast path through collections. It takes only what the formats would read in the same way, and
 * without a word. */
#pragma once

#include "formats/scan.h"

/* Takes the next lines of a listing that are just a puzzle, a puzzle and its solution, or 81
 * fields. Returns how many. */
gsize nf_plain_read (NfScan *scan, NfGrid *grids, gsize capacity);

/* Blocks. Adds the next grids of a long run, each of nine rows and nine fields, perhaps after an
 * index. */
gboolean nf_plain_read_grids (NfScan *scan);
