/* The tree and its timeline, for a run that guesses. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_BACKTRACKING_PAGE (nf_backtracking_page_get_type ())
G_DECLARE_FINAL_TYPE (NfBacktrackingPage, nf_backtracking_page, NF, BACKTRACKING_PAGE, NfView)
