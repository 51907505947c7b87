/* The actions that move through a run, and through the links of a step. */
#pragma once

#include "app/widgets/lazy-view.h"

/* @controls stands in for an NfExplainControls. */
void nf_playback_actions_add (GActionMap *map, NfLazyView *controls);
