/* The fast path through collections. It takes only what the formats would read in the same way, and
 * without a word. */
#pragma once

#include "formats/scan.h"

/* Takes the next lines of a listing that are just a puzzle, a puzzle and its solution, or 81
 * fields. Returns how many. */
gsize nf_plain_read (NfScan *scan, NfGrid *grids, gsize capacity);

/* Blocks. The format for grids of nine rows and nine fields, while the locator holds no rows. */
gboolean nf_plain_read_grids (NfScan *scan);
