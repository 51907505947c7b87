/* How almost locked sets relate, as bit sets over the sets, so that a search meets only the pairs
 * that eliminate something. */
#pragma once

#include "logic/patterns/als.h"

typedef struct
{
  GArray *sets; /* of NfAls, smallest first */
  guint n_words;
  /* Sets that have a digit in the same cells relate alike, and so share rows of @relations. */
  guint16 (*group_of)[NF_SIDE + 1];
  guint64 *relations;
} NfAlsIndex;

typedef enum
{
  /* Every place of the digit in one set sees every place in the other, so one of them lacks it. */
  NF_ALS_RIVALS,
  /* Some candidate sees every place of the digit in both sets. */
  NF_ALS_ALLIES,
  NF_ALS_RELATIONS
} NfAlsRelation;

void nf_als_index_init (NfAlsIndex *index, const NfFinder *finder, int max_size);
void nf_als_index_clear (NfAlsIndex *index);

static inline const NfAls *
nf_als_index_get (const NfAlsIndex *index, guint set)
{
  return &g_array_index (index->sets, NfAls, set);
}

/* Bit i says whether set 64 × @word + i has @relation with @set on @digit, which @set has. */
static inline guint64
nf_als_index_related (const NfAlsIndex *index, guint set, int digit, NfAlsRelation relation,
                      guint word)
{
  const gsize row = (gsize) index->group_of[set][digit] * NF_ALS_RELATIONS + relation;

  return index->relations[row * index->n_words + word];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfAlsIndex, nf_als_index_clear)
