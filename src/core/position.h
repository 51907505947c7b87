/* A puzzle as it was given, and the positions that solving it passes through. */
#pragma once

#include "core/grid.h"

/* A digit in a cell. */
typedef struct
{
  guint8 cell;
  guint8 digit;
} NfCandidate;

typedef struct
{
  NfDigits in[NF_CELLS];
} NfCandidateSet;

typedef struct
{
  NfGrid clues;
  gboolean has_marks;
  NfCandidateSet marks; /* of the blank cells; read only when @has_marks */
} NfPuzzle;

typedef struct
{
  NfGrid grid;
  NfCandidateSet candidates; /* none in a filled cell */
} NfPosition;

int nf_candidates_count (const NfCandidateSet *set);
NfCellSet nf_candidates_cells (const NfCandidateSet *set);
gboolean nf_candidates_overlap (const NfCandidateSet *a, const NfCandidateSet *b);
/* The cells that have @digit. */
NfCellSet nf_candidates_places (const NfCandidateSet *set, int digit);
NfDigits nf_candidates_digits (const NfCandidateSet *set, NfCellSet cells);

gboolean nf_puzzle_equal (const NfPuzzle *a, const NfPuzzle *b);

/* A blank cell gets the digits that no peer holds and that the puzzle's marks, if any, allow. */
void nf_position_init (NfPosition *position, const NfPuzzle *puzzle);
void nf_position_init_from_grid (NfPosition *position, const NfGrid *grid);
/* Fills @cell and takes @digit from its peers. */
void nf_position_place (NfPosition *position, int cell, int digit);
/* The empty cells that have no candidate. */
NfCellSet nf_position_blocked_cells (const NfPosition *position);
