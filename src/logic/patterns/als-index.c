#include "logic/patterns/als-index.h"

void
nf_als_index_init (NfAlsIndex *index, const NfFinder *finder, int max_size)
{
  index->sets = nf_als_find_all (finder, max_size);
  index->n_words = index->sets->len / 64 + 1;
  index->watched = g_malloc0_n (index->n_words, sizeof *index->watched);
  for (guint i = 0; i < index->sets->len; i++)
    {
      const NfAls *set = nf_als_index_get (index, i);

      NF_FOR_EACH_DIGIT (digit, set->digits)
        NF_FOR_EACH_CELL (cell, set->seen_by[digit])
          index->watched[i / 64][digit][cell] |= 1ULL << i % 64;
    }
}

void
nf_als_index_clear (NfAlsIndex *index)
{
  g_clear_pointer (&index->sets, g_array_unref);
  g_clear_pointer (&index->watched, g_free);
}

void
nf_als_index_relate (const NfAlsIndex *index, guint set, int digit, guint first_word,
                     NfAlsRelations *relations)
{
  const NfAls *als = nf_als_index_get (index, set);
  const gboolean seen = !nf_cells_is_empty (als->seen_by[digit]);

  for (guint word = first_word; word < index->n_words; word++)
    relations[word] = (NfAlsRelations){ seen ? G_MAXUINT64 : 0, 0 };
  if (!seen)
    return;
  NF_FOR_EACH_CELL (cell, als->places[digit])
    for (guint word = first_word; word < index->n_words; word++)
      relations[word].rivals &= index->watched[word][digit][cell];
  NF_FOR_EACH_CELL (cell, als->seen_by[digit])
    for (guint word = first_word; word < index->n_words; word++)
      relations[word].allies |= index->watched[word][digit][cell];
}
