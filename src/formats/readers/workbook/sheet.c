/* A sheet is read as its CSV would be, but for two things. Blanks within the borders of a grid are
 * spelled out, and a grid that fits in the sheet's corner gets its nine rows and columns. */
#include "formats/readers/workbook/sheet.h"

#include "formats/readers/readers.h"

#include <glib/gi18n.h>

enum
{
  MOST_BLANK_ROWS = 2 * NF_SIDE, /* any more say nothing new */
  MARGIN = 2,                    /* as many of a grid's rows or columns may be blank */
  WIDEST_LIST = 4,               /* triples and an index; or a puzzle or a row in each cell */
};

static int
length_of (NfSheetRange range)
{
  return range.end - range.start;
}

static gboolean
is_in (NfSheetRange range, int index)
{
  return index >= range.start && index < range.end;
}

static gboolean
is_within_borders (const NfSheet *sheet, int row, int column)
{
  return sheet != NULL && length_of (sheet->styled_rows) == NF_SIDE
         && is_in (sheet->styled_rows, row) && length_of (sheet->styled_columns) == NF_SIDE
         && is_in (sheet->styled_columns, column);
}

static NfSheetRange
choose_columns (const NfSheet *sheet, gboolean is_bordered)
{
  const NfSheetRange filled = sheet->filled_columns;
  const NfSheetRange digits = is_bordered ? sheet->styled_columns : sheet->digit_columns;
  const int end = MAX (filled.end, sheet->styled_columns.end);

  if (length_of (filled) <= WIDEST_LIST && !is_bordered)
    return filled;
  if (end <= NF_MAX_ROW_CELLS)
    return (NfSheetRange){ 0, MAX (end, NF_SIDE) };
  /* The grids are far from the corner, or from a title or a style. */
  if (length_of (digits) > WIDEST_LIST && length_of (digits) <= NF_MAX_ROW_CELLS)
    return (NfSheetRange){ MAX (digits.start - (length_of (digits) < NF_SIDE ? MARGIN : 0), 0),
                           digits.end };
  /* The first cells of a puzzle on one row may be blank. */
  return (NfSheetRange){ 0, MIN (MIN (end, filled.end + NF_CELLS), NF_MAX_FIELDS) };
}

void
nf_sheet_reading_init (NfSheetReading *reading, const NfBook *book, guint index)
{
  const NfSheet *sheet = &g_array_index (book->sheets, NfSheet, index);
  const NfSheetCell *cells = (const void *) book->cells->data;

  *reading = (NfSheetReading){
    .book = book,
    .rows = { MAX (sheet->filled_rows.start - MARGIN, 0),
              MAX (sheet->filled_rows.end, sheet->styled_rows.end) },
    .next_cell = sheet->first_cell,
    .end_cell = index + 1 < book->sheets->len ? sheet[1].first_cell : book->cells->len,
  };
  for (guint i = reading->next_cell; i < reading->end_cell; i++)
    if (is_within_borders (sheet, cells[i].row, cells[i].column))
      reading->bordered = sheet;
  if (reading->bordered != NULL)
    reading->rows.start = MIN (reading->rows.start, sheet->styled_rows.start);
  else if (reading->rows.end < NF_SIDE && !sheet->has_zeros
           && length_of (sheet->filled_columns) > WIDEST_LIST)
    reading->rows = (NfSheetRange){ 0, NF_SIDE };
  reading->columns = choose_columns (sheet, reading->bordered != NULL);
  nf_scan_init (&reading->scan, NULL, NULL);
  if (sheet->is_hidden && reading->next_cell < reading->end_cell)
    {
      nf_records_refuse (reading->scan.omissions, 1,
                         _ ("nothing is read, since the sheet is hidden"));
      reading->next_cell = reading->end_cell;
      reading->rows.end = 0;
    }
}

/* (nullable) */
static const NfSheetCell *
peek_cell (const NfSheetReading *reading)
{
  return reading->next_cell < reading->end_cell
             ? &g_array_index (reading->book->cells, NfSheetCell, reading->next_cell)
             : NULL;
}

/* Ends the cells of @row from @column up to @end. */
static void
end_cells (const NfSheetReading *reading, int row, int *column, int end)
{
  GString *text = reading->scan.line.buffer;

  for (; *column < MIN (end, reading->columns.end); (*column)++)
    {
      if (is_within_borders (reading->bordered, row, *column)
          && (text->len == 0 || text->str[text->len - 1] == '\t'))
        g_string_append_c (text, '.');
      g_string_append_c (text, '\t');
    }
}

/* Makes the next row the scan's line, with tabs between its cells. */
static void
take_row (NfSheetReading *reading)
{
  NfLine *line = &reading->scan.line;
  GString *text = g_string_truncate (line->buffer, 0);
  const int row = reading->rows.start++;
  int column = reading->columns.start;

  reading->blank_rows++;
  for (const NfSheetCell *cell; (cell = peek_cell (reading)) != NULL && cell->row <= row;
       reading->next_cell++)
    {
      /* Beside the grids are only words, and those count only where they might be a puzzle. */
      if ((cell->column < reading->columns.start || cell->column >= reading->columns.end)
          && !nf_is_code (nf_span_of (reading->book->text->str + cell->text)))
        continue;
      end_cells (reading, row, &column, cell->column);

      const gsize start = text->len;

      g_string_append (text, reading->book->text->str + cell->text);
      g_strdelimit (text->str + start, "\t\r\n", ' ');
      reading->blank_rows = 0;
    }
  end_cells (reading, row, &column, reading->columns.end);
  if (g_str_has_suffix (text->str, "\t"))
    g_string_truncate (text, text->len - 1);
  nf_simplify_text (text, 0);

  line->number = row + 1;
  line->text = line->code = (NfSpan){ text->str, text->str + text->len };
  nf_fields_split (&line->fields, line->text, '\t');
}

static void
read_row (NfSheetReading *reading)
{
  NfScan *scan = &reading->scan;

  take_row (reading);
  if (reading->blank_rows > 0 && scan->listing.place == NF_LISTING_WITHIN)
    nf_scan_note_empty_line (scan);
  else if (!nf_read_game_line (scan) && !nf_read_puzzle_line (scan) && !nf_read_row (scan)
           && !nf_read_ruler (scan))
    nf_read_text (scan);
}

gboolean
nf_sheet_reading_step (NfSheetReading *reading)
{
  const NfSheetCell *cell = peek_cell (reading);

  if (reading->blank_rows >= MOST_BLANK_ROWS)
    reading->rows.start =
        cell != NULL ? MAX (cell->row - MARGIN, reading->rows.start) : reading->rows.end;
  if (cell != NULL || reading->rows.start < reading->rows.end)
    {
      read_row (reading);
      return TRUE;
    }
  nf_scan_end_rows (&reading->scan, FALSE);
  return FALSE;
}
