#include "logic/replay.h"

#include "logic/restate.h"

typedef struct
{
  const NfProblem *problem;
  NfPosition position;
  GPtrArray *steps;
} Replay;

static gboolean
is_open (const NfBoard *board, NfFact fact)
{
  return nf_fact_is_cell (fact)
             ? nf_cells_has (board->empty, fact)
             : (board->lacking[nf_fact_digit (fact)] >> nf_fact_unit (fact) & 1) != 0;
}

static NfStep *
find_contradiction (const NfPosition *position)
{
  NfCandidate options[NF_SIDE];
  NfBoard board;

  nf_board_init (&board, position);
  for (int fact = 0; fact < NF_FACTS; fact++)
    if (is_open (&board, fact) && nf_fact_options (fact, position, options) == 0)
      {
        NfStep *step = nf_step_new (NF_STEP_CONTRADICTION, NF_TECHNIQUE_NONE);

        step->pivot = fact;
        nf_facts_add (&step->uses, fact);
        return step;
      }
  return NULL;
}

static NfStep *
find_single (const NfPosition *position, int difficulty)
{
  g_auto (NfFinder) finder;

  nf_finder_init (&finder, position, FALSE);
  finder.max_difficulty = difficulty;
  finder.easy_enough = 0;
  for (NfTechnique technique = NF_TECHNIQUE_FULL_HOUSE;
       technique <= NF_TECHNIQUE_NAKED_SINGLE && finder.found->len == 0; technique++)
    nf_ladder_find (&finder, technique);
  return finder.found->len > 0 ? nf_step_ref (finder.found->pdata[0]) : NULL;
}

static void
take (Replay *replay, NfStep *step)
{
  nf_step_apply (step, &replay->position);
  g_ptr_array_add (replay->steps, step);
}

/* FALSE once it has met the contradiction. */
static gboolean
take_singles (Replay *replay, int difficulty)
{
  while (TRUE)
    {
      NfStep *step = replay->problem->solvable ? NULL : find_contradiction (&replay->position);

      if (step != NULL)
        {
          take (replay, step);
          return FALSE;
        }
      step = find_single (&replay->position, difficulty);
      if (step == NULL)
        return TRUE;
      take (replay, step);
    }
}

GPtrArray *
nf_route_replay (const GArray *route, const NfProblem *problem, int difficulty)
{
  Replay replay = { problem, problem->start, nf_step_array_new () };

  for (guint i = 0; i < route->len; i++)
    {
      const NfMove *move = &g_array_index (route, NfMove, i);
      NfStage stage;

      if (!take_singles (&replay, move->singles))
        return replay.steps;

      stage.grid = replay.position.grid;
      nf_board_init (&stage.board, &replay.position);
      take (&replay, nf_move_restate (move, problem, &stage, difficulty));
    }
  take_singles (&replay, difficulty);
  return replay.steps;
}
