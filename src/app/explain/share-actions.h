/* The actions that copy the step on show, for a forum or a slide. */
#pragma once

#include "app/widgets/view.h"

void nf_share_actions_add (GActionMap *map, NfView *view);
