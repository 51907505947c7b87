/* For the commands that start from a player's position. */
#pragma once

#include "cli/input.h"

/* The puzzle that is left of @item's game: its entries among the clues and its notes as marks.
 * Mistakes are left out, with a warning that names them. */
NfPuzzle nf_resume (const NfInputItem *item);
