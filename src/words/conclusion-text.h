/* What a step eliminates, in words. Private to words/. */
#pragma once

#include "words/phrase.h"

/* Each of @digits in each of @cells. */
typedef struct
{
  NfCellSet cells;
  NfDigits digits;
} NfCandidateGroup;

typedef struct
{
  int count;
  NfCandidateGroup groups[NF_CELLS];
} NfCandidateGroups;

/* By cell or by digit, whichever is shorter to say. */
NfCandidateGroups nf_candidates_group (const NfCandidateSet *set);

/* "4 in r2c5 and r8c5; 7 in r1c1" */
NfPhrase nf_phrase_candidates (const NfCandidateSet *set);

/* "That rules out …" */
void nf_say_ruled_out (GString *text, const NfCandidateSet *eliminated);
/* That one of @cells holds @digit, and where that rules it out. */
void nf_say_one_holds (GString *text, NfCellSet cells, int digit, const NfCandidateSet *eliminated);

/* For a step that eliminates for several reasons, each of which takes its part of @unexplained. */

/* Those that are false whichever of @a and @b is true. */
NfCandidateSet nf_take_excluded (NfCandidateSet *unexplained, NfNode a, NfNode b);
/* What follows, if anything, from @set holding those of @digits that it has. */
void nf_say_set_holds (GString *text, char letter, NfCellSet set, NfDigits digits,
                       const NfPosition *before, NfCandidateSet *unexplained);
