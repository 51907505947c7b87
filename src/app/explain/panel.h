/* Explain's side panel: the strategy, the counts, the explanation and the steps. */
#pragma once

#include "app/explain/run-pages.h"

G_DECLARE_FINAL_TYPE (NfExplainPanel, nf_explain_panel, NF, EXPLAIN_PANEL, NfView)

void nf_explain_panel_show_page (NfExplainPanel *self, NfRunPage page);

/* Deductions, guesses and backtracks, as of the step on show. */
G_DECLARE_FINAL_TYPE (NfCounters, nf_counters, NF, COUNTERS, NfView)
