/* What stands under the board in Explain: the step's claim and the transport. While the
 * panel is out of sight, it has the whole sentence. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfExplainControls, nf_explain_controls, NF, EXPLAIN_CONTROLS, NfView)

void nf_explain_controls_ask_for_step (NfExplainControls *self);
