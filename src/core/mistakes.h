/* What is wrong in a player's work, and why. */
#pragma once

#include "core/step.h"
#include "core/verdict.h"

/* With several solutions, a mistake is what is wrong in all of them. With none, nothing is. */
typedef struct
{
  NfVerdictKind kind; /* of the clues */
  NfCellSet entries;
  NfCellSet notes;
  /* Of those, the partial notes whose digit is in none of its noted places in the box. */
  NfCandidateSet misplaced;
  /* Only with several solutions: other cells whose entries or notes each fit some solution, but
   * fit none together. */
  NfCellSet at_odds;
} NfMistakes;

typedef enum
{
  NF_REASON_HELD,     /* the cell @holder, in @unit, has the digit already */
  NF_REASON_NEEDED,   /* another digit has no other place in @unit */
  NF_REASON_PROOF,    /* @step */
  NF_REASON_DEAD_END, /* it leaves @dead_end no option, by a way too long or too telling to show */
  NF_REASON_DEEP,     /* no short proof is known */
} NfReasonKind;

/* Why @cell cannot be @digit. It never tells what the cell is. */
typedef struct
{
  NfReasonKind kind;
  int cell;
  int digit;             /* the entry, or one of the notes */
  NfDigits notes;        /* where none of them is the cell's digit; else 0 */
  gboolean is_misplaced; /* @digit is in none of its noted places in the box */
  int unit;
  int holder;
  NfFact dead_end;     /* also of @step */
  NfPosition position; /* the player's, without the mistakes */
  NfStep *step;        /* (owned) (nullable), taken in @position */
} NfReason;

static inline NfCellSet
nf_mistakes_cells (const NfMistakes *mistakes)
{
  return nf_cells_or (mistakes->entries, mistakes->notes);
}

static inline int
nf_mistakes_count (const NfMistakes *mistakes)
{
  return nf_cells_count (nf_mistakes_cells (mistakes));
}

/* Whether something is wrong, even if no one cell can be blamed. */
static inline gboolean
nf_mistakes_exist (const NfMistakes *mistakes)
{
  return nf_mistakes_count (mistakes) > 0 || !nf_cells_is_empty (mistakes->at_odds);
}

static inline void
nf_reason_free (NfReason *reason)
{
  g_clear_pointer (&reason->step, nf_step_unref);
  g_free (reason);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfReason, nf_reason_free)
