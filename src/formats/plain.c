#include "formats/plain.h"

#include "engine/engine.h"

#include <string.h>

#define FIELD_SIGNS "\".0123456789"

/* The compiler's own vectors, which become SSE2 or NEON. */
typedef guint8 Bytes __attribute__ ((vector_size (16)));

enum
{
  /* The last of them overlaps the one before. */
  VECTORS = NF_CELLS / sizeof (Bytes) + 1,
  MOST_DIVIDERS = 2,
  MOST_PARTING_LINES = 6,
  MOST_GRIDS = NF_MAX_HELD_ROWS / NF_SIDE + 1,
  LONGEST_NUMBER = 8,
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

typedef enum
{
  LINE_EMPTY,
  LINE_BLANK_ROW,
  LINE_NUMBERING,
  LINE_NAMES,
  LINE_TITLE,
  LINE_OTHER,
} LineKind;

/* What stands between each two grids of a run. */
typedef struct
{
  int count;
  int dividers; /* the first lines, which are blank rows or numberings */
  gsize starts[MOST_PARTING_LINES + 1];
  gboolean is_title[MOST_PARTING_LINES]; /* its numbers may change */
  gboolean ends_grid;                    /* or else the grids are a stack */
  gboolean is_empty_lines;
} Parting;

/* Grids of nine plain rows, each with the same parting after it. */
typedef struct
{
  NfInput *input;
  gboolean may_wait; /* not past the end of a grid, whose answer somebody may be waiting for */
  gboolean has_index;
  Parting parting;
  int count;
  NfGrid grids[MOST_GRIDS];
  gboolean spells_blanks[MOST_GRIDS];
  gsize starts[MOST_GRIDS + 1];
} Run;

/* The text at @offset. Only a line that the window cuts off is waited for. */
static const char *
peek (const Run *run, gsize offset)
{
  while (run->may_wait && nf_input_size (run->input) - offset < LONGEST_ROW
         && strchr (nf_input_bytes (run->input) + offset, '\n') == NULL
         && nf_input_grow (run->input))
    continue;
  return nf_input_bytes (run->input) + offset;
}

/* The size of a first field that is a whole number, perhaps in quotes; or 0. */
static gsize
read_index (const char *text, int *index)
{
  const gboolean is_quoted = *text == '"';
  const char *c = text + is_quoted;

  for (*index = 0; g_ascii_isdigit (*c) && c - text < LONGEST_NUMBER; c++)
    *index = *index * 10 + *c - '0';
  return c > text + is_quoted && (!is_quoted || *c++ == '"') ? c - text : 0;
}

/* Reads the run's next grid, and returns the offset after it; or 0 where the locator would have
 * more to say: of one that is empty, clashes, spells only some of its blanks or starts like a
 * header. */
static gsize
peek_grid (Run *run)
{
  static const guint8 counting[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 };
  NfGrid *grid = &run->grids[run->count];
  gsize at = run->starts[run->count];
  int filled = 0;
  int clues = 0;

  for (int row = 0, last_index = 0; row < NF_SIDE; row++)
    {
      const char *text = peek (run, at);
      int index = 0;
      int values = 0;
      const gsize start = run->has_index ? read_index (text, &index) + 1 : 0;
      const char separator = text[start > 0 ? start - 1 : strspn (text, FIELD_SIGNS)];
      const gsize size = start == 1 ? 0
                                    : read_fields (text + start, separator, NF_SIDE,
                                                   grid->digits + nf_cell_at (row, 0), &values);

      if (size == 0 || (run->has_index && row > 0 && index != last_index + 1)
          || (index > NF_SIDE && values == 0))
        return 0;
      last_index = index;
      filled += values;
      at += start + size;
    }
  for (int cell = 0; cell < NF_CELLS; cell++)
    clues += grid->digits[cell] != 0;
  run->spells_blanks[run->count] = filled == NF_CELLS;
  return clues > 0 && (filled == clues || filled == NF_CELLS)
                 && memcmp (grid->digits, counting + (grid->digits[0] == 1), NF_SIDE) != 0
                 && !nf_grid_has_clash (grid)
             ? at
             : 0;
}

static LineKind
classify (NfScan *scan, NfSpan line, int width)
{
  const NfRow *row = &scan->row;

  if (nf_span_length (line) == 0)
    return LINE_EMPTY;
  nf_fields_split (&scan->other_fields, line, 0);
  if (nf_row_read (&scan->row, &scan->other_fields, 0))
    {
      if (row->width == width && row->role == NF_ROW_BLANK)
        return LINE_BLANK_ROW;
      return row->width == width && row->role == NF_ROW_NUMBERING && row->cells[width - 1].value > 0
                 ? LINE_NUMBERING
                 : LINE_OTHER;
    }
  if (row->width > width || nf_span_count (line, NF_CELL_SYMBOLS) > 2 * LONGEST_NUMBER)
    return LINE_OTHER;

  const NfHeading heading = nf_heading_read (&scan->other_fields);

  if (heading.disorder != 0 || nf_heading_names_triples (&heading))
    return LINE_OTHER;
  return heading.first_of_nine < 0 ? LINE_TITLE : LINE_NAMES;
}

/* Takes the lines from @offset on of which no format has anything to say: so many @dividers, and
 * then any empty lines, titles and headers. Brackets and slashes may belong to a list or a link. */
static gboolean
learn_parting (NfScan *scan, Run *run, gsize offset, int dividers)
{
  Parting *parting = &run->parting;

  *parting = (Parting){ .dividers = dividers, .starts = { offset }, .is_empty_lines = TRUE };
  while (parting->count < MOST_PARTING_LINES)
    {
      const char *text = peek (run, offset);
      const NfSpan line = { text, text + strcspn (text, "\r\n/<[{(") };
      const LineKind kind = line_end_size (line.end) > 0 && nf_span_length (line) < NF_CELLS
                                ? classify (scan, line, NF_SIDE + run->has_index)
                                : LINE_OTHER;
      const gboolean divides = kind == LINE_BLANK_ROW || kind == LINE_NUMBERING;

      if (kind == LINE_OTHER
          || (divides != (parting->count < dividers)
              && !(kind == LINE_NUMBERING && parting->ends_grid)))
        break;
      parting->is_title[parting->count] = kind == LINE_TITLE;
      parting->is_empty_lines &= kind == LINE_EMPTY;
      parting->ends_grid |= !divides;
      run->may_wait = !parting->ends_grid;
      offset += nf_span_length (line) + line_end_size (line.end);
      parting->starts[++parting->count] = offset;
    }
  return parting->count >= dividers;
}

/* The offset after the same parting at @offset, or 0. */
static gsize
pass_parting (const Run *run, gsize offset)
{
  const Parting *parting = &run->parting;

  for (int i = 0; i < parting->count; i++)
    {
      const char *text = peek (run, offset);
      const char *model = nf_input_bytes (run->input) + parting->starts[i];
      const char *c = text;
      int number = 0;

      while (model < nf_input_bytes (run->input) + parting->starts[i + 1])
        if (parting->is_title[i] && g_ascii_isdigit (*model) && g_ascii_isdigit (*c))
          {
            model += read_index (model, &number);
            c += read_index (c, &number);
          }
        else if (*model++ != *c++)
          return 0;
      offset += c - text;
    }
  return offset;
}

/* Goes on from the @end of the first grid. */
static void
peek_run (NfScan *scan, Run *run, gsize end, int dividers)
{
  run->may_wait = TRUE;
  run->count = 0;
  if (!learn_parting (scan, run, end, dividers))
    return;
  while (end > 0 && (run->starts[run->count + 1] = pass_parting (run, end)) > 0
         && ++run->count < MOST_GRIDS)
    end = peek_grid (run);
}

static gboolean
is_blank (const NfGrid *grid, NfUnitKind kind, int line)
{
  guint8 digits = 0;

  for (int i = 0; i < NF_SIDE; i++)
    digits |= grid->digits[nf_unit_cells[nf_unit_at (kind, line)][i]];
  return digits == 0;
}

static gboolean
has_blank_edge (const NfGrid *grid)
{
  return is_blank (grid, NF_UNIT_ROW, 0) || is_blank (grid, NF_UNIT_ROW, NF_SIDE - 1)
         || is_blank (grid, NF_UNIT_COLUMN, 0) || is_blank (grid, NF_UNIT_COLUMN, NF_SIDE - 1);
}

/* How many of the first @count grids leave no doubt where they stand: they spell their blanks, or
 * are set apart and have a clue on every edge, or have one solution only where they are. */
static int
count_placed (const Run *run, int count, gboolean may_shift)
{
  NfGrid tried[4 * MOST_GRIDS];
  NfSolutions found[G_N_ELEMENTS (tried)];
  int owners[G_N_ELEMENTS (tried)];
  int n_tried = 0;

  for (int i = 0; i < count; i++)
    {
      const NfGrid *grid = &run->grids[i];
      const int rows = may_shift && run->parting.dividers > 0 && is_blank (grid, NF_UNIT_ROW, 0);
      const int columns = may_shift && is_blank (grid, NF_UNIT_COLUMN, 0);
      const gboolean is_pinned = run->spells_blanks[i] || (may_shift && !has_blank_edge (grid));

      for (int row = 0; row <= rows && !is_pinned; row++)
        for (int shift = nf_cell_at (row, 0); shift <= nf_cell_at (row, columns); shift++)
          {
            tried[n_tried] = (NfGrid){ 0 };
            memcpy (tried[n_tried].digits, grid->digits + shift, NF_CELLS - shift);
            owners[n_tried++] = i;
          }
    }
  if (n_tried > 0)
    nf_engine_count_grids (tried, n_tried, 2, found, NULL);
  for (int i = 0; i < n_tried; i++)
    if ((found[i].count == 1) != (i == 0 || owners[i] != owners[i - 1]))
      return owners[i];
  return count;
}

/* The locator judges a stack by as many rows as it holds, and takes its grids to share their
 * columns. */
static int
count_in_stack (const Run *run, int held)
{
  const int count = (NF_MAX_HELD_ROWS - held) / (NF_SIDE + run->parting.count);
  gboolean is_flush = run->has_index;

  if (run->count <= count)
    return 0;
  for (int i = 0; i < count; i++)
    is_flush |= !is_blank (&run->grids[i], NF_UNIT_COLUMN, 0);
  if (is_flush && !run->has_index && !is_blank (run->grids, NF_UNIT_ROW, 0))
    return count;
  return is_flush && count_placed (run, count, FALSE) == count ? count : 0;
}

/* The formats read a run's first grid and parting. After that, reading their like again would
 * leave the scan as it is, so they can be passed. The last grid only shows that the run goes on. */
static int
count_set_apart (NfScan *scan, const Run *run)
{
  const gboolean is_first = scan->input.line > scan->last_plain_line;
  const int count = MAX (run->count - 1, 0);

  scan->last_plain_line = scan->input.line + (guint64) count * (NF_SIDE + run->parting.count);
  if (is_first)
    return 0;
  /* No spreadsheet parts its grids with empty lines, so these have not lost an edge. */
  return run->parting.is_empty_lines && !run->has_index
             ? count
             : count_placed (run, count, !run->has_index);
}

gboolean
nf_plain_read_grids (NfScan *scan)
{
  const NfRows held = nf_locator_get_rows (&scan->locator);

  /* The locator may hold a header, and nothing else. */
  if (held.count > 1 || nf_rows_count (held, NF_ROW_NUMBERING) < held.count
      || !nf_records_are_readable (scan->locator.waiting, 0) || scan->locator.is_lost
      || held.heading.disorder != 0 || nf_heading_names_triples (&held.heading)
      || scan->separator != 0 || scan->section == NF_SECTION_LEFT_OUT
      || scan->listing.place == NF_LISTING_WITHIN)
    return FALSE;

  Run run = { .input = &scan->input, .may_wait = TRUE };
  gsize end = peek_grid (&run);
  int count = 0;

  run.has_index = end == 0 && held.heading.first_of_nine != 0;
  if (run.has_index)
    end = peek_grid (&run);
  for (int dividers = MOST_DIVIDERS; dividers >= 0 && end > 0 && count == 0; dividers--)
    {
      peek_run (scan, &run, end, dividers);
      if (run.parting.ends_grid)
        {
          count = count_set_apart (scan, &run);
          break;
        }
      count = count_in_stack (&run, held.count);
    }
  if (count == 0)
    return FALSE;

  const int step = NF_SIDE + run.parting.count;

  nf_records_move (scan->records, scan->locator.waiting);
  for (int i = 0; i < count; i++)
    nf_records_add (scan->records, scan->input.line + (guint64) i * step,
                    &(NfPuzzle){ .clues = run.grids[i] });
  nf_input_skip (&scan->input, run.starts[count], (guint64) count * step);
  if (!run.parting.ends_grid)
    {
      g_array_set_size (scan->locator.rows, 0);
      scan->locator.gap = 0;
    }
  else if (held.count > 0)
    g_array_index (scan->locator.rows, NfRow, 0).line = scan->input.line - 1;
  return TRUE;
}
