/* A comparison in words, and as a table for other programs. */
#pragma once

#include "compare/comparison.h"

typedef enum
{
  NF_COLUMN_STRATEGY,
  NF_COLUMN_RESULT,
  NF_COLUMN_DEDUCTIONS,
  NF_COLUMN_GUESSES,
  NF_COLUMN_BACKTRACKS,
  NF_COLUMN_TIME,
  NF_COLUMNS
} NfColumn;

/* Translated. */
const char *nf_column_title (NfColumn column);

/* (transfer full): one sentence on the best search, and what it saves. A run that has not ended
 * counts as stopped. */
char *nf_comparison_finding (const NfComparison *comparison);
/* (transfer full) (nullable): one on the two rows, one change apart, between which the backtracks
 * fall by the largest factor. */
char *nf_comparison_best_change (const NfComparison *comparison);

typedef enum
{
  /* For a file: ids, and numbers that do not depend on the locale. */
  NF_TABLE_CSV,
  /* For the clipboard: tabs, names and numbers in the user's language. */
  NF_TABLE_TABS,
} NfTableFormat;

/* A table is a header, then a row for each strategy of each comparison. In that of a collection,
 * each row starts with @puzzle, a number or a word; in that of one puzzle, @puzzle is NULL.
 * That of several files ends each row with @file, which is otherwise NULL. */
void nf_table_append_header (GString *table, NfTableFormat format, gboolean is_collection,
                             gboolean has_files);
void nf_table_append_comparison (GString *table, NfTableFormat format, const char *puzzle,
                                 const char *file, const NfComparison *comparison);

/* (transfer full): the whole table of one puzzle. */
GBytes *nf_comparison_to_table (const NfComparison *comparison, NfTableFormat format);
