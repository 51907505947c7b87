/* A comparison as a table with a bar for each strategy. Its column headings choose what the bars
 * show, and activating a row watches its strategy. Rows can be added and removed.
 *
 * Signals:
 *   edited          the user has changed the rows, and the settings have the new ones
 *   metric-changed  the bars show another figure */
#pragma once

#include "app/compare/chart.h"
#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfComparisonTable, nf_comparison_table, NF, COMPARISON_TABLE, NfView)

typedef struct
{
  NfSpread of[NF_MAX_ROWS][NF_METRICS];
} NfSpreads;

/* For totals, @stopped counts each strategy's runs that met the step limit, and @spreads are
 * borrowed once they are known. Otherwise each is NULL. */
void nf_comparison_table_show (NfComparisonTable *self, const NfComparison *comparison,
                               const guint *stopped, const NfSpreads *spreads);

/* (transfer none): what is on show. */
const NfComparisonChart *nf_comparison_table_get_chart (NfComparisonTable *self);
