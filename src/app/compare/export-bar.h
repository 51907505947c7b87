/* Buttons that copy a comparison, or export it, as a table or as a picture. */
#pragma once

#include "app/compare/comparison-table.h"
#include "app/widgets/view.h"
#include "compare/collection-comparison.h"

G_DECLARE_FINAL_TYPE (NfExportBar, nf_export_bar, NF, EXPORT_BAR, NfView)

/* Borrows both. A @collection's comparison (nullable) gives the text a row for each of its puzzles.
 */
void nf_export_bar_set_source (NfExportBar *self, NfComparisonTable *table,
                               NfCollectionComparison *collection);
