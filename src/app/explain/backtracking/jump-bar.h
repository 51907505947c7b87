/* The jumps through a search, and which of its open guesses is the first wrong one. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_JUMP_BAR (nf_jump_bar_get_type ())
G_DECLARE_FINAL_TYPE (NfJumpBar, nf_jump_bar, NF, JUMP_BAR, NfView)
