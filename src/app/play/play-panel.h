/* Play's panel: the card of an exercise, or else the help for a game. It hides itself with them. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfPlayPanel, nf_play_panel, NF, PLAY_PANEL, NfView)
