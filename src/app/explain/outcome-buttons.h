/* What there is to do once a run has ended. Or, while it is veiled, the way to see it. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_OUTCOME_BUTTONS (nf_outcome_buttons_get_type ())
G_DECLARE_FINAL_TYPE (NfOutcomeButtons, nf_outcome_buttons, NF, OUTCOME_BUTTONS, NfView)
