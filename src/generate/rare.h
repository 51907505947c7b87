/* Some techniques are all but never needed in random puzzles. Each of them has a known puzzle,
 * which is handed out in a new disguise each time. */
#pragma once

#include "generate/clues.h"

gboolean nf_technique_is_rare (NfTechnique technique);

/* @technique is rare. The clues have no symmetry. */
NfClues nf_rare_clues (NfTechnique technique, GRand *rand);
