#include "formats/locate/layout.h"

#include <glib/gi18n.h>

enum
{
  BOX_SIDE = 3,
  MOST_ZERO_SUMS = 4,
  /* A wider table beside a puzzle is its solution, which is no better for leaving out less. */
  MOST_LOSS = 7,
  /* The first and last of nine columns, and those with the one after them. */
  GRID_EDGES = 0x101,
  GRID_EDGES_AND_NEXT = 0x301,
};

/* Nine rows, and what can be said of them as a whole. Bit c of a mask stands for column c. */
typedef struct
{
  const NfRow *rows;
  GArray *records;
  int width;       /* of the widest row */
  int usual_width; /* of more than half of the rows, or 0 */
  guint64 used;    /* columns with anything in them */
  guint64 valued;  /* with digits or spelled blanks */
  guint64 gapped;  /* with an empty field, in a row that is not blank */
  guint64 foreign; /* with sums or words in several rows */
  gboolean spells_blanks;
  gboolean leaves_blanks_empty; /* some row has an empty field before a value */
  gboolean has_holes;           /* or even between two values */
  gboolean is_padded; /* blanks are spelled out, so an empty field at either end is no cell */
  gboolean is_drawn;
} Sheet;

/* For none, these give 0 and -1. */
static int
first_of (guint64 columns)
{
  return columns != 0 ? __builtin_ctzll (columns) : 0;
}

static int
last_of (guint64 columns)
{
  return columns != 0 ? 63 - __builtin_clzll (columns) : -1;
}

/* The field of a grid's @column. Spreadsheets may set its boxes apart by a gap. */
static int
field_of (const NfPlace *place, int column)
{
  return place->start + column + column / BOX_SIDE * place->gap;
}

static guint64
columns_of (const NfPlace *place)
{
  guint64 columns = 0;

  for (int column = MAX (-place->start, 0); column < NF_SIDE; column++)
    columns |= (guint64) 1 << field_of (place, column);
  return columns;
}

static Sheet
survey (const NfRow *rows, GArray *records)
{
  Sheet sheet = { .rows = rows, .records = records };
  int unusual[NF_MAX_ROW_CELLS] = { 0 };
  int blanks = 0;

  for (const NfRow *row = rows; row < rows + NF_SIDE; row++)
    {
      const guint64 values = nf_row_valued_columns (row);
      guint64 used = 0;
      int as_wide = 0;

      for (int column = 0; column < row->width; column++)
        {
          const NfFieldKind kind = row->cells[column].kind;

          used |= (guint64) (kind != NF_FIELD_EMPTY) << column;
          if (kind > NF_FIELD_DIGIT && ++unusual[column] == BOX_SIDE)
            sheet.foreign |= (guint64) 1 << column;
          /* A lone 0 in front may be an index. */
          blanks += kind == NF_FIELD_BLANK && (row != rows || column > first_of (values));
        }
      for (int i = 0; i < NF_SIDE; i++)
        as_wide += rows[i].width == row->width;
      sheet.usual_width = as_wide * 2 > NF_SIDE ? row->width : sheet.usual_width;
      sheet.width = MAX (sheet.width, row->width);
      sheet.used |= used;
      sheet.valued |= values;
      sheet.gapped |= used != 0 ? ~used : 0;
      sheet.leaves_blanks_empty |= first_of (~used) < last_of (values);
      sheet.has_holes |=
          first_of (~used >> first_of (values)) + first_of (values) < last_of (values);
      sheet.is_drawn |= row->is_drawn;
    }
  sheet.spells_blanks = blanks > (sheet.has_holes ? MOST_ZERO_SUMS : 0);
  sheet.is_padded = sheet.spells_blanks && !sheet.has_holes;
  return sheet;
}

static gboolean
refuse_width (const Sheet *sheet, const NfRow *row, int count, int expected)
{
  return nf_records_refuse (
      sheet->records, row->line,
      row->style == NF_STYLE_PACKED
          ? ngettext ("this row has %d cell, not %d", "this row has %d cells, not %d", count)
          : ngettext ("this row has %d field, not %d", "this row has %d fields, not %d", count),
      count, expected);
}

/* Up to the last field that is not empty. */
static int
filled_width (const NfRow *row)
{
  int width = row->width;

  while (width > 0 && row->cells[width - 1].kind == NF_FIELD_EMPTY)
    width--;
  return width;
}

/* Where blanks are empty fields, programs leave out those at the end of a row or a table. */
static gboolean
is_open (const Sheet *sheet, const NfRow *row)
{
  return sheet->leaves_blanks_empty && !sheet->spells_blanks
         && (nf_row_is_separated (row) || row->width == 1);
}

static gboolean
check_width (const Sheet *sheet, const NfRow *row, int end)
{
  if (row->role == NF_ROW_BLANK)
    return TRUE;
  if (sheet->is_padded && filled_width (row) < end
      && (row->width < sheet->width || last_of (sheet->valued) < end - 1 || row->width < end))
    return refuse_width (sheet, row, filled_width (row), end);
  return row->width >= end || (is_open (sheet, row) && sheet->width >= end)
         || refuse_width (sheet, row, row->width, end);
}

static void
warn_of_assumptions (const Sheet *sheet, int end)
{
  for (const NfRow *row = sheet->rows; row < sheet->rows + NF_SIDE; row++)
    if (row->role == NF_ROW_BLANK && sheet->is_padded)
      nf_records_warn (
          sheet->records, row->line,
          _ ("this row is empty, though other blanks are spelled out; it was read as nine blanks"));
    else if (row->role != NF_ROW_BLANK && row->width < end)
      nf_records_warn (
          sheet->records, row->line,
          ngettext (
              "this row has only %d field; the rest were taken to be blank, as a spreadsheet shows them",
              "this row has only %d fields; the rest were taken to be blank, as a spreadsheet shows them",
              row->width),
          row->width);
    else if (sheet->usual_width == end && row->width > end && filled_width (row) <= end
             && row->role != NF_ROW_BLANK && !sheet->is_padded && sheet->has_holes)
      nf_records_warn (
          sheet->records, row->line,
          _ ("this row has more separators than the others; those at its end were left out"));
}

static void
read_columns (const Sheet *sheet, const NfPlace *place)
{
  const int end = MIN (field_of (place, NF_SIDE - 1) + 1,
                       place->kind == NF_PLACE_OVERHANGING ? sheet->width : G_MAXINT);
  NfFieldValue cells[NF_CELLS];
  NfPuzzle puzzle;

  for (int cell = 0; cell < NF_CELLS; cell++)
    cells[cell] =
        *nf_row_cell (&sheet->rows[nf_cell_row (cell)], field_of (place, nf_cell_column (cell)));

  const int bad = nf_puzzle_from_cells (&puzzle, cells, sheet->is_drawn);

  for (int row = 0; row < NF_SIDE; row++)
    {
      if (bad != NF_NO_CELL && nf_cell_row (bad) == row && cells[bad].kind != NF_FIELD_EMPTY)
        break;
      if (!check_width (sheet, &sheet->rows[row], end))
        return;
    }
  if (bad != NF_NO_CELL)
    {
      nf_records_refuse_cell (sheet->records, sheet->rows[nf_cell_row (bad)].line,
                              field_of (place, nf_cell_column (bad)), &cells[bad]);
      return;
    }
  nf_records_add (sheet->records, sheet->rows->line, &puzzle);
  warn_of_assumptions (sheet, end);
}

/* Names, or numbers that count up. */
static gboolean
is_index (const Sheet *sheet, int column)
{
  const int first = nf_row_cell (sheet->rows, column)->value;
  int names = 0;
  int numbers = 0;

  for (int i = 0; i < NF_SIDE; i++)
    {
      const NfFieldValue *cell = nf_row_cell (&sheet->rows[i], column);

      names += cell->kind >= NF_FIELD_LABEL;
      numbers += first >= 0 && cell->value == first + i;
    }
  return names == NF_SIDE || numbers == NF_SIDE;
}

/* Whole grids, with empty columns between them. */
static gboolean
read_side_by_side (const Sheet *sheet, guint64 valued)
{
  for (guint64 rest = valued; rest != 0; rest &= ~((guint64) NF_ALL_DIGITS << first_of (rest)))
    if ((rest >> first_of (rest) & GRID_EDGES_AND_NEXT) != GRID_EDGES)
      return FALSE;
  for (guint64 rest = valued; rest != 0; rest &= ~((guint64) NF_ALL_DIGITS << first_of (rest)))
    read_columns (sheet, &(NfPlace){ .start = first_of (rest) });
  return TRUE;
}

/* Why the nine columns from @start are not the grid. */
static void
refuse_at (const Sheet *sheet, int start)
{
  for (const NfRow *row = sheet->rows; row < sheet->rows + NF_SIDE; row++)
    if (last_of (nf_row_valued_columns (row)) >= start + NF_SIDE)
      {
        refuse_width (sheet, row, filled_width (row), start + NF_SIDE);
        return;
      }
  read_columns (sheet, &(NfPlace){ .start = start });
}

/* Adds the places that hold all of the columns @cells, or if @is_partial only some. */
static void
list_places (Sheet sheet, guint64 cells, int marked, gboolean is_partial, GArray *places)
{
  const int overhang =
      is_open (&sheet, sheet.rows) && !sheet.is_drawn && sheet.width < NF_MAX_ROW_CELLS
          ? NF_MOST_BLANK_EDGES
          : 0;
  const gboolean may_be_cropped =
      sheet.width < NF_SIDE || last_of (sheet.used) > last_of (cells) || is_partial;

  for (int gap = 0; gap <= (sheet.width > NF_SIDE && !is_partial); gap++)
    for (int start = may_be_cropped && gap == 0 ? -overhang : 0;
         start + NF_SIDE + 2 * gap <= sheet.width + overhang; start++)
      {
        NfPlace place = { .kind = NF_PLACE_INSIDE, .start = start, .gap = gap };
        const guint64 columns = columns_of (&place);
        const gboolean is_spelled = sheet.spells_blanks && (columns & sheet.gapped) == 0;

        place.loss = MIN (__builtin_popcountll (cells & ~columns), MOST_LOSS);
        if ((place.loss > 0) != is_partial || (columns & sheet.valued) == 0
            || (sheet.is_padded && !is_spelled))
          continue;
        if (start < 0 || last_of (columns) >= sheet.width)
          place.kind = NF_PLACE_OVERHANGING;
        else if (is_spelled || (start == marked && gap == 0))
          place.kind = NF_PLACE_MARKED;
        sheet.records = place.records = nf_records_new ();
        read_columns (&sheet, &place);
        g_array_append_val (places, place);
      }
}

/* Reads the best place, and returns its columns; or 0 where none will do. */
static guint64
search (const Sheet *sheet, guint64 cells, int marked)
{
  g_autoptr (GArray) places = nf_places_new ();

  list_places (*sheet, cells, marked, FALSE, places);

  const NfPlace *best = (const void *) places->data;

  if (places->len != 1 || !nf_records_are_sound (best->records, 0))
    {
      list_places (*sheet, cells, marked, TRUE, places);
      best = nf_places_choose (places);
    }
  if (best == NULL || (best->fit > NF_FIT_TYPO && (best->loss > 0 || sheet->width < NF_SIDE)))
    return 0;
  /* So narrow a table in a wide sheet is one of counts or moves. */
  if (sheet->width > NF_SIDE && last_of (sheet->valued) - first_of (sheet->valued) <= BOX_SIDE
      && best->fit != NF_FIT_UNIQUE)
    nf_records_leave_out (sheet->records, sheet->rows->line);
  else
    nf_records_move (sheet->records, best->records);
  if (sheet->width < NF_SIDE || (best->rival != NULL && MIN (best->start, best->rival->start) < 0))
    nf_records_warn (
        sheet->records, sheet->rows->line,
        _ ("the table may have lost a blank column; its field %d was taken for column %d of the grid"),
        MAX (best->start, 0) + 1, 1 - MIN (best->start, 0));
  else if (best->rival != NULL)
    nf_records_warn (sheet->records, sheet->rows->line,
                     _ ("the grid was taken to start in field %d, but could start in field %d"),
                     best->start + 1, best->rival->start + 1);
  return columns_of (best);
}

static int
read_sheet (const Sheet *sheet, const NfHeading *heading, gboolean has_margin)
{
  const int lead = first_of (sheet->used);
  const gboolean has_index = sheet->width > lead + NF_SIDE && is_index (sheet, lead);
  guint64 labels = (guint64) has_index << lead;

  if (has_index && is_index (sheet, lead + NF_SIDE + 1))
    labels |= labels << (NF_SIDE + 1);

  const guint64 valued = sheet->valued & ~labels;
  const guint64 cells = valued & ~sheet->foreign;
  const gboolean is_headed = heading->width == sheet->width && heading->first_of_nine >= 0;
  const gboolean is_bare = sheet->width == NF_SIDE && !has_margin && heading->width == 0;
  const gboolean is_flush = lead == 0 && sheet->used == valued;
  const int marked = is_headed ? heading->first_of_nine : has_index ? lead + 1 : is_bare ? 0 : -1;
  guint64 read = columns_of (&(NfPlace){ .start = MAX (marked, 0) });

  if (sheet->width <= NF_SIDE && sheet->is_padded && lead > 0)
    refuse_width (sheet, sheet->rows, last_of (valued) - lead + 1, NF_SIDE);
  else if (valued == 0 || (sheet->width == NF_SIDE && (is_flush || !is_open (sheet, sheet->rows)))
           || (is_headed && (valued & ~read) == 0))
    read_columns (sheet, &(NfPlace){ .start = MAX (marked, 0) });
  /* One row that is too long has a separator too many, wherever that is. */
  else if (!has_index && sheet->usual_width == NF_SIDE && (cells >> NF_SIDE & 1) != 0)
    refuse_at (sheet, 0);
  else if (last_of (valued) - first_of (valued) >= NF_SIDE && read_side_by_side (sheet, valued))
    read = valued;
  else if ((read = search (sheet, cells, marked)) == 0)
    refuse_at (sheet, has_index ? lead + 1 : sheet->width > NF_SIDE ? first_of (valued) : 0);

  for (const NfRow *row = sheet->rows; row < sheet->rows + NF_SIDE; row++)
    if (row->has_aside || (sheet->used & ~read & ~labels) != 0)
      nf_records_warn_of_surroundings (sheet->records, sheet->rows->line);
  return MIN (__builtin_popcountll (cells & ~read), MOST_LOSS);
}

int
nf_columns_read (const NfRow rows[NF_SIDE], const NfHeading *heading, gboolean has_margin,
                 GArray *records)
{
  NfRow aligned[NF_SIDE];
  Sheet sheet = survey (rows, records);

  if (!is_index (&sheet, 0) && nf_align_rows (rows, aligned))
    sheet = survey (aligned, records);
  if (heading->disorder != 0)
    nf_records_refuse_disorder (records, rows->line, heading->disorder);
  else if (nf_rows_check_alignment (rows, records))
    return read_sheet (&sheet, heading, has_margin);
  return 0;
}
