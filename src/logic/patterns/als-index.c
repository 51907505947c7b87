#include "logic/patterns/als-index.h"

static gboolean
sees (const NfAls *set, NfCandidate candidate)
{
  return nf_cells_has (set->seen_by[candidate.digit], candidate.cell);
}

/* Keeps the sets that can help to eliminate @target: those that it sees, and those that compete
 * with such sets for two digits. */
static void
keep_sets_for (NfAlsIndex *index, const NfAls *all, NfCandidate target)
{
  const guint n_all = index->n_sets;
  NfDigits *links = g_new0 (NfDigits, n_all);

  for (const NfAls *end = all; end < all + n_all; end++)
    NF_FOR_EACH_DIGIT (digit, sees (end, target) ? end->digits & ~nf_digit_bit (target.digit) : 0)
      for (guint i = 0; i < n_all && !nf_cells_is_empty (end->seen_by[digit]); i++)
        links[i] |= nf_cells_within (all[i].places[digit], end->seen_by[digit]) << (digit - 1);

  index->n_sets = 0;
  for (guint i = 0; i < n_all; i++)
    if (sees (&all[i], target) || nf_digits_count (links[i] & all[i].digits) >= 2)
      index->sets[index->n_sets++] = &all[i];
  g_free (links);
}

void
nf_als_index_init (NfAlsIndex *index, NfFinder *finder, int max_size)
{
  const NfAls *all = nf_als_find_all (finder, max_size, &index->n_sets);

  index->sets = g_new (const NfAls *, index->n_sets);
  for (guint i = 0; i < index->n_sets; i++)
    index->sets[i] = &all[i];
  if (finder->required.digit != 0 && index->n_sets > 0)
    keep_sets_for (index, all, finder->required);
  index->n_words = index->n_sets / 64 + 1;
  index->seen_from = g_malloc0_n (index->n_words, sizeof *index->seen_from);
  index->relations = g_new (NfAlsRelations, (gsize) index->n_sets * NF_SIDE * index->n_words);
  for (guint i = 0; i < index->n_sets; i++)
    {
      const NfAls *set = nf_als_index_get (index, i);

      NF_FOR_EACH_DIGIT (digit, set->digits)
        NF_FOR_EACH_CELL (cell, set->seen_by[digit])
          index->seen_from[i / 64][digit][cell] |= 1ULL << i % 64;
    }
}

void
nf_als_index_clear (NfAlsIndex *index)
{
  g_clear_pointer (&index->sets, g_free);
  g_clear_pointer (&index->seen_from, g_free);
  g_clear_pointer (&index->relations, g_free);
}

void
nf_als_index_relate (NfAlsIndex *index, guint set, guint first_word)
{
  const NfAls *als = nf_als_index_get (index, set);

  NF_FOR_EACH_DIGIT (digit, als->digits)
    {
      NfAlsRelations *relations = nf_als_index_relations (index, set, digit);
      const gboolean seen = !nf_cells_is_empty (als->seen_by[digit]);

      for (guint word = first_word; word < index->n_words; word++)
        relations[word] = (NfAlsRelations){ seen ? G_MAXUINT64 : 0, 0 };
      NF_FOR_EACH_CELL (cell, seen ? als->places[digit] : NF_NO_CELLS)
        for (guint word = first_word; word < index->n_words; word++)
          relations[word].restricted &= index->seen_from[word][digit][cell];
      NF_FOR_EACH_CELL (cell, als->seen_by[digit])
        for (guint word = first_word; word < index->n_words; word++)
          relations[word].eliminating |= index->seen_from[word][digit][cell];
    }
}
