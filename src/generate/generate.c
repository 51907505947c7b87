#include "generate/generate.h"

#include "core/notes.h"
#include "generate/exercise.h"
#include "generate/hill-climb.h"
#include "generate/nearness.h"
#include "logic/logic.h"

enum
{
  /* With fewer clues, even singles are tiring to find. */
  FEWEST_EASY_CLUES = 32,
  /* An easy level is mostly met by the next random puzzle; all else has to be worked towards. */
  SHORT_PATIENCE = 4,
  LONG_PATIENCE = 50,
  /* Above any difficulty and nearness, with room to take off 729 candidates. */
  SCORE_NEEDED = 10 * NF_MAX_NEARNESS,
  /* Below any difficulty, with room to add a nearness or the work of sifting. */
  SCORE_NO_ROOM = -10 * NF_MAX_NEARNESS,
  SCORE_SIFTED = 10 * SCORE_NO_ROOM,
};

static const int sifting_rounds[] = { [NF_LEVEL_EXPERT] = 2, [NF_LEVEL_EXTREME] = 3 };

typedef struct
{
  NfPuzzleSpec spec;
  NfGenerated *result;
} Goal;

static int
finish (const Goal *goal, const NfClues *clues, NfLevel level)
{
  *goal->result =
      (NfGenerated){ { .puzzle.clues = nf_clues_to_grid (clues) }, clues->solution, level };
  return NF_SCORE_DONE;
}

/* A puzzle that is too easy scores its difficulty. One that is too hard scores more, and most of
 * all if it needs what is wanted on the way: a few more clues may then leave just that. */
static int
score_puzzle (const NfClues *clues, gpointer user_data, GCancellable *cancellable)
{
  const Goal *goal = user_data;
  const NfPuzzleSpec *spec = &goal->spec;
  const NfPuzzle puzzle = { .clues = nf_clues_to_grid (clues) };
  const NfLevel level = nf_level_for_difficulty (spec->min_difficulty);
  NfLogicOptions options = nf_logic_default_options;
  NfPosition position;
  NfRating rating;

  nf_position_init (&position, &puzzle);

  /* Most tries are far too easy, and sifting tells so for much less than a rating. */
  if (level >= NF_LEVEL_HARD)
    {
      NfPosition sifted = position;
      const int work = nf_logic_sift (&sifted, sifting_rounds[level]);
      const int nearness = nf_nearness (spec->technique, &sifted, &clues->solution);

      if (nf_candidates_count (&sifted.candidates) == 0)
        return SCORE_SIFTED + work;
      if (nearness > 0 && nearness < NF_NEAR_ENOUGH)
        return SCORE_NO_ROOM + nearness;
    }

  /* Most of an Expert rating's time goes into its exact figure, which a range does not need. */
  if (level == NF_LEVEL_EXPERT && spec->technique == NF_TECHNIQUE_NONE
      && spec->max_difficulty == NF_LEAST_EXTREME - 1)
    {
      options.max_difficulty = spec->min_difficulty - 1;
      if (nf_logic_advance (&position, &options, &rating, cancellable) == NF_PATH_SOLVED)
        return rating.difficulty;
      if (nf_logic_yields_to_chains (&position, spec->max_difficulty))
        return finish (goal, clues, level);
    }

  options.max_difficulty = spec->max_difficulty;

  const gboolean solved =
      nf_logic_advance (&position, &options, &rating, cancellable) == NF_PATH_SOLVED;
  const gboolean needed =
      rating.difficulty >= spec->min_difficulty
      && (spec->technique == NF_TECHNIQUE_NONE || spec->technique == rating.technique);

  if (!needed)
    return solved
               ? MIN (rating.difficulty, spec->min_difficulty)
               : spec->min_difficulty + nf_nearness (spec->technique, &position, &clues->solution);
  if (!solved)
    return SCORE_NEEDED - nf_candidates_count (&position.candidates);
  return finish (goal, clues, nf_level_for_difficulty (rating.difficulty));
}

static int
score_exercise (const NfClues *clues, gpointer user_data, GCancellable *cancellable)
{
  const Goal *goal = user_data;
  NfGame game = { .puzzle.clues = nf_clues_to_grid (clues) };
  NfPosition position;

  nf_position_init (&position, &game.puzzle);
  if (!nf_exercise_seek (goal->spec.technique, &position, cancellable))
    return nf_nearness (goal->spec.technique, &position, &clues->solution);

  NF_FOR_EACH_CELL (cell, nf_cells_without (NF_ALL_CELLS, clues->cells))
    game.entries.digits[cell] = position.grid.digits[cell];
  game.notes = position.candidates;
  nf_notes_mark_complete (&game, NF_ALL_CELLS);
  *goal->result = (NfGenerated){ .game = game, .solution = clues->solution };
  return NF_SCORE_DONE;
}

/* An ALS-XZ that is restated as a Sue de Coq is one too. */
static gboolean
is_instance (const NfStep *step, NfTechnique technique)
{
  return step->technique == technique
         || (technique == NF_TECHNIQUE_SUE_DE_COQ && step->pattern.kind == NF_PATTERN_SUE_DE_COQ);
}

static int
score_example (const NfClues *clues, gpointer user_data, GCancellable *cancellable)
{
  const Goal *goal = user_data;
  const NfTechnique technique = goal->spec.technique;
  const NfPuzzle puzzle = { .clues = nf_clues_to_grid (clues) };
  g_autoptr (NfPath) path = nf_logic_solve (&puzzle, NULL, NULL, NULL, NULL, cancellable);
  const NfLevel level = nf_level_for_difficulty (nf_technique_info (technique)->highest_difficulty);
  gboolean has_instance = FALSE;

  for (guint i = 0; i < path->steps->len; i++)
    has_instance |= is_instance (path->steps->pdata[i], technique);
  if (!has_instance || nf_level_for_difficulty (path->rating.difficulty) > level)
    return 0;
  return finish (goal, clues, nf_level_for_difficulty (path->rating.difficulty));
}

gboolean
nf_generate (const NfPuzzleSpec *spec, guint64 seed, guint64 index, NfGenerated *result,
             GCancellable *cancellable, GError **error)
{
  Goal goal = { *spec, result };

  if (!nf_puzzle_spec_narrow (&goal.spec, error))
    return FALSE;

  const gboolean is_easy = nf_level_for_difficulty (goal.spec.max_difficulty) == NF_LEVEL_EASY
                           || (spec->is_example && spec->technique == NF_TECHNIQUE_FULL_HOUSE);
  const gboolean is_common = goal.spec.technique == NF_TECHNIQUE_NONE
                             && nf_level_for_difficulty (goal.spec.min_difficulty) < NF_LEVEL_HARD;
  const NfHillClimb climb = {
    .score = spec->is_exercise  ? score_exercise
             : spec->is_example ? score_example
                                : score_puzzle,
    .user_data = &goal,
    .symmetry = spec->symmetry,
    .fewest_clues = is_easy ? FEWEST_EASY_CLUES : 0,
    .technique = goal.spec.technique,
    .patience = spec->is_example ? 0
                : is_common      ? SHORT_PATIENCE
                                 : LONG_PATIENCE,
  };

  return nf_hill_climb (&climb, seed, index, cancellable, error);
}

guint64
nf_random_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}
