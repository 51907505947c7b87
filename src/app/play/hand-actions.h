/* The actions on what the player has in hand: the pen, the selection, and the pause. */
#pragma once

#include "app/board/board.h"

void nf_hand_actions_add (GActionMap *map, NfBoard *board);
