#include "formats/find/rows.h"

#include "formats/find/inline.h"
#include "formats/find/triples.h"

#include <glib/gi18n.h>

enum
{
  BAND = 3,
  SPACED_SIDE = NF_SIDE + 2,
  SMALLEST_SIDE = 4,
  LARGEST_SIDE = 36,
};

static int
count_role (NfRows rows, NfRowRole role)
{
  int count = 0;

  for (int i = 0; i < rows.count; i++)
    count += rows.at[i].role == role;
  return count;
}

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
      if (row->cells[i].kind == NF_CELL_BLANK && (sign == 0 || row->cells[i].excerpt[0] == sign))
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

/* Dashes are a ruler unless blanks are dashes too, and a row unlike nine others may be a title. */
GArray *
nf_rows_settle (NfRows rows)
{
  GArray *settled = g_array_sized_new (FALSE, FALSE, sizeof (NfRow), rows.count);
  int alike = 0;
  int gap = 0;
  const NfRow *usual = usual_row (rows, &alike);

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
      else if (row.role == NF_ROW_DATA && alike >= NF_SIDE && usual->width >= NF_SIDE
               && (row.width * 2 <= usual->width
                   || (row.style != usual->style && row.width < NF_SIDE)))
        row.role = NF_ROW_DOUBTFUL;
      row.gap += gap;
      gap = 0;
      g_array_append_val (settled, row);
    }
  return settled;
}

/* Three bands of three rows, with a blank row between each two. */
static gboolean
is_spaced_in_bands (NfRows rows, int start)
{
  const int end = start + SPACED_SIDE;

  return end <= rows.count && rows.at[start + BAND].role == NF_ROW_BLANK
         && rows.at[start + 2 * BAND + 1].role == NF_ROW_BLANK
         && (rows.at[end - 1].role != NF_ROW_BLANK || rows.at[end - 2].role != NF_ROW_BLANK)
         && count_role (nf_rows_slice (rows, end, rows.count), NF_ROW_DATA) == 0;
}

/* Reads the rows as if the blank ones among them were only there for the look of it. */
static gboolean
read_without_spacers (NfRows rows, gboolean even_irregular, GArray *records)
{
  int start = 0;

  /* A sheet of eleven by eleven has no margin. */
  while (start < rows.count && rows.at[start].role != NF_ROW_DATA
         && !(rows.count == SPACED_SIDE && rows.at->width == SPACED_SIDE
              && rows.at->role == NF_ROW_BLANK))
    start++;

  const gboolean in_bands = is_spaced_in_bands (rows, start);

  if (!in_bands && !(even_irregular && spells_blanks_with (rows, 0)))
    return FALSE;

  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (NfRow));
  int gap = 0;

  for (int i = in_bands ? start : 0; i < (in_bands ? start + SPACED_SIDE : rows.count); i++)
    if (in_bands ? (i - start) % (BAND + 1) == BAND : rows.at[i].role == NF_ROW_BLANK)
      gap++;
    else
      {
        g_array_append_val (kept, rows.at[i]);
        g_array_index (kept, NfRow, kept->len - 1).gap += gap;
        gap = 0;
      }
  return nf_layout_read (nf_rows_in (kept, rows.heading), records);
}

static gboolean
is_one_column (NfRows rows)
{
  for (int i = 0; i < rows.count; i++)
    if (rows.at[i].width > 2 || nf_row_cell (&rows.at[i], 1)->kind != NF_CELL_EMPTY)
      return FALSE;
  return rows.count > 0 && rows.count % NF_CELLS == 0;
}

static void
read_one_column (const NfRow *rows, GArray *records)
{
  NfCell cells[NF_CELLS];
  NfPuzzle puzzle;

  for (int cell = 0; cell < NF_CELLS; cell++)
    cells[cell] = rows[cell].cells[0];

  const int bad = nf_puzzle_from_cells (&puzzle, cells, FALSE);

  if (bad == NF_NO_CELL)
    nf_records_add (records, rows->line, &puzzle);
  else
    nf_records_refuse_cell (records, rows[bad].line, 0, &cells[bad]);
}

/* FALSE, having added nothing, where the rows have no known shape. */
static gboolean
read_shape (NfRows rows, GArray *records)
{
  if (nf_rows_are_triples (rows))
    {
      /* Their number may stand above them. */
      nf_triples_read (nf_rows_slice (rows, rows.count > 1 && rows.at->width == 1, rows.count),
                       records);
      return TRUE;
    }
  if (is_one_column (rows))
    {
      for (int start = 0; start < rows.count; start += NF_CELLS)
        read_one_column (rows.at + start, records);
      return TRUE;
    }
  if (rows.count < NF_SIDE)
    return FALSE;

  g_autoptr (GArray) array = nf_rows_settle (rows);
  const NfRows settled = nf_rows_in (array, rows.heading);

  return read_without_spacers (settled, FALSE, records) || nf_layout_read (settled, records)
         || read_without_spacers (settled, TRUE, records);
}

gboolean
nf_rows_read_whole (NfRows rows, GArray *records)
{
  const guint before = records->len;

  if (read_shape (rows, records) && nf_records_are_readable (records, before))
    return TRUE;
  g_array_set_size (records, before);
  return FALSE;
}

int
nf_rows_other_side (NfRows rows)
{
  int alike = 0;
  const NfRow *usual = usual_row (rows, &alike);
  const int filled = rows.count - count_role (rows, NF_ROW_BLANK);

  /* There may be a header, and an index or a last separator. */
  for (int side = usual->width; side >= usual->width - 1 && alike * 4 >= filled * 3; side--)
    {
      const gboolean has_boxes = side == 4 || side == 6 || side == 12 || side == 16 || side == 25;
      const gboolean is_square = rows.count == side && side == usual->width && side > NF_SIDE + 1;

      if (side >= SMALLEST_SIDE && side <= LARGEST_SIDE && filled > side / 2
          && (is_square || (side == NF_SIDE - 1 && rows.count == side && usual->width == side)
              || (has_boxes
                  && (rows.count % side == 0 || rows.count == side + 1 || filled % side == 0))))
        return side;
    }
  return rows.count <= 2 && nf_other_side_for (usual->width) > 0 && usual->style != NF_STYLE_PACKED
             ? nf_other_side_for (usual->width)
             : 0;
}

gboolean
nf_rows_are_scraps (NfRows rows)
{
  int filled = 0;
  int values = 0;

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    if (row->role == NF_ROW_DATA && row->ruler == 0)
      {
        const int before = values;

        filled++;
        for (int i = 0; i < row->width; i++)
          values += nf_cell_is_value (&row->cells[i]);
        if (row->width >= NF_SIDE && values - before > 1)
          return FALSE;
      }
  return filled < BAND && values < NF_SIDE && !nf_rows_are_triples (rows);
}

/* A flawed cell is the likelier cause, where there is one. */
static void
refuse_shape (NfRows rows, GArray *records)
{
  int start = 0;
  int end = rows.count;

  while (rows.at[start].role != NF_ROW_DATA)
    start++;
  while (rows.at[end - 1].role != NF_ROW_DATA)
    end--;
  for (const NfRow *row = rows.at + start; row < rows.at + end; row++)
    for (int i = 0; i < MIN (row->width, NF_SIDE); i++)
      if (row->cells[i].kind == NF_CELL_TEXT && row->width >= NF_SIDE)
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

/* Where the part that begins at @start ends: at one of the widest gaps, or else after blank rows.
 */
static int
end_of_part (NfRows rows, int start, int widest_gap)
{
  int end = start + 1;

  if (widest_gap > 0)
    {
      while (end < rows.count && rows.at[end].gap < widest_gap)
        end++;
      return end;
    }
  if (rows.at[start].role == NF_ROW_BLANK)
    return end;
  if (start + NF_SIDE <= rows.count && rows.at[start + NF_SIDE - 1].role != NF_ROW_BLANK
      && (start + NF_SIDE == rows.count || rows.at[start + NF_SIDE].role == NF_ROW_BLANK))
    return start + NF_SIDE;
  while (end < rows.count && rows.at[end].role != NF_ROW_BLANK)
    end++;
  return end;
}

static void
read_or_refuse (NfRows rows, GArray *records)
{
  if (rows.count == 0 || nf_rows_read_whole (rows, records) || nf_rows_are_scraps (rows))
    return;

  const int side = nf_rows_other_side (rows);

  if (side != 0)
    nf_records_refuse_size (records, rows.at->line, side);
  else if (!read_shape (rows, records))
    refuse_shape (rows, records);
}

void
nf_rows_read (NfRows rows, GArray *records)
{
  g_autoptr (GArray) trial = nf_records_new ();
  int widest_gap = 0;
  int done = 0;

  if (nf_rows_read_whole (rows, records))
    return;
  for (int i = 1; i < rows.count; i++)
    widest_gap = MAX (widest_gap, rows.at[i].gap);

  /* One spoilt grid must not hide its neighbours. Rows that do fall into grids stay as they lie. */
  const gboolean may_part = widest_gap > 0 || !read_shape (rows, trial);

  for (int start = 0, end = 0; may_part && start < rows.count; start = end)
    {
      end = end_of_part (rows, start, widest_gap);
      if (end - start < rows.count && nf_rows_read_whole (nf_rows_slice (rows, start, end), trial))
        {
          read_or_refuse (nf_rows_slice (rows, done, start), records);
          read_or_refuse (nf_rows_slice (rows, start, end), records);
          done = end;
        }
    }
  read_or_refuse (nf_rows_slice (rows, done, rows.count), records);
}
