/* The buttons under the board that type clues. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfCluePad, nf_clue_pad, NF, CLUE_PAD, NfView)
