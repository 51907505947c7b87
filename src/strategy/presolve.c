#include "strategy/presolve.h"

#include "strategy/singles.h"

static gboolean
find_single (const NfCandidateSet *candidates, NfSingles kinds, NfSingle *single)
{
  NfPlaceTally tally;

  if ((kinds & NF_SINGLES_NAKED) != 0 && nf_first_naked_single (candidates, single))
    return TRUE;
  if ((kinds & NF_SINGLES_HIDDEN) == 0)
    return FALSE;
  nf_place_tally_init (&tally, candidates);
  return nf_first_hidden_single (candidates, &tally, single);
}

static NfPath *
fill_singles (const NfPuzzle *puzzle, NfSingles kinds)
{
  NfPath *path = nf_path_new (NF_PATH_OPEN, nf_step_array_new ());
  NfPosition position;
  NfSingle single;

  if (kinds == NF_SINGLES_NONE)
    return path;
  nf_position_init (&position, puzzle);
  while (find_single (&position.candidates, kinds, &single))
    {
      g_ptr_array_add (path->steps, nf_single_to_step (single));
      nf_position_place (&position, single.placed.cell, single.placed.digit);
    }
  return path;
}

NfPath *
nf_presolve (const NfPuzzle *puzzle, NfStrategy strategy, const NfSteering *steering,
             NfLogicProgressFunc progress, gpointer user_data, GCancellable *cancellable)
{
  if (!nf_cells_is_empty (nf_grid_clashing_cells (&puzzle->clues)))
    return nf_path_new (NF_PATH_NO_SOLUTION, nf_step_array_new ());
  if (strategy != NF_STRATEGY_LOGIC)
    return fill_singles (puzzle, nf_strategy_get (strategy, NF_CHOICE_FIRST));
  if (steering == NULL)
    return nf_logic_solve (puzzle, NULL, NULL, progress, user_data, cancellable);
  return nf_logic_solve (puzzle, steering->opening, &steering->options, progress, user_data,
                         cancellable);
}
