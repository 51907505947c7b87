/* A row for each puzzle of a comparison, with one figure for each strategy. Activating a row opens
 * its puzzle. */
#pragma once

#include "app/compare/metric.h"
#include "app/model/document/loader.h"
#include "app/widgets/view.h"
#include "compare/collection-comparison.h"

G_DECLARE_FINAL_TYPE (NfCollectionComparisonList, nf_collection_comparison_list, NF,
                      COLLECTION_COMPARISON_LIST, NfView)

/* @comparison is of @loader. Both may be NULL. */
void nf_collection_comparison_list_set_comparison (NfCollectionComparisonList *self,
                                                   NfCollectionComparison *comparison,
                                                   NfLoader *loader);
/* Catches up with the comparison, and shows @metric. */
void nf_collection_comparison_list_update (NfCollectionComparisonList *self, NfMetric metric);
