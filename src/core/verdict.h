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
} NfSlip;

/* The repair of one slip, which leaves exactly one solution. */
typedef struct
{
  NfSlip slip;
  int n_edits;
  NfCandidate edits[2]; /* the digit 0 clears the cell */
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
