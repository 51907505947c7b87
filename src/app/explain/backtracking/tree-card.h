/* The tree of the run on show, with what can be done to it as a whole. */
#pragma once

#include "app/widgets/view.h"

#define NF_TYPE_TREE_CARD (nf_tree_card_get_type ())
G_DECLARE_FINAL_TYPE (NfTreeCard, nf_tree_card, NF, TREE_CARD, NfView)
