/* The views of Play. */
#pragma once

#include "app/widgets/view.h"

/* Under the board in Play: the digits and the tools, and in the end the finish. */
G_DECLARE_FINAL_TYPE (NfPlayPad, nf_play_pad, NF, PLAY_PAD, NfView)

/* Play's panel: the card of an exercise, or else the help for a game. It hides itself with them. */
G_DECLARE_FINAL_TYPE (NfPlayPanel, nf_play_panel, NF, PLAY_PANEL, NfView)

/* The game's clock, in Play, unless the user has hidden it. */
#define NF_TYPE_GAME_CLOCK (nf_game_clock_get_type ())
G_DECLARE_FINAL_TYPE (NfGameClock, nf_game_clock, NF, GAME_CLOCK, NfView)
