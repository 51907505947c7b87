/* One exercise, as a value that does not change: a position, and the answers that logic lists. */
#pragma once

#include "core/step.h"

#include <gio/gio.h>

typedef struct
{
  NfTechnique technique;
  NfPuzzle puzzle; /* that it is a position of */
  NfPosition position;
  NfGrid solution;
  GPtrArray *steps; /* of NfStep: at least one, the easiest first */
} NfExercise;

/* (transfer full): blocks. NULL when cancelled. @technique is one that can be practised. */
NfExercise *nf_exercise_make (NfTechnique technique, guint64 seed, GCancellable *cancellable);
void nf_exercise_free (NfExercise *exercise);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExercise, nf_exercise_free)
