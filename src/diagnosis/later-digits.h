/* Digits typed after a puzzle had one solution are likelier the player's own than printed ones, and
 * so likelier wrong. */
#pragma once

#include "core/verdict.h"

typedef struct
{
  NfPuzzle puzzle; /* without them */
  int count;
  NfCandidate digits[NF_CELLS]; /* in the order in which they were typed */
  /* They only go on where the typing of the others ended, so they may well be printed ones. */
  gboolean in_order;
} NfLaterDigits;

/* @edits are the @count states of a puzzle that now has no solution, the present one last. */
NfLaterDigits nf_later_digits_find (const NfPuzzle *edits, guint count);

/* These apply only while @now has all the clues of @earlier, which has one solution, and more. */

/* Puts first, in the diagnosed @verdict of @now, the repair that removes the wrong later digits. */
void nf_verdict_suspect_later_digits (NfVerdict *verdict, const NfPuzzle *earlier,
                                      const NfPuzzle *now);
/* For later digits that are likelier printed: puts first the repairs that leave the clues of
 * @earlier alone, or else the one above. */
void nf_verdict_suspect_last_clues (NfVerdict *verdict, const NfPuzzle *earlier,
                                    const NfPuzzle *now);
