/* What plain backtracking takes on the puzzle, counted while this is in sight. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_PLAIN_COST (nf_plain_cost_get_type ())
G_DECLARE_FINAL_TYPE (NfPlainCost, nf_plain_cost, NF, PLAIN_COST, NfView)
