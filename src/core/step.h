/* A step is a value: what it places and eliminates, and why. It holds no text and no colours. */
#pragma once

#include "core/link.h"
#include "core/pattern.h"
#include "core/technique.h"

typedef enum
{
  NF_STEP_DEDUCTION,
  NF_STEP_GUESS,
  NF_STEP_BACKTRACK,
  NF_STEP_CONTRADICTION,
} NfStepKind;

/* Why a guess is taken back. */
typedef enum
{
  /* @pivot has no option: a cell without a candidate, or a digit without a place in a unit. */
  NF_DEAD_END_NO_OPTION,
  /* Every option of @pivot was tried, and each led to a dead end. */
  NF_DEAD_END_EXHAUSTED,
} NfDeadEnd;

/* Where a search guesses. */
typedef enum
{
  NF_BRANCH_READING, /* in the first empty cell */
  NF_BRANCH_FEWEST,  /* in the first cell with the fewest candidates */
  NF_BRANCH_COVER,   /* on the first fact with the fewest options */
} NfBranching;

/* How a fact came to have no option. */
typedef struct
{
  guint64 since;       /* the step that took its last one; 0 if it never had one */
  NfCandidate culprit; /* what that step placed */
  NfCandidate guess;   /* the latest guess by then, which may be the culprit; digit 0 for none */
  NfCellSet blockers;  /* for each option, the digit that was first to rule it out */
} NfCause;

typedef struct
{
  NfStepKind kind;
  NfTechnique technique; /* NF_TECHNIQUE_NONE unless a deduction */
  int difficulty;        /* in tenths; 0 for a guess or a backtrack */
  NfCandidateSet place;
  NfCandidateSet eliminate;

  /* The proof. A single is fully described by @place and the one fact that it uses. */
  NfFactSet uses;
  NfFactSet pattern_uses; /* those behind the links that have a rule */
  NfCandidateSet deadly;
  NfPattern pattern;
  NfArgument argument;
  GArray *links; /* (owned) (nullable) of NfLink */

  /* The fact on which the step turns: a single's, a dead end's, a contradiction's, or the one
   * whose options are the cases. Else NF_NO_FACT. */
  NfFact pivot;

  gboolean in_search;      /* it is a search's, however it was found */
  gboolean is_provisional; /* a deduction of a search's that rests on a guess */

  /* A guess: the options that were tried before this one, and those left after it. A search also
   * says of which fact they are, and how it picked that. */
  NfFact choice;
  NfBranching branch;
  NfDigits tried;
  NfDigits untried;

  /* A backtrack: what it clears, its guess first. */
  NfDeadEnd dead_end;
  NfCause cause; /* of NF_DEAD_END_NO_OPTION */
  guint8 n_undo;
  NfCandidate undo[NF_CELLS];
} NfStep;

/* Steps are shared by reference between threads, and do not change once they are shared. */
NfStep *nf_step_new (NfStepKind kind, NfTechnique technique);
NfStep *nf_step_ref (NfStep *step);
void nf_step_unref (NfStep *step);

/* A full house, hidden single or naked single, proven by @fact. */
NfStep *nf_step_new_single (NfTechnique technique, NfCandidate placed, NfFact fact);

/* An empty array that owns a reference to each step that is added. */
GPtrArray *nf_step_array_new (void);

gboolean nf_step_is_single (const NfStep *step);
/* Whether its difficulty is worth telling. Nothing is difficult for a search. */
gboolean nf_step_is_rated (const NfStep *step);
guint nf_step_count_links (const NfStep *step);
const NfLink *nf_step_get_link (const NfStep *step, guint index);
const NfLink *nf_step_get_last_link (const NfStep *step);
const NfLink *nf_step_get_premise (const NfStep *step, const NfLink *link, int which);

/* Places and eliminates. Not for a backtrack: only the run knows which candidates return. */
void nf_step_apply (const NfStep *step, NfPosition *position);

const char *nf_step_kind_id (NfStepKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfStep, nf_step_unref)
