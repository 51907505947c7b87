/* The actions that make a new puzzle in the background, and open it in Play. */
#pragma once

#include "app/window/opener.h"

void nf_generate_actions_add (GActionMap *map, NfOpener *opener);
