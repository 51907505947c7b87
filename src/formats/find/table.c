#include "formats/find/table.h"

#include "formats/find/inline.h"

#include <glib/gi18n.h>

enum
{

  LONGEST_NAME = 32,
  /* What a spreadsheet keeps of a long number, at most. */
  SIGNIFICANT_DIGITS = 17,
};

void
nf_table_init (NfTable *table)
{
  *table = (NfTable){ .finds = g_array_new (FALSE, FALSE, sizeof (NfFind)), .puzzle_field = -1 };
}

void
nf_table_clear (NfTable *table)
{
  g_array_unref (table->finds);
}

gboolean
nf_table_read_header (NfTable *table, const NfFields *fields, gboolean is_among_records)
{
  NfTable named = {
    .finds = table->finds,
    .width = fields->count,
    .separator = fields->separator == ' ' ? 0 : fields->separator,
    .puzzle_field = -1,
  };
  gboolean is_header = FALSE;

  if (nf_wide_is_header (fields))
    {
      table->wide = nf_wide_read_header (fields);
      return TRUE;
    }

  /* Words between spaces are a title, unless they name both a puzzle and its solution. */
  const gboolean is_sentence = fields->separator == ' ' && fields->count > 1
                               && nf_name_rank (fields->line) != NF_NAME_SOLUTION;

  for (int i = 0; i < NF_MAX_NAMED_COLUMNS; i++)
    {
      const gboolean is_name = i < fields->count && nf_span_length (fields->at[i]) <= LONGEST_NAME;

      named.ranks[i] = is_name ? nf_name_rank (fields->at[i]) : NF_NAME_OTHER;
      is_header |= named.ranks[i] != NF_NAME_OTHER;
      if (named.ranks[i] < NF_NAME_OTHER
          && (named.puzzle_field < 0 || named.ranks[i] < named.ranks[named.puzzle_field]))
        named.puzzle_field = i;
    }
  if (!is_header || is_sentence || nf_span_count (fields->line, ":") > 0
      || (fields->count == 1 && nf_span_count (fields->line, "0123456789") > 0))
    return FALSE;
  /* A spoilt record may well say "no puzzle". Joined files repeat their header. */
  if (is_among_records
      && (named.width != table->width
          || memcmp (named.ranks, table->ranks, sizeof named.ranks) != 0))
    return FALSE;
  *table = named;
  return TRUE;
}

/* How many fields the line has before the header's first, or -1 where the two do not match. R
 * names no column of row names, and others end each line with a separator. */
static int
header_shift (const NfTable *table, const NfFields *fields)
{
  if (table->width < 2 || fields->count < table->width || fields->count > table->width + 1)
    return -1;
  return fields->count > table->width && nf_span_length (fields->at[table->width]) > 0
         && nf_span_length (fields->at[0]) < NF_CELLS;
}

static NfNameRank
rank_of (const NfTable *table, int shift, const NfFind *find)
{
  const int column = find->field - shift;

  return shift >= 0 && column >= 0 && column < NF_MAX_NAMED_COLUMNS ? table->ranks[column]
                                                                    : NF_NAME_OTHER;
}

static gboolean
is_full (const NfFind *find)
{
  return find->kind == NF_FIND_PUZZLE && memchr (find->puzzle.clues.digits, 0, NF_CELLS) == NULL;
}

static gboolean
is_part_of (const NfGrid *part, const NfGrid *whole)
{
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (part->digits[cell] != 0 && part->digits[cell] != whole->digits[cell])
      return FALSE;
  return TRUE;
}

/* Lower is likelier to be the puzzle. Damage comes before a full grid, or the solution would
 * stand in for a spoilt puzzle. */
static int
merit_of (const NfTable *table, int shift, const NfFind *find)
{
  const int by_contents = find->kind != NF_FIND_PUZZLE ? 2
                          : find->puzzle.has_marks     ? 0
                          : is_full (find)             ? 3
                                                       : 1;

  return (int) rank_of (table, shift, find) * 4 + by_contents;
}

static void
collect_finds (NfTable *table, const NfFields *fields)
{
  g_array_set_size (table->finds, 0);
  for (int i = 0; i < fields->count; i++)
    {
      const NfSpan field = fields->at[i];
      const guint before = table->finds->len;
      NfFind spread;

      if (nf_span_length (field) <= 1)
        continue;
      nf_find_runs (field, i, table->finds);
      if (table->finds->len == before && nf_find_spread (field, i, &spread)
          && (spread.kind == NF_FIND_PUZZLE || *field.start == '"' || table->width > 1
              || table->has_solutions))
        g_array_append_val (table->finds, spread);
    }
}

/* A spreadsheet that reads the digits as a number drops the zeros in front. The solution beside
 * them shows whether that is all that happened. */
static gboolean
restore_zeros (const NfTable *table, const NfFind *find, guint64 line, GArray *records)
{
  const int missing = NF_CELLS - find->count;
  NfPuzzle puzzle = { 0 };

  if (find->kind != NF_FIND_WRONG_LENGTH || missing <= 0 || missing > 3 * NF_SIDE
      || *find->text.start == '0' || !nf_span_is_all (find->text, "0123456789"))
    return FALSE;
  for (int cell = missing; cell < NF_CELLS; cell++)
    puzzle.clues.digits[cell] = find->text.start[cell - missing] - '0';

  for (guint i = 0; i < table->finds->len; i++)
    {
      const NfFind *other = &g_array_index (table->finds, NfFind, i);

      if (is_full (other) && is_part_of (&puzzle.clues, &other->puzzle.clues))
        {
          nf_records_add (records, line, &puzzle);
          nf_records_warn (
              records, line,
              _ ("field %d had lost its leading zeros; they were put back, as the solution confirms"),
              find->field + 1);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
is_rounded_in_full (const NfFind *find)
{
  return nf_span_length (find->text) > 2 * SIGNIFICANT_DIGITS && *find->text.start != '0'
         && nf_span_is_all ((NfSpan){ find->text.start + SIGNIFICANT_DIGITS, find->text.end }, "0");
}

/* Another puzzle with as good a claim as @best, and not merely further on the way from it. */
static const NfFind *
find_rival (const NfTable *table, int shift, const NfFind *best)
{
  for (guint i = 0; i < table->finds->len; i++)
    {
      const NfFind *other = &g_array_index (table->finds, NfFind, i);

      if (other != best && best->kind == NF_FIND_PUZZLE
          && merit_of (table, shift, other) == merit_of (table, shift, best)
          && !is_part_of (&best->puzzle.clues, &other->puzzle.clues))
        return other;
    }
  return NULL;
}

static void
add_best_find (NfTable *table, const NfFields *fields, guint64 line, GArray *records)
{
  const int shift = header_shift (table, fields);
  NfFind *finds = &g_array_index (table->finds, NfFind, 0);
  NfFind *best = finds;
  gboolean has_full = FALSE;
  guint rounded = 0;

  for (guint i = 0; i < table->finds->len; i++)
    {
      has_full |= is_full (&finds[i]);
      rounded += is_rounded_in_full (&finds[i]);
      if (i > 0 && merit_of (table, shift, &finds[i]) < merit_of (table, shift, best))
        best = &finds[i];
    }

  const NfFind *rival = find_rival (table, shift, best);
  const NfNameRank rank = rank_of (table, shift, best);

  if (rounded > 1)
    {
      best->kind = NF_FIND_ROUNDED;
      nf_records_add_find (records, line, best);
    }
  else if (rank == NF_NAME_SOLUTION && table->puzzle_field >= 0)
    nf_records_refuse (records, line, _ ("field %d holds no puzzle"),
                       table->puzzle_field + shift + 1);
  else if (rank == NF_NAME_OTHER && table->has_solutions && table->finds->len == 1
           && fields->count > 1 && is_full (best))
    nf_records_refuse (records, line, _ ("this line has a solution, but no puzzle"));
  else if (rival != NULL && rival->field == best->field)
    for (guint i = 0; i < table->finds->len; i++)
      nf_records_add_find (records, line, &finds[i]);
  else if (rival != NULL)
    nf_records_refuse (
        records, line,
        _ ("fields %d and %d hold different puzzles; add a header that names one of the columns “puzzle”"),
        best->field + 1, rival->field + 1);
  else if (!restore_zeros (table, best, line, records))
    nf_records_add_find (records, line, best);

  table->has_solutions |= has_full && !is_full (best);
}

/* With too many digits for a row, and not nine lists of marks, the spaces are the blanks. */
static gboolean
read_spaces_as_blanks (NfSpan text, int words, NfFind *find)
{
  if (nf_span_length (text) != NF_CELLS || words == NF_SIDE || !nf_span_is_all (text, " 123456789")
      || nf_span_count (text, " ") >= NF_CELLS - NF_SIDE)
    return FALSE;
  *find = (NfFind){ .text = text };
  for (int cell = 0; cell < NF_CELLS; cell++)
    find->puzzle.clues.digits[cell] = text.start[cell] == ' ' ? 0 : text.start[cell] - '0';
  return TRUE;
}

static gboolean
has_puzzle (const GArray *finds)
{
  for (guint i = 0; i < finds->len; i++)
    if (g_array_index (finds, NfFind, i).kind == NF_FIND_PUZZLE)
      return TRUE;
  return FALSE;
}

gboolean
nf_table_read_line (NfTable *table, const NfFields *fields, guint64 line, GArray *records)
{
  /* Rows may be parted by one sign and cells by another, which no split into fields can see. */
  const gboolean may_be_spread = fields->count > 1 && fields->count < NF_CELLS;
  NfFind whole;

  collect_finds (table, fields);
  if (!has_puzzle (table->finds)
      && (read_spaces_as_blanks (fields->line, fields->count, &whole)
          || (may_be_spread && table->wide.width == 0 && nf_find_spread (fields->line, 0, &whole)
              && (whole.kind == NF_FIND_PUZZLE
                  || (table->finds->len == 0 && fields->count <= 3 * NF_SIDE
                      && nf_span_count (fields->line, "[{") == 0
                      && nf_span_count (fields->line, ".0") > 0)))))
    {
      nf_records_add_find (records, line, &whole);
      return TRUE;
    }
  if (table->finds->len == 0 || (!has_puzzle (table->finds) && fields->count >= NF_CELLS))
    return nf_wide_read_line (&table->wide, fields, line, records);
  add_best_find (table, fields, line, records);
  return TRUE;
}

gboolean
nf_table_takes_pairs (const NfTable *table)
{
  return table->has_solutions
         && (table->width < 2
             || (table->ranks[0] <= table->ranks[1] && table->ranks[0] != NF_NAME_SOLUTION));
}
