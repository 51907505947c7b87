#include "formats/locate/shape.h"

#include "formats/locate/layout.h"

#include <glib/gi18n.h>

enum
{
  BAND = 3,
  SPACED_SIDE = NF_SIDE + 2,
  SMALLEST_SIDE = 4,
  LARGEST_SIDE = 36,
};

/* The row whose width and style most of the others share, if any is. */
static const NfRow *
usual_row (NfRows rows, int *alike)
{
  const NfRow *usual = rows.at;
  int lead = 0;

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    if (row->role != NF_ROW_BLANK)
      {
        usual = lead == 0 ? row : usual;
        lead += row->width == usual->width && row->style == usual->style ? 1 : -1;
      }
  *alike = 0;
  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    *alike += row->width == usual->width && row->style == usual->style;
  return usual;
}

static gboolean
spells_blanks_with (NfRows rows, char sign)
{
  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    for (int i = 1; i < row->width && row->ruler == 0; i++)
      if (row->cells[i].kind == NF_FIELD_BLANK && (sign == 0 || row->cells[i].excerpt[0] == sign))
        return TRUE;
  return FALSE;
}

/* Headers and padding that a gap sets off from the rows below, as in a Markdown table. */
static int
count_set_off_rows (NfRows rows)
{
  int count = 0;

  for (int i = 1; i + (i == 1 ? 2 : NF_SIDE) <= rows.count && rows.at[i - 1].role != NF_ROW_DATA;
       i++)
    if (rows.at[i].gap > rows.at[i + 1].gap && (i != BAND || rows.at[i + BAND].gap < rows.at[i].gap)
        && (rows.at[i - 1].role != NF_ROW_NUMBERING || rows.count == i + NF_SIDE))
      count = rows.at[i - 1].role == NF_ROW_NUMBERING ? i - 1 : i;
  return count;
}

/* Puzzles may be numbered in turn, each by a row with nothing else in it. Such a row is a title. */
static void
doubt_running_numbers (NfRow *rows, const NfRow *end)
{
  while (rows < end && rows->role == NF_ROW_BLANK)
    rows++;
  if (rows == end || nf_row_count_values (rows) != 1)
    return;

  const guint64 columns = nf_row_valued_columns (rows);
  const int column = __builtin_ctzll (columns);
  NfRow *last = rows;

  for (NfRow *row = rows; row < end && row - last < 2 * NF_SIDE; row++)
    if (row - last > NF_SIDE && nf_row_valued_columns (row) == columns
        && row->cells[column].value == last->cells[column].value + 1)
      {
        last->role = row->role = NF_ROW_DOUBTFUL;
        last = row;
      }
}

/* Dashes are a ruler unless blanks are dashes too, and a row unlike nine others may be a title. */
GArray *
nf_rows_settle (NfRows rows)
{
  GArray *settled = g_array_sized_new (FALSE, FALSE, sizeof (NfRow), rows.count);
  int alike = 0;
  int gap = 0;
  int wide = 0;
  const NfRow *usual = usual_row (rows, &alike);

  for (int i = 0; i < rows.count; i++)
    wide += rows.at[i].width >= NF_SIDE && !nf_row_has_sums (&rows.at[i]);
  for (int i = count_set_off_rows (rows); i < rows.count; i++)
    {
      NfRow row = rows.at[i];

      if (row.ruler != 0 && !spells_blanks_with (rows, row.ruler)
          && (rows.count != NF_SIDE || spells_blanks_with (rows, 0)))
        {
          gap += row.gap + 1;
          continue;
        }
      if (row.ruler != 0)
        row.role = rows.count % NF_SIDE == 0 ? NF_ROW_DATA : NF_ROW_BLANK;
      else if (row.role == NF_ROW_DATA && wide >= NF_SIDE
               && (row.width <= NF_SIDE / 2 || (rows.count < 2 * NF_SIDE && nf_row_has_sums (&row))
                   || (alike >= NF_SIDE && row.style != usual->style && row.width < NF_SIDE)))
        row.role = NF_ROW_DOUBTFUL;
      row.gap += gap;
      gap = 0;
      g_array_append_val (settled, row);
    }
  if (settled->len > NF_SIDE)
    doubt_running_numbers (&g_array_index (settled, NfRow, 0),
                           &g_array_index (settled, NfRow, settled->len));
  return settled;
}

/* Three bands of three rows, with a blank row between each two. */
static gboolean
is_spaced_in_bands (NfRows rows, int start)
{
  const int end = start + SPACED_SIDE;

  return end <= rows.count && rows.at[start + BAND].role == NF_ROW_BLANK
         && rows.at[start + 2 * BAND + 1].role == NF_ROW_BLANK
         && (rows.at[end - 1].role != NF_ROW_BLANK || rows.at[end - 2].role != NF_ROW_BLANK
             || (rows.count == SPACED_SIDE && rows.at->width == SPACED_SIDE))
         && nf_rows_count (nf_rows_slice (rows, end, rows.count), NF_ROW_DATA) == 0;
}

/* Reads the rows without those that are only there for the look of it: with @in_bands each fourth,
 * and otherwise all blank ones. */
static void
read_without_spacers (NfRows rows, gboolean in_bands, GArray *records)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (NfRow));
  int gap = 0;

  for (int i = 0; i < rows.count; i++)
    if (in_bands ? i % (BAND + 1) == BAND : rows.at[i].role == NF_ROW_BLANK)
      gap++;
    else
      {
        g_array_append_val (kept, rows.at[i]);
        g_array_index (kept, NfRow, kept->len - 1).gap += gap;
        gap = 0;
      }
  nf_layout_read (nf_rows_in (kept, rows.heading), records);
}

static void
read_grids (NfRows unsettled, GArray *records)
{
  g_autoptr (GArray) settled = nf_rows_settle (unsettled);
  const NfRows rows = nf_rows_in (settled, unsettled.heading);
  int top = 0;

  /* A sheet of eleven by eleven has no margin. */
  if (rows.count != SPACED_SIDE || rows.at->width != SPACED_SIDE || rows.at->role != NF_ROW_BLANK)
    while (top < rows.count && rows.at[top].role != NF_ROW_DATA)
      top++;
  if (is_spaced_in_bands (rows, top))
    read_without_spacers (nf_rows_slice (rows, top, top + SPACED_SIDE), TRUE, records);
  if (records->len == 0)
    nf_layout_read (rows, records);
  if (records->len == 0 && spells_blanks_with (rows, 0))
    read_without_spacers (rows, FALSE, records);
}

/* FALSE unless each row is one cell, and they make whole puzzles. */
static gboolean
read_one_column (NfRows rows, GArray *records)
{
  NfFieldValue cells[NF_CELLS];
  NfPuzzle puzzle;

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    if (rows.count % NF_CELLS != 0 || row->width > 2
        || nf_row_cell (row, 1)->kind != NF_FIELD_EMPTY)
      return FALSE;
  for (const NfRow *first = rows.at; first < rows.at + rows.count; first += NF_CELLS)
    {
      for (int cell = 0; cell < NF_CELLS; cell++)
        cells[cell] = first[cell].cells[0];

      const int bad = nf_puzzle_from_cells (&puzzle, cells, FALSE);

      if (bad == NF_NO_CELL)
        nf_records_add (records, first->line, &puzzle);
      else
        nf_records_refuse_cell (records, first[bad].line, 0, &cells[bad]);
    }
  return TRUE;
}

GArray *
nf_shape_read (NfRows rows)
{
  g_autoptr (GArray) records = nf_records_new ();

  if (nf_rows_are_triples (rows))
    nf_triples_read (rows, records);
  else if (rows.count >= NF_SIDE && !read_one_column (rows, records))
    read_grids (rows, records);
  return records->len > 0 ? g_steal_pointer (&records) : NULL;
}

int
nf_rows_other_side (NfRows rows)
{
  int alike = 0;
  const NfRow *usual = usual_row (rows, &alike);
  const int filled = rows.count - nf_rows_count (rows, NF_ROW_BLANK);

  /* Three rows in four must be alike. There may be a header, and an index or a last separator. */
  for (int side = usual->width; side >= usual->width - 1 && alike * 4 >= filled * 3; side--)
    {
      const gboolean has_boxes = nf_other_side_for ((gsize) side * side) != 0;
      const gboolean is_square = rows.count == side && side == usual->width && side > NF_SIDE + 1;

      if (side >= SMALLEST_SIDE && side <= LARGEST_SIDE && filled > side / 2
          && (is_square || (side == NF_SIDE - 1 && rows.count == side && usual->width == side)
              || (has_boxes
                  && (rows.count % side == 0 || rows.count == side + 1 || filled % side == 0))))
        return side;
    }
  return rows.count <= 2 && usual->style != NF_STYLE_PACKED ? nf_other_side_for (usual->width) : 0;
}

gboolean
nf_rows_are_scraps (NfRows rows)
{
  int filled = 0;
  int values = 0;

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    if (row->role == NF_ROW_DATA && row->ruler == 0)
      {
        filled++;
        values += nf_row_count_values (row);
        if (row->width >= NF_SIDE && nf_row_count_values (row) > 1)
          return FALSE;
      }
  return filled < BAND && values < NF_SIDE && !nf_rows_are_triples (rows);
}

/* A flawed cell is the likelier cause, where there is one. */
void
nf_shape_refuse (NfRows rows, GArray *records)
{
  int start = 0;
  int end = rows.count;
  int like_grid = 0;

  while (rows.at[start].role != NF_ROW_DATA)
    start++;
  while (rows.at[end - 1].role != NF_ROW_DATA)
    end--;
  for (int i = start; i < end; i++)
    like_grid += nf_row_is_like_grid (&rows.at[i]) || rows.at[i].style == NF_STYLE_LIST;
  if (like_grid == 0 && end - start != NF_SIDE - 1)
    {
      nf_records_leave_out (records, rows.at[start].line);
      return;
    }
  for (const NfRow *row = rows.at + start; row < rows.at + end; row++)
    for (int i = 0; i < MIN (row->width, NF_SIDE); i++)
      if (row->cells[i].kind == NF_FIELD_TEXT && row->width >= NF_SIDE)
        {
          nf_records_refuse_cell (records, row->line, i, &row->cells[i]);
          return;
        }

  const int count = rows.count < NF_SIDE && start == 0 ? rows.count : end - start;

  nf_records_refuse (records, rows.at[start].line,
                     ngettext ("the grid that starts here has %d row, not 9",
                               "the grid that starts here has %d rows, not 9", count),
                     count);
}
