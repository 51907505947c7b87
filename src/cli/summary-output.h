/* How a solve went, or is going, for `steps` and `compare`. */
#pragma once

#include "compare/comparison.h"

/* One line of JSON on standard output. */
/* That nothing allowed applies in @puzzle, and what @would_help. */
void nf_print_stuck (NfTechnique would_help, guint64 puzzle, gboolean as_json);

void nf_print_summary_json (const NfSummary *summary, NfStrategy strategy, guint64 puzzle);
/* The same for the sum of @puzzles summaries. */
void nf_print_total_json (const NfComparison *totals, int row, guint64 puzzles);

/* Shows the counts so far, if it is time to. */
void nf_show_solve_progress (const NfSummary *summary, NfStrategy strategy, guint64 puzzle);
