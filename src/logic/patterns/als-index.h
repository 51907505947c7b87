/* How almost locked sets relate, as bit sets over the sets, so that a search meets only the pairs
 * that eliminate something. */
#pragma once

#include "logic/patterns/als.h"

/* How one set relates, on one digit, to 64 others. */
typedef struct
{
  /* Every place of the digit in the one sees every place in the other, so one of them lacks it. */
  guint64 rivals;
  /* Some candidate sees every place of the digit in both. */
  guint64 allies;
} NfAlsRelations;

typedef struct
{
  GArray *sets; /* of NfAls, smallest first */
  guint n_words;
  /* By word, digit and cell: the sets in which that candidate sees every place of its digit. */
  guint64 (*watched)[NF_SIDE + 1][NF_CELLS];
} NfAlsIndex;

void nf_als_index_init (NfAlsIndex *index, const NfFinder *finder, int max_size);
void nf_als_index_clear (NfAlsIndex *index);

static inline const NfAls *
nf_als_index_get (const NfAlsIndex *index, guint set)
{
  return &g_array_index (index->sets, NfAls, set);
}

/* Writes the words from @first_word on. Bit i of word w stands for the set 64w + i. */
void nf_als_index_relate (const NfAlsIndex *index, guint set, int digit, guint first_word,
                          NfAlsRelations *relations);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfAlsIndex, nf_als_index_clear)
