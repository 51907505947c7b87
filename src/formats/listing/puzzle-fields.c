#include "formats/listing/puzzle-fields.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_NAME = 32, /* anything longer is a note */
  /* What a spreadsheet keeps of a long number, at most. */
  SIGNIFICANT_DIGITS = 17,
};

gboolean
nf_column_roles_read (NfColumnRoles *roles, const NfFields *fields, gboolean is_among_records)
{
  NfColumnRoles named = {
    .width = fields->count,
    .separator = fields->separator == ' ' ? 0 : fields->separator,
    .puzzle_field = -1,
  };
  gboolean is_header = FALSE;

  if (nf_wide_is_header (fields))
    {
      roles->wide = nf_wide_read_header (fields);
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
      && (named.width != roles->width
          || memcmp (named.ranks, roles->ranks, sizeof named.ranks) != 0))
    return FALSE;
  *roles = named;
  return TRUE;
}

/* How many fields the line has before the header's first, or -1 where the two do not match. R
 * names no column of row names, and others end each line with a separator. */
static int
header_shift (const NfColumnRoles *roles, const NfFields *fields)
{
  if (roles->width < 2 || fields->count < roles->width || fields->count > roles->width + 1)
    return -1;
  return fields->count > roles->width && nf_span_length (fields->at[roles->width]) > 0
         && nf_span_length (fields->at[0]) < NF_CELLS;
}

static NfNameRank
rank_of (const NfColumnRoles *roles, int shift, const NfFind *find)
{
  const int column = find->field - shift;

  return shift >= 0 && column >= 0 && column < NF_MAX_NAMED_COLUMNS ? roles->ranks[column]
                                                                    : NF_NAME_OTHER;
}

static gboolean
is_full (const NfFind *find)
{
  return find->kind == NF_FIND_PUZZLE && nf_grid_is_full (&find->puzzle.clues);
}

/* Lower is likelier to be the puzzle. Damage comes before a full grid, or the solution would
 * stand in for a spoilt puzzle. */
static int
merit_of (const NfColumnRoles *roles, int shift, const NfFind *find)
{
  const int by_contents = find->kind != NF_FIND_PUZZLE ? 2
                          : find->puzzle.has_marks     ? 0
                          : is_full (find)             ? 3
                                                       : 1;

  return (int) rank_of (roles, shift, find) * 4 + by_contents;
}

static void
collect_finds (GArray *finds, const NfColumnRoles *roles, const NfFields *fields)
{
  g_array_set_size (finds, 0);
  for (int i = 0; i < fields->count; i++)
    {
      const NfSpan field = fields->at[i];
      const guint before = finds->len;
      NfFind spread;

      if (nf_span_length (field) <= 1)
        continue;
      nf_find_runs (field, i, finds);
      if (finds->len == before && nf_find_spread (field, i, &spread)
          && (spread.kind == NF_FIND_PUZZLE || *field.start == '"' || roles->width > 1
              || roles->has_solutions))
        g_array_append_val (finds, spread);
    }
}

/* A spreadsheet that reads the digits as a number drops the zeros in front. The solution beside
 * them shows whether that is all that happened. */
static gboolean
restore_zeros (const GArray *finds, const NfFind *find, guint64 line, GArray *records)
{
  const int missing = NF_CELLS - find->count;
  NfPuzzle puzzle = { 0 };

  /* With more than a band of blanks in front, it was no puzzle. */
  if (find->kind != NF_FIND_WRONG_LENGTH || missing <= 0 || missing > 3 * NF_SIDE
      || *find->text.start == '0' || !nf_span_is_all (find->text, "0123456789"))
    return FALSE;
  for (int cell = missing; cell < NF_CELLS; cell++)
    puzzle.clues.digits[cell] = find->text.start[cell - missing] - '0';

  for (guint i = 0; i < finds->len; i++)
    {
      const NfFind *other = &g_array_index (finds, NfFind, i);

      if (is_full (other) && nf_grid_is_part_of (&puzzle.clues, &other->puzzle.clues))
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
find_rival (const GArray *finds, const NfColumnRoles *roles, int shift, const NfFind *best)
{
  for (guint i = 0; i < finds->len; i++)
    {
      const NfFind *other = &g_array_index (finds, NfFind, i);

      if (other != best && best->kind == NF_FIND_PUZZLE
          && merit_of (roles, shift, other) == merit_of (roles, shift, best)
          && !nf_grid_is_part_of (&best->puzzle.clues, &other->puzzle.clues))
        return other;
    }
  return NULL;
}

static void
add_best_find (GArray *finds, NfColumnRoles *roles, const NfFields *fields, guint64 line,
               GArray *records)
{
  const int shift = header_shift (roles, fields);
  NfFind *all = &g_array_index (finds, NfFind, 0);
  NfFind *best = all;
  gboolean has_full = FALSE;
  guint rounded = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      has_full |= is_full (&all[i]);
      rounded += is_rounded_in_full (&all[i]);
      if (i > 0 && merit_of (roles, shift, &all[i]) < merit_of (roles, shift, best))
        best = &all[i];
    }

  const NfFind *rival = find_rival (finds, roles, shift, best);
  const NfNameRank rank = rank_of (roles, shift, best);

  if (rounded > 1)
    {
      best->kind = NF_FIND_ROUNDED;
      nf_records_add_find (records, line, best);
    }
  else if (rank == NF_NAME_SOLUTION && roles->puzzle_field >= 0)
    nf_records_refuse (records, line, _ ("field %d holds no puzzle"),
                       roles->puzzle_field + shift + 1);
  else if (rank == NF_NAME_OTHER && roles->has_solutions && finds->len == 1 && fields->count > 1
           && is_full (best))
    nf_records_refuse (records, line, _ ("this line has a solution, but no puzzle"));
  else if (rival != NULL && rival->field == best->field)
    for (guint i = 0; i < finds->len; i++)
      nf_records_add_find (records, line, &all[i]);
  else if (rival != NULL)
    nf_records_refuse (
        records, line,
        _ ("fields %d and %d hold different puzzles; add a header that names one of the columns “puzzle”"),
        best->field + 1, rival->field + 1);
  else if (!restore_zeros (finds, best, line, records))
    nf_records_add_find (records, line, best);

  roles->has_solutions |= has_full && !is_full (best);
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

/* Rows may be parted by one sign and cells by another, which no split into fields can see. A flawed
 * one counts only where nothing else explains the line: not a list, nor a row of pencil marks, nor
 * more fields than 27 groups of three. */
static gboolean
is_spread (const GArray *finds, const NfColumnRoles *roles, const NfFields *fields, NfFind *spread)
{
  if (read_spaces_as_blanks (fields->line, fields->count, spread))
    return TRUE;
  if (fields->count <= 1 || fields->count >= NF_CELLS || roles->wide.width != 0
      || !nf_find_spread (fields->line, 0, spread))
    return FALSE;
  return spread->kind == NF_FIND_PUZZLE
         || (finds->len == 0 && fields->count <= 3 * NF_SIDE
             && nf_span_count (fields->line, "[{") == 0 && nf_span_count (fields->line, ".0") > 0);
}

void
nf_puzzle_fields_read (NfColumnRoles *roles, const NfFields *fields, guint64 line, GArray *finds,
                       GArray *records)
{
  NfFind spread;

  collect_finds (finds, roles, fields);

  const gboolean has_puzzle = nf_finds_have_puzzle (finds);

  if (!has_puzzle && is_spread (finds, roles, fields, &spread))
    nf_records_add_find (records, line, &spread);
  else if (has_puzzle || (finds->len > 0 && fields->count < NF_CELLS))
    add_best_find (finds, roles, fields, line, records);
  else if (nf_wide_is_puzzle (&roles->wide, fields))
    nf_wide_read_line (&roles->wide, fields, line, records);
}

gboolean
nf_column_roles_take_pairs (const NfColumnRoles *roles)
{
  return roles->has_solutions
         && (roles->width < 2
             || (roles->ranks[0] <= roles->ranks[1] && roles->ranks[0] != NF_NAME_SOLUTION));
}
