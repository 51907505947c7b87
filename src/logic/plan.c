#include "logic/plan.h"

#include "logic/difficulty.h"

typedef struct
{
  const NfProblem *problem;
  NfRating rating;
  NfTechniqueSet techniques;
} Planner;

typedef struct
{
  NfStep *step;
  int score;
} Choice;

static int
count_pairs (const NfBoard *board)
{
  NfCellSet once = NF_NO_CELLS, twice = NF_NO_CELLS, thrice = NF_NO_CELLS;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      thrice = nf_cells_or (thrice, nf_cells_and (twice, board->places.of[digit]));
      twice = nf_cells_or (twice, nf_cells_and (once, board->places.of[digit]));
      once = nf_cells_or (once, board->places.of[digit]);
    }
  int count = nf_cells_count (nf_cells_without (twice, thrice));
  if (TUNE ("WU", 0))
    for (int digit = 1; digit <= NF_SIDE; digit++)
      for (NfUnitSet rest = board->lacking[digit]; rest != 0; rest &= rest - 1)
        count += nf_cells_count (
                     nf_cells_and (board->places.of[digit], nf_unit_sets[__builtin_ctz (rest)]))
                 == 2;
  return count;
}

/* Lower is better. */
static int
score_outcome (const Planner *planner, const NfBoard *board, const NfLayers *eliminate)
{
  NfBoard next = *board;

  nf_board_eliminate (&next, eliminate);
  nf_board_settle (&next, planner->rating.difficulty, NULL);
  if (nf_problem_is_cracked (planner->problem, &next))
    return -100000;
  return 100 * nf_layers_count (&next.places) + TUNE ("WE", 0) * nf_cells_count (next.empty)
         - TUNE ("WP", 100) * count_pairs (&next);
}

static void
consider (const Planner *planner, const NfBoard *board, NfFinder *finder, Choice *best)
{
  for (guint i = 0; i < finder->found->len; i++)
    {
      NfStep *step = finder->found->pdata[i];

      if (nf_rating_compare (nf_step_rating (step), planner->rating) > 0)
        continue;

      const NfLayers eliminate = nf_layers_from_step (step, board);
      const int score = score_outcome (planner, board, &eliminate)
                        + step->difficulty * TUNE ("WD", 1)
                        + TUNE ("WF", 1) * nf_facts_count (&step->uses);

      if (best->step == NULL || score < best->score)
        {
          g_clear_pointer (&best->step, nf_step_unref);
          *best = (Choice){ nf_step_ref (step), score };
        }
    }
  g_ptr_array_set_size (finder->found, 0);
}

typedef struct
{
  NfCandidate candidate;
  int score;
} Target;

static int
compare_targets (const void *a, const void *b)
{
  const Target *x = a, *y = b;

  return x->score != y->score ? x->score - y->score
                              : (x->candidate.cell * 9 + x->candidate.digit)
                                    - (y->candidate.cell * 9 + y->candidate.digit);
}

static void
consider_nets (const Planner *planner, const NfBoard *board, NfFinder *finder, Choice *best)
{
  Target targets[NF_CELLS * NF_SIDE];
  int n = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    NF_FOR_EACH_DIGIT (digit, finder->suspects.in[cell])
      {
        NfLayers eliminate = { 0 };

        eliminate.of[digit] = nf_cells_of (cell);
        targets[n++] = (Target){ { cell, digit },
                                 score_outcome (planner, board, &eliminate) + 85 * TUNE ("WD", 1)
                                     + 10 * TUNE ("WF", 1) };
      }
  qsort (targets, n, sizeof *targets, compare_targets);

  for (NfTechnique technique = NF_TECHNIQUE_FORCING_NET; technique < NF_TECHNIQUES; technique++)
    {
      if (technique == NF_TECHNIQUE_NESTED_FORCING_NET && best->step != NULL
          && !TUNE ("NESTALL", 1))
        break;
      for (int i = 0; i < n && (best->step == NULL || targets[i].score < best->score);)
        {
          finder->suspects = (NfCandidateSet){ 0 };
          for (int end = MIN (n, i + (technique == NF_TECHNIQUE_FORCING_NET ? 8 : 1)); i < end; i++)
            finder->suspects.in[targets[i].candidate.cell] |=
                nf_digit_bit (targets[i].candidate.digit);
          nf_ladder_find (finder, technique);
          consider (planner, board, finder, best);
        }
    }
}

static NfStep *
choose_step (const Planner *planner, const NfStage *stage)
{
  const NfPosition position = nf_stage_position (stage);
  g_auto (NfFinder) finder;
  Choice best = { 0 };

  nf_problem_init_finder (planner->problem, &position, &finder);
  finder.max_difficulty = planner->rating.difficulty;
  NfTechniqueSet later = nf_ladder_costly () & ~nf_technique_bit (planner->rating.technique);
  if (planner->rating.difficulty < TUNE ("XZ", 0))
    later &= ~nf_technique_bit (NF_TECHNIQUE_ALS_XZ);
  if (planner->rating.difficulty >= TUNE ("NOAL", 999))
    later |= nf_technique_bit (NF_TECHNIQUE_ALS_AIC);
  if (planner->rating.difficulty >= TUNE ("NOFC", 999))
    later |= nf_technique_bit (NF_TECHNIQUE_FORCING_CHAIN);
  for (int pass = 0; pass < 2 && best.step == NULL; pass++)
    {
      for (NfTechnique technique = 0;
           technique < NF_TECHNIQUE_FORCING_NET && (best.step == NULL || best.score > -50000);
           technique++)
        if ((planner->techniques & (pass ? later : ~later) & nf_technique_bit (technique)) != 0)
          {
            nf_ladder_find (&finder, technique);
            consider (planner, &stage->board, &finder, &best);
          }
      if (pass == 0 && (planner->techniques & nf_technique_bit (NF_TECHNIQUE_FORCING_NET)) != 0
          && planner->rating.difficulty >= 85)
        {
          NfCandidateSet s = finder.suspects;
          consider_nets (planner, &stage->board, &finder, &best);
          finder.suspects = s;
        }
    }
  return best.step;
}

static gboolean
needs_forcing (const GArray *route)
{
  for (guint i = 0; i < route->len; i++)
    if (nf_technique_info (g_array_index (route, NfMove, i).step->technique)->family
        == NF_FAMILY_FORCING)
      return TRUE;
  return FALSE;
}

GArray *
nf_plan_route (const NfProblem *problem, const NfClimb *climb)
{
  const NfTechniqueSet spared =
      nf_ladder_family (NF_FAMILY_SINGLES)
      | (needs_forcing (climb->route) ? 0 : nf_ladder_family (NF_FAMILY_FORCING));
  const Planner planner = { problem, climb->rating, ~spared };
  g_autoptr (GArray) route = nf_route_new ();
  NfStage stage;

  nf_stage_init (&stage, problem, planner.rating.difficulty);
  while (!nf_problem_is_cracked (problem, &stage.board))
    {
      g_autoptr (NfStep) step = choose_step (&planner, &stage);
      NfMove move;

      if (step == NULL || g_cancellable_is_cancelled (problem->cancellable))
        return NULL;

      nf_move_init (&move, step, &stage.board, planner.rating.difficulty);
      nf_route_append (route, &move);
      nf_stage_advance (&stage, &move, planner.rating.difficulty);
      nf_problem_report (problem, route, &stage.board, NF_CLIMB_SHARE, 1);
    }
  return g_steal_pointer (&route);
}
