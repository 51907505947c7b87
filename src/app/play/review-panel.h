/* The review's page in Play's panel: its summary and moments, the strip, and what is on show. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_REVIEW_PANEL (nf_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (NfReviewPanel, nf_review_panel, NF, REVIEW_PANEL, NfView)
