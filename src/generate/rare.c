#include "core/disguise.h"
#include "engine/engine.h"
#include "generate/clues.h"

/* The one for MSLS is Arto Inkala's of 2012. We generated the others around their patterns. */
static const char *const puzzles[NF_TECHNIQUES] = {
  [NF_TECHNIQUE_SK_LOOP] =
      "1.......4.5.9...8...4.8.1...8...9.....2.3.......6..57.4.....3...6...7.9...1.....2",
  [NF_TECHNIQUE_MSLS] =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  [NF_TECHNIQUE_TRIDAGON] =
      ".6...............2..1.89.7...8.57..9..46.8..5...94..6.7....6.5...98.46.74..5...98",
  [NF_TECHNIQUE_EXOCET] =
      "....8.....7.6..........95....4....3.73.5..9.22.9.3748.5...4...1.6...8.....79..6..",
  [NF_TECHNIQUE_NESTED_FORCING_NET] =
      "..69....8..27.69544......7.......7.6.....7...9.58......3...8.6....5.48....4....9.",
};

gboolean
nf_technique_is_rare (NfTechnique technique)
{
  return technique != NF_TECHNIQUE_NONE && puzzles[technique] != NULL;
}

NfClues
nf_rare_clues (NfTechnique technique, GRand *rand)
{
  NfSolutions found;
  NfGrid grid;

  nf_grid_from_line (&grid, puzzles[technique]);
  grid = nf_grid_disguise (&grid, rand);
  nf_engine_count_grids (&grid, 1, 1, &found, NULL);
  return (NfClues){ .solution = found.solution, .cells = nf_grid_filled_cells (&grid) };
}
