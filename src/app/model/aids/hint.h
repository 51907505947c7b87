/* The next step of the game, given away in stages, of which the last applies it. It stays while the
 * player takes notes, colours cells or carries it out, and ends when any other digit changes. */
#pragma once

#include "app/model/aids/aid.h"
#include "core/advice.h"

#define NF_TYPE_HINT (nf_hint_get_type ())
G_DECLARE_FINAL_TYPE (NfHint, nf_hint, NF, HINT, NfAid)

typedef enum
{
  NF_HINT_THINKING,
  NF_HINT_NO_STEP, /* the advice says why */
  NF_HINT_ASIDES,  /* easier steps that lead to no digit */
  NF_HINT_NAME,
  NF_HINT_FOCUS,
  NF_HINT_STEP, /* each of its steps in turn */
  NF_HINT_APPLIED,
  NF_HINT_DONE_BY_HAND,
} NfHintStage;

/* The asides that have been offered in a puzzle, so that none is offered twice. */
typedef struct
{
  NfGrid clues;
  NfCandidateSet eliminations;
} NfOfferedAsides;

/* Only the functions below change it. */
struct _NfHint
{
  NfAid parent_instance;

  NfHintStage stage;

  /*< private >*/
  NfDocument *document;
  GSettings *settings;
  GCancellable *job;
  NfGame game; /* that it was asked for, or that applying it left */
  NfAdvice *advice;
  guint index; /* of the step on show */
  NfOfferedAsides *offered;
  NfMove aside_move;
  gboolean applied_asides;
};

/* It starts thinking at once. @offered outlasts it. */
NfAid *nf_hint_new (NfDocument *document, GSettings *settings, NfOfferedAsides *offered);

/* Applies the step or the asides that are on show, if any. */
void nf_hint_apply (NfHint *self);
void nf_hint_show_previous_step (NfHint *self);
