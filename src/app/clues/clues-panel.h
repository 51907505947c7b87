/* The start page, or else how to type, the verdict, and what to do next. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfCluesPanel, nf_clues_panel, NF, CLUES_PANEL, NfView)
