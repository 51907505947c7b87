/* The views of Clues. */
#pragma once

#include "app/widgets/view.h"

/* The buttons under the board that type clues. */
G_DECLARE_FINAL_TYPE (NfCluePad, nf_clue_pad, NF, CLUE_PAD, NfView)

/* The start page, or else how to type, the verdict, and what to do next. */
G_DECLARE_FINAL_TYPE (NfCluesPanel, nf_clues_panel, NF, CLUES_PANEL, NfView)
