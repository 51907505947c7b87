/* The public puzzle sets, for the tests and the benchmark of the explaining solver. */
#pragma once

#include "logic/logic.h"

/* (transfer full) (nullable): the lines of a file in the corpus's puzzles folder, without the
 * heading of a table. NULL, having said why, where there is no corpus. */
GStrv corpus_read_lines (const char *name);

/* The puzzle with which @line begins. */
NfPuzzle corpus_parse_puzzle (const char *line);

/* Whether the hints of the techniques named in a line of technique-cases.tsv reach all its
 * conclusions, and pass the checker. */
gboolean corpus_case_is_met (const char *line);

/* Spearman's rank correlation of our ratings with those in the lines of ratings.tsv, taking one
 * line in @stride. */
double corpus_correlate_ratings (GStrv lines, guint stride);
