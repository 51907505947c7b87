#include "app/model/document/exercise.h"

#include "generate/exercise.h"
#include "generate/generate.h"

NfExercise *
nf_exercise_make (NfTechnique technique, guint64 seed, GCancellable *cancellable)
{
  const NfPuzzleSpec spec = nf_puzzle_spec_for_exercise (technique);
  NfGenerated made;

  if (!nf_generate (&spec, seed, 0, &made, cancellable, NULL))
    return NULL;

  NfExercise exercise = { technique, made.game.puzzle, nf_game_position (&made.game), made.solution,
                          NULL };

  exercise.steps = nf_exercise_find_steps (technique, &exercise.position, cancellable);
  return exercise.steps != NULL ? g_memdup2 (&exercise, sizeof exercise) : NULL;
}

void
nf_exercise_free (NfExercise *exercise)
{
  g_ptr_array_unref (exercise->steps);
  g_free (exercise);
}
