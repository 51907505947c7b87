#include "formats/plain.h"

#include "formats/locate/places.h"

#include <string.h>

#define FIELD_SIGNS "\".0123456789"

/* The compiler's own vectors, which become SSE2 or NEON. */
typedef guint8 Bytes __attribute__ ((vector_size (16)));

enum
{
  /* The last of them overlaps the one before. */
  VECTORS = NF_CELLS / sizeof (Bytes) + 1,
  MOST_DIVIDERS = 2,
  LONGEST_ROW = NF_SIDE * sizeof "\"5.0\", ",
};

static inline gsize
offset_of (gsize vector)
{
  return MIN (vector * sizeof (Bytes), NF_CELLS - sizeof (Bytes));
}

static inline gboolean
is_zero (Bytes bytes)
{
  guint64 halves[2];

  memcpy (halves, &bytes, sizeof halves);
  return (halves[0] | halves[1]) == 0;
}

/* FALSE unless all 81 are digits or dots. */
static inline gboolean
read_cells (const char *text, NfGrid *grid, gboolean *has_blanks)
{
  Bytes wrong = { 0 };
  Bytes blanks = { 0 };

#pragma GCC unroll 6
  for (gsize i = 0; i < VECTORS; i++)
    {
      Bytes bytes;

      memcpy (&bytes, text + offset_of (i), sizeof bytes);

      const Bytes digits = (bytes - '0') & (Bytes) (bytes != '.');

      wrong |= (Bytes) (digits > NF_SIDE);
      blanks |= (Bytes) (digits == 0);
      memcpy (grid->digits + offset_of (i), &digits, sizeof digits);
    }
  *has_blanks = !is_zero (blanks);
  return is_zero (wrong);
}

/* The bytes end in a terminator, so looking at the next one is always safe. */
static inline gsize
line_end_size (const char *text)
{
  return text[0] == '\n' ? 1 : text[0] == '\r' && text[1] == '\n' ? 2 : 0;
}

/* The size of the line, or 0 for any other kind. */
static inline gsize
read_line (const char *text, gsize size, gboolean takes_pairs, NfGrid *grid)
{
  gboolean has_blanks = FALSE;
  gsize length = NF_CELLS;
  NfGrid solution;

  if (size <= length || !read_cells (text, grid, &has_blanks))
    return 0;
  if (text[length] == ',' || text[length] == ';')
    {
      length += 1 + NF_CELLS;
      if (!takes_pairs || !has_blanks || size <= length
          || !read_cells (text + NF_CELLS + 1, &solution, &has_blanks) || has_blanks)
        return 0;
    }
  return line_end_size (text + length) > 0 ? length + line_end_size (text + length) : 0;
}

/* The same for a line of @count fields with @separator between them. Each is 5, 5.0, a dot or
 * nothing, perhaps in quotes or after a space. @filled gets how many are not empty. */
static inline gsize
read_fields (const char *text, char separator, int count, guint8 *digits, int *filled)
{
  const char *c = text;
  int values = 0;

  if (!nf_is_one_of (separator, ",;\t "))
    return 0;
  for (int i = 0; i < count; i++)
    {
      const gboolean is_quoted = *c == '"';

      if (is_quoted)
        c++;

      const guint8 digit = (*c - '0') * (*c != '.');

      digits[i] = 0;
      if (digit <= NF_SIDE)
        {
          digits[i] = digit;
          values++;
          if (*c++ != '.' && c[0] == '.' && c[1] == '0')
            c += 2;
        }
      if ((is_quoted && *c++ != '"') || (i < count - 1 && *c++ != separator))
        return 0;
      if (*c == ' ')
        c++;
    }
  *filled = values;
  /* Spaces run together, so they cannot have an empty field between them. */
  if (line_end_size (c) == 0 || (separator == ' ' && values < count))
    return 0;
  return c - text + line_end_size (c);
}

/* The same for 81 fields, perhaps after an index. Separators alone are no puzzle. */
static gsize
read_wide_line (const char *text, const NfWideLayout *layout, NfGrid *grid)
{
  const gsize first = strspn (text, FIELD_SIGNS);
  const gsize start = layout->first_cell > 0 ? first + 1 : 0;
  int filled = 0;

  if (layout->width != NF_CELLS + (start > 0) || layout->disorder != 0 || first > NF_SIDE + 2
      || nf_span_count ((NfSpan){ text, text + first }, "\"") % 2 != 0)
    return 0;

  const gsize size = read_fields (text + start, text[first], NF_CELLS, grid->digits, &filled);

  return size > 0 && filled > 0 ? start + size : 0;
}

gsize
nf_plain_read (NfScan *scan, NfGrid *grids, gsize capacity)
{
  const gboolean takes_pairs = nf_column_roles_take_pairs (&scan->listing.columns);
  const char *text = nf_input_bytes (&scan->input);
  const gsize size = nf_input_size (&scan->input);
  gsize count = 0;
  gsize at = 0;

  for (gsize length = 0; count < capacity; count++, at += length)
    if ((length = read_line (text + at, size - at, takes_pairs, &grids[count])) == 0
        && (length = read_wide_line (text + at, &scan->listing.columns.wide, &grids[count])) == 0)
      break;
  nf_input_skip (&scan->input, at, count);
  return count;
}

/* As many plain rows as come next, and as the locator would hold. */
typedef struct
{
  int count;
  guint8 digits[NF_MAX_HELD_ROWS * NF_SIDE];
  int filled[NF_MAX_HELD_ROWS];
  gsize starts[NF_MAX_HELD_ROWS + 1];
} Run;

static void
peek_rows (NfInput *input, Run *run)
{
  for (run->count = 0, run->starts[0] = 0; run->count < NF_MAX_HELD_ROWS;)
    {
      const gsize start = run->starts[run->count];
      const char *text = nf_input_bytes (input) + start;
      const gsize size =
          read_fields (text, text[strspn (text, FIELD_SIGNS)], NF_SIDE,
                       run->digits + (gsize) run->count * NF_SIDE, &run->filled[run->count]);

      if (size > 0)
        run->starts[++run->count] = start + size;
      /* Only a row that the window cuts off is waited for. */
      else if (nf_input_size (input) - start > LONGEST_ROW || strchr (text, '\n') != NULL
               || !nf_input_grow (input))
        break;
    }
}

/* Adds all the grids of a run that has @dividers blank rows after each, and returns how many rows
 * they take. It adds none where the locator would have more to say: of a grid that is empty,
 * clashes or spells only some of its blanks, or of one that could stand further down or to the
 * right, unless it @is_fixed. */
static int
add_grids (NfScan *scan, const Run *run, int dividers, gboolean is_fixed)
{
  const guint before = scan->records->len;
  gboolean is_flush = is_fixed;
  gboolean is_plain = TRUE;
  NfPuzzle puzzle = { 0 };
  int row = 0;

  for (; is_plain && row + NF_SIDE + dividers <= run->count; row += NF_SIDE + dividers)
    {
      int filled[2] = { 0 }; /* in the grid, and in the dividers */
      int clues = 0;

      memcpy (puzzle.clues.digits, run->digits + (gsize) row * NF_SIDE, NF_CELLS);
      for (int i = 0; i < NF_SIDE + dividers; i++)
        {
          filled[i >= NF_SIDE] += run->filled[row + i];
          is_flush |= run->digits[(gsize) (row + i) * NF_SIDE] != 0;
        }
      for (int cell = 0; cell < NF_CELLS; cell++)
        clues += puzzle.clues.digits[cell] != 0;
      is_plain = clues > 0 && (filled[0] == clues || filled[0] == NF_CELLS) && filled[1] == 0;
      nf_records_add (scan->records, scan->input.line + row, &puzzle);
    }
  if (is_plain && is_flush
      && nf_records_judge (scan->records, before, !is_fixed && run->filled[0] == 0)
             == NF_FIT_UNIQUE)
    return row;
  g_array_set_size (scan->records, before);
  return 0;
}

/* Whether the line at @offset is the title or the header of the next grid. A lone word may be part
 * of the header above it, and is left to the locator. */
static gboolean
is_title (NfScan *scan, gsize offset)
{
  NfInputLine line;

  if (!g_ascii_isupper (nf_input_peek (&scan->input, offset))
      || !nf_input_peek_line (&scan->input, offset, &line))
    return FALSE;
  nf_fields_split (&scan->other_fields, (NfSpan){ line.bytes, line.bytes + line.size }, 0);
  return !nf_row_read (&scan->row, &scan->other_fields, 0) && scan->other_fields.count > 1
         && scan->row.width <= NF_SIDE && nf_row_count_values (&scan->row) <= 1;
}

/* One grid, and perhaps blank rows, up to an empty line or a title. */
static int
add_lone_grid (NfScan *scan, const Run *run)
{
  const gsize end = run->starts[run->count];
  const gboolean ends_at_gap = line_end_size (nf_input_bytes (&scan->input) + end) > 0;

  /* No spreadsheet parts its grids with empty lines, but a file's first may have lost an edge. */
  if (run->count == NF_SIDE && ends_at_gap && scan->locator.gap >= NF_GAP_EMPTY_LINE
      && scan->input.line > NF_SIDE)
    return add_grids (scan, run, 0, TRUE);
  if (run->filled[0] == 0 || !(ends_at_gap || is_title (scan, end)))
    return 0;
  return add_grids (scan, run, run->count - NF_SIDE, run->filled[0] == NF_SIDE);
}

gboolean
nf_plain_read_grids (NfScan *scan)
{
  static const guint8 counting[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 };
  NfInput *input = &scan->input;
  NfLocator *locator = &scan->locator;
  int rows = 0;
  Run run;

  if (locator->waiting->len > 0 || locator->is_lost || locator->heading.disorder != 0
      || nf_heading_names_triples (&locator->heading) || scan->separator != 0
      || scan->section == NF_SECTION_LEFT_OUT || scan->listing.place == NF_LISTING_WITHIN)
    return FALSE;
  peek_rows (input, &run);
  /* A first row that counts up may be a header. */
  if (run.count < NF_SIDE || memcmp (run.digits, counting + (run.digits[0] == 1), NF_SIDE) == 0)
    return FALSE;

  if (run.count <= NF_SIDE + MOST_DIVIDERS)
    rows = add_lone_grid (scan, &run);
  for (int dividers = MOST_DIVIDERS; dividers >= 0 && rows == 0 && run.count == NF_MAX_HELD_ROWS;
       dividers--)
    rows = add_grids (scan, &run, dividers, FALSE);
  if (rows == 0)
    return FALSE;
  nf_input_skip (input, run.starts[rows], rows);
  locator->gap = 0;
  for (gsize size; (size = line_end_size (nf_input_bytes (input))) > 0;
       nf_input_skip (input, size, 1))
    nf_scan_note_empty_line (scan);
  return TRUE;
}
