/* One strategy's figures and its bar. Its buttons activate "comparison.stop" and "lineup.remove"
 * with its index. */
#pragma once

#include "app/compare/chart.h"

#include <gtk/gtk.h>

#define NF_TYPE_STRATEGY_ROW (nf_strategy_row_get_type ())
G_DECLARE_FINAL_TYPE (NfStrategyRow, nf_strategy_row, NF, STRATEGY_ROW, GtkListBoxRow)

/* Its figures join @columns, which line them up with those of other rows. */
NfStrategyRow *nf_strategy_row_new (const NfLineup *lineup, int index,
                                    GtkSizeGroup *const columns[NF_METRICS]);

/* @result stands over the bar, unless all went well, and @spread (nullable) under it. A row that is
 * running has a Stop button. It borrows @chart. */
void nf_strategy_row_show (NfStrategyRow *self, const NfComparisonChart *chart, const char *result,
                           const NfSpread *spread);
