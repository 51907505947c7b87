/* ALS-XZ and ALS-XY-Wing: almost locked sets that compete for a digit, so that one at either end
 * must hold all its others. */
#include "logic/patterns/als-index.h"
#include "logic/patterns/pattern-filter.h"
#include "logic/patterns/pattern-step.h"

enum
{
  /* Three cells make an XY-Wing or an XYZ-Wing. */
  FEWEST_CELLS = 4,
  GENERAL_XZ_DIFFICULTY = 73,
};

/* For a single cell with a set of three, four or five. */
static const int wing_difficulties[] = { [3] = 55, [4] = 62, [5] = 66 };

/* Sets by their index. An ALS-XZ has no @pivot and uses only the first of @links. */
typedef struct
{
  guint16 ends[2];
  guint16 pivot;
  NfDigits links[2];
  guint8 size;
  guint8 difficulty;
} AlsMatch;

typedef struct
{
  NfPatternFilter filter;
  NfAlsIndex index;
  GArray *matches;
} AlsSearch;

static void
search_init (AlsSearch *search, NfFinder *finder, NfTechnique technique, int max_size)
{
  *search = (AlsSearch){ .filter = { .finder = finder, .technique = technique } };
  nf_als_index_init (&search->index, finder, max_size);
  search->matches = g_array_new (FALSE, FALSE, sizeof (AlsMatch));
}

static void
search_clear (AlsSearch *search)
{
  nf_als_index_clear (&search->index);
  g_clear_pointer (&search->matches, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlsSearch, search_clear)

static const NfAls *
set_at (const AlsSearch *search, guint set)
{
  return nf_als_index_get (&search->index, set);
}

static const NfAlsRelations *
relations_of (const AlsSearch *search, guint set, int digit)
{
  return nf_als_index_relations (&search->index, set, digit);
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const AlsMatch *first = a;
  const AlsMatch *second = b;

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
match_pair (AlsSearch *search, guint first, guint second)
{
  const NfAls *a = set_at (search, first);
  const NfAls *b = set_at (search, second);
  const NfCellSet cells = nf_cells_or (a->cells, b->cells);
  AlsMatch match = { .ends = { first, second }, .difficulty = rate_pair (a, b) };

  /* Within one unit, the two are a naked subset. */
  if (nf_cells_shared_units (cells) != 0)
    return;
  match.size = nf_cells_count (cells);
  NF_FOR_EACH_DIGIT (digit, a->digits & b->digits)
    if (nf_cells_within (b->places[digit], a->seen_by[digit]))
      match.links[0] |= nf_digit_bit (digit);
  if (match.size >= FEWEST_CELLS && nf_digits_count (match.links[0]) <= 2)
    g_array_append_val (search->matches, match);
}

/* The sets that share a restricted digit with @set, and another that is restricted or eliminates.
 */
static guint64
partners_of (const AlsSearch *search, guint set, guint word)
{
  guint64 restricted = 0;
  guint64 related = 0;
  guint64 partners = 0;

  NF_FOR_EACH_DIGIT (digit, set_at (search, set)->digits)
    {
      const NfAlsRelations on_digit = relations_of (search, set, digit)[word];

      partners |= (on_digit.restricted & related) | (on_digit.eliminating & restricted);
      restricted |= on_digit.restricted;
      related |= on_digit.restricted | on_digit.eliminating;
    }
  return partners & later_than (set, word);
}

static void
offer_pair (AlsSearch *search, const AlsMatch *match)
{
  const NfAls *a = set_at (search, match->ends[0]);
  const NfAls *b = set_at (search, match->ends[1]);
  const NfDigits links = match->links[0];
  const NfCellSet cells = nf_cells_or (a->cells, b->cells);
  const NfFinder *finder = search->filter.finder;
  NfPattern pattern = { .kind = NF_PATTERN_SETS,
                        .sets = {
                            2, { a->cells, b->cells }, { a->digits, b->digits }, { links } } };
  NfTargets targets = { 0 };

  if (nf_digits_count (links) == 1)
    add_common_targets (&targets, a, b, ~links);
  else
    {
      /* Each set lacks one link and holds the other, and so holds all its remaining digits. */
      add_common_targets (&targets, a, b, links);
      add_common_targets (&targets, a, a, ~links);
      add_common_targets (&targets, b, b, ~links);
      /* Solvers know it as a Sue de Coq where it is one. It keeps this technique and its rating. */
      if (!nf_targets_within (&targets, &search->filter.eliminated)
          && (finder->options->techniques & nf_technique_bit (NF_TECHNIQUE_SUE_DE_COQ)) != 0)
        nf_restate_as_sue_de_coq (finder, cells, &targets, &pattern);
    }
  nf_pattern_filter_offer (&search->filter, &pattern, cells, &targets, match->difficulty);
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
  g_auto (AlsSearch) search = { 0 };

  search_init (&search, finder, NF_TECHNIQUE_ALS_XZ, largest_wanted_set (finder->max_difficulty));
  for (guint first = 0; first < search.index.n_sets; first++)
    {
      if (set_at (&search, first)->size > 1 && finder->max_difficulty < GENERAL_XZ_DIFFICULTY)
        break;
      nf_als_index_relate (&search.index, first, first / 64);
      for (guint word = first / 64; word < search.index.n_words; word++)
        for (guint64 rest = partners_of (&search, first, word); rest != 0; rest &= rest - 1)
          match_pair (&search, first, word * 64 + __builtin_ctzll (rest));
    }

  g_array_sort (search.matches, compare_matches);
  for (guint i = 0; i < search.matches->len; i++)
    offer_pair (&search, &g_array_index (search.matches, AlsMatch, i));
}

static void
match_triple (AlsSearch *search, guint first, int first_link, guint pivot, int second_link,
              guint second)
{
  const NfCellSet a = set_at (search, first)->cells;
  const NfCellSet b = set_at (search, second)->cells;
  const AlsMatch match = {
    .ends = { first, second },
    .pivot = pivot,
    .links = { nf_digit_bit (first_link), nf_digit_bit (second_link) },
    .size =
        set_at (search, first)->size + set_at (search, pivot)->size + set_at (search, second)->size,
  };

  /* Ends that overlap within one unit are a single set, doubly linked with the pivot. */
  if (nf_cells_overlap (a, b) && nf_cells_shared_units (nf_cells_or (a, b)) != 0)
    return;
  if (match.size >= FEWEST_CELLS)
    g_array_append_val (search->matches, match);
}

/* Finds the triples that begin with @first and @link, and end in a later set of @word. */
static void
match_triples (AlsSearch *search, guint first, int link, guint word)
{
  guint64 eliminating[NF_SIDE + 1] = { 0 };
  guint64 once = 0;
  guint64 twice = 0;

  NF_FOR_EACH_DIGIT (digit, set_at (search, first)->digits & ~nf_digit_bit (link))
    {
      eliminating[digit] =
          relations_of (search, first, digit)[word].eliminating & later_than (first, word);
      twice |= once & eliminating[digit];
      once |= eliminating[digit];
    }

  for (guint pivot_word = 0; once != 0 && pivot_word < search->index.n_words; pivot_word++)
    for (guint64 pivots = relations_of (search, first, link)[pivot_word].restricted; pivots != 0;
         pivots &= pivots - 1)
      {
        const guint pivot = pivot_word * 64 + __builtin_ctzll (pivots);

        NF_FOR_EACH_DIGIT (other, set_at (search, pivot)->digits & ~nf_digit_bit (link))
          for (guint64 ends = relations_of (search, pivot, other)[word].restricted
                              & (twice | (once & ~eliminating[other]));
               ends != 0; ends &= ends - 1)
            match_triple (search, first, link, pivot, other, word * 64 + __builtin_ctzll (ends));
      }
}

static void
offer_triple (AlsSearch *search, const AlsMatch *match)
{
  const NfAls *a = set_at (search, match->ends[0]);
  const NfAls *b = set_at (search, match->ends[1]);
  const NfAls *pivot = set_at (search, match->pivot);
  const NfPattern pattern = { .kind = NF_PATTERN_SETS,
                              .sets = { 3,
                                        { a->cells, pivot->cells, b->cells },
                                        { a->digits, pivot->digits, b->digits },
                                        { match->links[0], match->links[1] } } };
  NfTargets targets = { 0 };

  add_common_targets (&targets, a, b, ~(match->links[0] | match->links[1]));
  nf_pattern_filter_offer (&search->filter, &pattern,
                           nf_cells_or (nf_cells_or (a->cells, b->cells), pivot->cells), &targets,
                           nf_technique_info (NF_TECHNIQUE_ALS_XY_WING)->lowest_difficulty);
}

void
nf_find_als_xy_wing (NfFinder *finder)
{
  g_auto (AlsSearch) search = { 0 };

  search_init (&search, finder, NF_TECHNIQUE_ALS_XY_WING, NF_SIDE - 1);
  for (guint set = 0; set < search.index.n_sets; set++)
    nf_als_index_relate (&search.index, set, 0);
  for (guint first = 0; first < search.index.n_sets; first++)
    NF_FOR_EACH_DIGIT (link, set_at (&search, first)->digits)
      if (!nf_cells_is_empty (set_at (&search, first)->seen_by[link]))
        for (guint word = first / 64; word < search.index.n_words; word++)
          match_triples (&search, first, link, word);

  g_array_sort (search.matches, compare_matches);
  for (guint i = 0; i < search.matches->len; i++)
    offer_triple (&search, &g_array_index (search.matches, AlsMatch, i));
}
