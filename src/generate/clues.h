/* Random clues with one solution. Only the engine's counts steer the choice, never the order in
 * which it finds solutions, so a seed gives the same clues on every processor. */
#pragma once

#include "core/grid.h"
#include "core/technique.h"

typedef enum
{
  NF_SYMMETRY_NONE,
  /* The clues' places look the same upside down. */
  NF_SYMMETRY_ROTATIONAL,
  /* The left half mirrors the right. */
  NF_SYMMETRY_MIRROR,
} NfSymmetry;

typedef struct
{
  NfGrid solution;
  NfCellSet cells; /* the clues among it */
  NfCellSet fixed; /* these stay as they are, clue or blank */
  NfSymmetry symmetry;
} NfClues;

/* Takes clues from a random full grid until none can be spared, or @fewest would be undercut.
 * They leave room for @technique, if chance seldom does. */
NfClues nf_clues_new (NfSymmetry symmetry, int fewest, NfTechnique technique, GRand *rand);

/* Similar clues for the same solution: a few are added, and mostly others taken away for them. */
NfClues nf_clues_vary (const NfClues *clues, int fewest, GRand *rand);

NfGrid nf_clues_to_grid (const NfClues *clues);

/* Some techniques are all but never needed in random puzzles. Each of them has a known puzzle,
 * which is handed out in a new disguise each time. */
gboolean nf_technique_is_rare (NfTechnique technique);

/* @technique is rare. The clues have no symmetry. */
NfClues nf_rare_clues (NfTechnique technique, GRand *rand);
