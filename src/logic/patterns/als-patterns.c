/* ALS-XZ and ALS-XY-Wing: almost locked sets that compete for a digit, so that one at either end
 * must hold all its others. */
#include "logic/patterns/als-index.h"
#include "logic/patterns/pattern-step.h"
#include "logic/patterns/shortlist.h"

enum
{
  /* Three cells make an XY-Wing or an XYZ-Wing. */
  FEWEST_CELLS = 4,
  GENERAL_XZ_DIFFICULTY = 73,
};

/* For a single cell with a set of three, four or five. */
static const int wing_difficulties[] = { [3] = 55, [4] = 62, [5] = 66 };

/* Sets by their index. An ALS-XZ has no @hinge and uses only the first of @links. */
typedef struct
{
  guint16 ends[2];
  guint16 hinge;
  NfDigits links[2];
  guint8 size;
  guint8 difficulty;
} Match;

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const Match *first = a;
  const Match *second = b;

  return first->difficulty != second->difficulty ? first->difficulty - second->difficulty
                                                 : first->size - second->size;
}

static void
add_common_targets (NfTargets *targets, const NfAls *a, const NfAls *b, NfDigits digits)
{
  NF_FOR_EACH_DIGIT (digit, a->digits & b->digits & digits)
    nf_targets_add (targets, digit, nf_cells_and (a->seen_by[digit], b->seen_by[digit]));
}

/* The bits of @word that stand for sets after @set. */
static guint64
later_than (guint set, guint word)
{
  return word == set / 64 ? ~1ULL << set % 64 : G_MAXUINT64;
}

static int
rate_pair (const NfAls *smaller, const NfAls *larger)
{
  if (smaller->size == 1 && larger->size < G_N_ELEMENTS (wing_difficulties))
    return wing_difficulties[larger->size];
  return GENERAL_XZ_DIFFICULTY;
}

static void
match_pair (const NfAlsIndex *index, guint first, guint second, int max_difficulty, GArray *matches)
{
  const NfAls *a = nf_als_index_get (index, first);
  const NfAls *b = nf_als_index_get (index, second);
  const NfCellSet cells = nf_cells_or (a->cells, b->cells);
  Match match = { .ends = { first, second }, .difficulty = rate_pair (a, b) };

  /* Within one unit, the two are a naked subset. */
  if (match.difficulty > max_difficulty || nf_cells_shared_units (cells) != 0)
    return;
  match.size = nf_cells_count (cells);
  NF_FOR_EACH_DIGIT (digit, a->digits & b->digits)
    if (nf_cells_within (b->places[digit], a->seen_by[digit]))
      match.links[0] |= nf_digit_bit (digit);
  if (match.size >= FEWEST_CELLS && nf_digits_count (match.links[0]) <= 2)
    g_array_append_val (matches, match);
}

/* The sets that are rivals of @set on one digit, and on another are its rivals or allies. */
static guint64
partners_of (const NfAlsIndex *index, guint set, guint word)
{
  guint64 rivals = 0;
  guint64 related = 0;
  guint64 partners = 0;

  NF_FOR_EACH_DIGIT (digit, nf_als_index_get (index, set)->digits)
    {
      const guint64 new_rivals = nf_als_index_related (index, set, digit, NF_ALS_RIVALS, word);
      const guint64 new_allies = nf_als_index_related (index, set, digit, NF_ALS_ALLIES, word);

      partners |= (new_rivals & related) | (new_allies & rivals);
      rivals |= new_rivals;
      related |= new_rivals | new_allies;
    }
  return partners;
}

static void
offer_pair (NfShortlist *list, const NfAlsIndex *index, const Match *match)
{
  const NfAls *a = nf_als_index_get (index, match->ends[0]);
  const NfAls *b = nf_als_index_get (index, match->ends[1]);
  const NfDigits links = match->links[0];
  const NfPattern pattern = {
    .sets = { 2, { a->cells, b->cells }, { a->digits, b->digits }, { links } }
  };
  NfTargets targets = { 0 };

  if (nf_digits_count (links) == 1)
    add_common_targets (&targets, a, b, ~links);
  else
    {
      /* Each set lacks one link and holds the other, and so holds all its remaining digits. */
      add_common_targets (&targets, a, b, links);
      add_common_targets (&targets, a, a, ~links);
      add_common_targets (&targets, b, b, ~links);
    }
  nf_shortlist_offer (list, &pattern, nf_cells_or (a->cells, b->cells), &targets,
                      match->difficulty);
}

static int
largest_wanted_set (int max_difficulty)
{
  int size = G_N_ELEMENTS (wing_difficulties) - 1;

  if (max_difficulty >= GENERAL_XZ_DIFFICULTY)
    return NF_SIDE - 1;
  while (size > 0 && wing_difficulties[size] > max_difficulty)
    size--;
  return size;
}

void
nf_find_als_xz (NfFinder *finder)
{
  NfShortlist list = { .finder = finder, .technique = NF_TECHNIQUE_ALS_XZ };
  g_auto (NfAlsIndex) index = { 0 };
  g_autoptr (GArray) matches = NULL;

  nf_als_index_init (&index, finder, largest_wanted_set (finder->max_difficulty));
  matches = g_array_new (FALSE, FALSE, sizeof (Match));
  for (guint first = 0; first < index.sets->len; first++)
    {
      if (nf_als_index_get (&index, first)->size > 1
          && finder->max_difficulty < GENERAL_XZ_DIFFICULTY)
        break;
      for (guint word = first / 64; word < index.n_words; word++)
        for (guint64 rest = partners_of (&index, first, word) & later_than (first, word); rest != 0;
             rest &= rest - 1)
          match_pair (&index, first, word * 64 + __builtin_ctzll (rest), finder->max_difficulty,
                      matches);
    }

  g_array_sort (matches, compare_matches);
  for (guint i = 0; i < matches->len; i++)
    offer_pair (&list, &index, &g_array_index (matches, Match, i));
}

/* Given the first end and its link to the hinge, finds every later set for the second end. */
static void
match_second_ends (const NfAlsIndex *index, Match match, GArray *matches)
{
  const guint first = match.ends[0];
  const NfAls *a = nf_als_index_get (index, first);
  const NfAls *hinge = nf_als_index_get (index, match.hinge);

  for (guint word = first / 64; word < index->n_words; word++)
    {
      guint64 allies[NF_SIDE + 1] = { 0 };
      guint64 once = 0;
      guint64 twice = 0;

      NF_FOR_EACH_DIGIT (digit, a->digits & ~match.links[0])
        {
          allies[digit] = nf_als_index_related (index, first, digit, NF_ALS_ALLIES, word)
                          & later_than (first, word);
          twice |= once & allies[digit];
          once |= allies[digit];
        }
      NF_FOR_EACH_DIGIT (link, hinge->digits & ~match.links[0])
        for (guint64 rest = nf_als_index_related (index, match.hinge, link, NF_ALS_RIVALS, word)
                            & (twice | (once & ~allies[link]));
             rest != 0; rest &= rest - 1)
          {
            match.ends[1] = word * 64 + __builtin_ctzll (rest);
            match.links[1] = nf_digit_bit (link);
            match.size = a->size + hinge->size + nf_als_index_get (index, match.ends[1])->size;
            if (match.size >= FEWEST_CELLS)
              g_array_append_val (matches, match);
          }
    }
}

static void
offer_triple (NfShortlist *list, const NfAlsIndex *index, const Match *match)
{
  const NfAls *a = nf_als_index_get (index, match->ends[0]);
  const NfAls *b = nf_als_index_get (index, match->ends[1]);
  const NfAls *hinge = nf_als_index_get (index, match->hinge);
  const NfPattern pattern = { .sets = { 3,
                                        { a->cells, hinge->cells, b->cells },
                                        { a->digits, hinge->digits, b->digits },
                                        { match->links[0], match->links[1] } } };
  NfTargets targets = { 0 };

  add_common_targets (&targets, a, b, ~(match->links[0] | match->links[1]));
  nf_shortlist_offer (list, &pattern, nf_cells_or (nf_cells_or (a->cells, b->cells), hinge->cells),
                      &targets, nf_technique_info (list->technique)->lowest_difficulty);
}

void
nf_find_als_xy_wing (NfFinder *finder)
{
  NfShortlist list = { .finder = finder, .technique = NF_TECHNIQUE_ALS_XY_WING };
  g_auto (NfAlsIndex) index = { 0 };
  g_autoptr (GArray) matches = NULL;

  nf_als_index_init (&index, finder, NF_SIDE - 1);
  matches = g_array_new (FALSE, FALSE, sizeof (Match));
  for (guint hinge = 0; hinge < index.sets->len; hinge++)
    NF_FOR_EACH_DIGIT (link, nf_als_index_get (&index, hinge)->digits)
      for (guint word = 0; word < index.n_words; word++)
        for (guint64 rest = nf_als_index_related (&index, hinge, link, NF_ALS_RIVALS, word);
             rest != 0; rest &= rest - 1)
          match_second_ends (&index,
                             (Match){ .ends = { word * 64 + __builtin_ctzll (rest) },
                                      .hinge = hinge,
                                      .links = { nf_digit_bit (link) } },
                             matches);

  g_array_sort (matches, compare_matches);
  for (guint i = 0; i < matches->len; i++)
    offer_triple (&list, &index, &g_array_index (matches, Match, i));
}
