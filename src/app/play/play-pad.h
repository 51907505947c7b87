/* Under the board in Play: the digits and the tools, and in the end the finish. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfPlayPad, nf_play_pad, NF, PLAY_PAD, NfView)
