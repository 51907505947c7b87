/* The strategies compared over the whole collection in the window. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfCollectionComparisonView, nf_collection_comparison_view, NF,
                      COLLECTION_COMPARISON_VIEW, NfView)

/* Keeps what has been compared. FALSE where no comparison is running. */
gboolean nf_collection_comparison_view_cancel (NfCollectionComparisonView *self);
