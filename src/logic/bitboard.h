/* A position as one set of cells for each digit: the form in which it is cheap to try a step and
 * the singles that follow it. Private to logic/. */
#pragma once

#include "core/step.h"
#include "logic/options.h"

/* A set of candidates, as NfCandidateSet is, but by digit. */
typedef struct
{
  NfCellSet of[NF_SIDE + 1];
} NfCandidateBits;

typedef struct
{
  NfCandidateBits places;
  NfCellSet empty;
  NfUnitSet lacking[NF_SIDE + 1]; /* by digit: the units in which it is not placed yet */
  NfDigits changed;               /* the digits that may have a hidden single */
  gboolean contradicted;          /* placing singles has met a fact with no option left */
  NfGrid grid;
} NfBitboard;

/* Turns nine sets of nine over: bit j of @rows[i] becomes bit i of @columns[j], which may be @rows.
 */
void nf_digits_transpose (const NfDigits rows[NF_SIDE], NfDigits columns[NF_SIDE]);

NfCandidateBits nf_candidate_bits_from_set (const NfCandidateSet *candidates);
NfCandidateSet nf_candidate_bits_to_set (const NfCandidateBits *bits);
int nf_candidate_bits_count (const NfCandidateBits *bits);
/* The cells with two candidates. */
NfCellSet nf_candidate_bits_pairs (const NfCandidateBits *bits);
gboolean nf_candidate_bits_overlap (const NfCandidateBits *a, const NfCandidateBits *b);
gboolean nf_candidate_bits_equal (const NfCandidateBits *a, const NfCandidateBits *b);

/* What @step eliminates on @board. A placement counts as the elimination of all that conflicts
 * with it, after which it is a single. */
NfCandidateBits nf_candidate_bits_from_step (const NfStep *step, const NfBitboard *board);

void nf_bitboard_init (NfBitboard *board, const NfPosition *position);
NfPosition nf_bitboard_position (const NfBitboard *board);
void nf_bitboard_eliminate (NfBitboard *board, const NfCandidateBits *candidates);

/* Fills those of @cells that have one candidate. */
void nf_bitboard_fill (NfBitboard *board, NfCellSet cells);

/* Places the singles of up to @difficulty that @options allow, until there are none or the board is
 * contradicted. */
void nf_bitboard_place_singles (NfBitboard *board, const NfLogicOptions *options, int difficulty);
