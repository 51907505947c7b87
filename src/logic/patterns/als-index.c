#include "logic/patterns/als-index.h"

enum
{
  TYPICAL_GROUPS = 512
};

/* The places that some sets have for a digit. */
typedef struct
{
  NfCellSet places;
  NfCellSet seen_by;
} Group;

/* Numbers the groups of @digit, and appends them to @groups. */
static void
gather_groups (NfAlsIndex *index, int digit, GArray *groups)
{
  const guint first = groups->len;

  for (guint i = 0; i < index->sets->len; i++)
    {
      const NfAls *set = nf_als_index_get (index, i);
      guint group = first;

      if (!nf_digits_has (set->digits, digit))
        continue;
      while (group < groups->len
             && !nf_cells_equal (g_array_index (groups, Group, group).places, set->places[digit]))
        group++;
      if (group == groups->len)
        g_array_append_val (groups, ((Group){ set->places[digit], set->seen_by[digit] }));
      index->group_of[i][digit] = group;
    }
}

static void
add_members (NfAlsIndex *index, guint group, NfAlsRelation relation, const guint64 *members)
{
  guint64 *row = &index->relations[((gsize) group * NF_ALS_RELATIONS + relation) * index->n_words];

  for (guint word = 0; word < index->n_words; word++)
    row[word] |= members[word];
}

static void
relate_groups (NfAlsIndex *index, const Group *groups, guint first, guint end,
               const guint64 *members)
{
  for (guint a = first; a < end; a++)
    {
      if (nf_cells_is_empty (groups[a].seen_by))
        continue;
      for (guint b = first; b < end; b++)
        {
          if (nf_cells_within (groups[b].places, groups[a].seen_by))
            add_members (index, a, NF_ALS_RIVALS, &members[(gsize) b * index->n_words]);
          if (nf_cells_overlap (groups[b].seen_by, groups[a].seen_by))
            add_members (index, a, NF_ALS_ALLIES, &members[(gsize) b * index->n_words]);
        }
    }
}

void
nf_als_index_init (NfAlsIndex *index, const NfFinder *finder, int max_size)
{
  g_autoptr (GArray) groups = g_array_sized_new (FALSE, FALSE, sizeof (Group), TYPICAL_GROUPS);
  g_autofree guint64 *members = NULL;
  guint ends[NF_SIDE + 1] = { 0 };

  index->sets = nf_als_find_all (finder, max_size);
  index->n_words = index->sets->len / 64 + 1;
  index->group_of = g_malloc_n (index->sets->len + 1, sizeof *index->group_of);
  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      gather_groups (index, digit, groups);
      ends[digit] = groups->len;
    }

  members = g_new0 (guint64, (gsize) groups->len * index->n_words);
  for (guint i = 0; i < index->sets->len; i++)
    NF_FOR_EACH_DIGIT (digit, nf_als_index_get (index, i)->digits)
      members[(gsize) index->group_of[i][digit] * index->n_words + i / 64] |= 1ULL << i % 64;

  index->relations = g_new0 (guint64, (gsize) groups->len * NF_ALS_RELATIONS * index->n_words);
  for (int digit = 1; digit <= NF_SIDE; digit++)
    relate_groups (index, &g_array_index (groups, Group, 0), ends[digit - 1], ends[digit], members);
}

void
nf_als_index_clear (NfAlsIndex *index)
{
  g_clear_pointer (&index->sets, g_array_unref);
  g_clear_pointer (&index->group_of, g_free);
  g_clear_pointer (&index->relations, g_free);
}
