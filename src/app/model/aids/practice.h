/* The exercise on the board, and how far the learner has got with it. It takes their selection and
 * their moves as answers, and judges them. */
#pragma once

#include "app/model/aids/aid.h"
#include "app/model/aids/practice-state.h"

#define NF_TYPE_PRACTICE (nf_practice_get_type ())
G_DECLARE_FINAL_TYPE (NfPractice, nf_practice, NF, PRACTICE, NfAid)

/* Only the functions below change it. */
struct _NfPractice
{
  NfAid parent_instance;

  NfPracticeState state;

  /*< private >*/
  NfPen *pen;
  GSettings *settings;
  gboolean had_draft;         /* when the selection last changed */
  gboolean has_unproven_move; /* the latest attempt waits for its pattern */
};

/* @exercise outlives it. */
NfAid *nf_practice_new (const NfExercise *exercise, NfPen *pen, GSettings *settings);

/* Whether cells are being picked, so that a click adds one to the selection or takes it out. */
gboolean nf_practice_is_picking (NfPractice *self);
/* Whether there are cells or links that wait for nf_practice_finish_pattern(). */
gboolean nf_practice_has_draft (NfPractice *self);
/* TRUE where it takes @move as an answer, so that the game is not to have it. */
gboolean nf_practice_take_move (NfPractice *self, const NfMove *move);
/* Judges the selected cells, or the chain as a whole. */
void nf_practice_finish_pattern (NfPractice *self);

void nf_practice_show_answer (NfPractice *self);
/* The learner has had help from elsewhere. */
void nf_practice_note_help (NfPractice *self);
