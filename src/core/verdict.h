/* Whether a puzzle has no, one or several solutions, and what is wrong with it. */
#pragma once

#include "core/position.h"

enum
{
  NF_VERDICT_COUNT_LIMIT = 100000,
  NF_VERDICT_MAX_SAMPLES = 100
};

typedef enum
{
  NF_VERDICT_UNIQUE,
  NF_VERDICT_MULTIPLE,
  NF_VERDICT_NONE,
  NF_VERDICT_CLASH,
} NfVerdictKind;

typedef enum
{
  NF_SLIP_WRONG_DIGIT,
  NF_SLIP_EXTRA_CLUE,
  NF_SLIP_ONE_CELL_OFF,
  NF_SLIP_SWAPPED,
  NF_SLIP_BLANK_LEFT_OUT, /* so the cells after it belong one further right */
  NF_SLIP_BLANK_TWICE,    /* so they belong one further left */
  NF_SLIP_PUSHED_OFF,     /* the same, where the only clue after it was lost */
  NF_SLIP_LATER_DIGITS,   /* wrong ones, typed after the puzzle had one solution */
} NfSlip;

/* The repair of one slip, which leaves exactly one solution. */
typedef struct
{
  NfSlip slip;
  int n_edits;
  NfCandidate edits[NF_CELLS]; /* the digit 0 clears the cell */
  /* A shift: the cells that move, and the clue that was pushed out of @last, or 0. */
  guint8 first;
  guint8 last;
  guint8 lost;
  double weight; /* how likely it is, beside the others */
} NfFix;

typedef struct
{
  NfVerdictKind kind;
  /* Until it is diagnosed, a verdict has only its kind, a first sample or two, and a clash's cells.
   */
  gboolean diagnosed;
  guint solutions; /* up to NF_VERDICT_COUNT_LIMIT */
  gboolean exact;
  /* A clash: the clues that repeat. None: clues that have no solution by themselves and of which
   * none can be spared, or with @marks_at_fault the cells whose marks lack a solution's digit.
   * Multiple: the cells that differ between solutions. */
  NfCellSet cells;
  gboolean marks_at_fault;
  GArray *samples; /* of NfGrid: distinct solutions, up to NF_VERDICT_MAX_SAMPLES */
  GArray *fixes;   /* of NfFix, the likeliest first */
} NfVerdict;

NfVerdict *nf_verdict_new (NfVerdictKind kind);
void nf_verdict_free (NfVerdict *verdict);
const char *nf_verdict_kind_id (NfVerdictKind kind);

void nf_fix_apply (const NfFix *fix, NfPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfVerdict, nf_verdict_free)
