#include "formats/locate/shape.h"

#include <glib/gi18n.h>

enum
{
  /* Fewer lines of three numbers, with no header, could be anything. */
  FEWEST_UNNAMED_TRIPLES = 8
};

static gboolean
is_three_wide (const NfRow *row)
{
  return row->width == NF_TRIPLE_PARTS
         || (row->width == NF_TRIPLE_PARTS + 1
             && row->cells[NF_TRIPLE_PARTS].kind == NF_FIELD_EMPTY);
}

gboolean
nf_rows_are_triples (NfRows rows)
{
  int triples = 0;
  int others = 0;

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    if (is_three_wide (row) && nf_field_is_value (row->cells))
      triples++;
    else if (row->role != NF_ROW_BLANK)
      others++;
  /* Without names, up to one line in four may be a slip, to be reported as one. */
  return nf_heading_names_triples (&rows.heading)
             ? triples + others > 0
             : triples > 3 * others && triples >= FEWEST_UNNAMED_TRIPLES;
}

/* FALSE, having added the problem, unless @row has a row, a column and a value. */
static gboolean
read_triple (NfRows rows, const NfRow *row, int values[NF_TRIPLE_PARTS], GArray *records)
{
  const gboolean is_named = nf_heading_names_triples (&rows.heading);
  const int width = is_named ? rows.heading.width : NF_TRIPLE_PARTS;
  /* R names no column of row names. */
  const int shift = row->width == width + 1 && row->cells[width].kind != NF_FIELD_EMPTY;

  if (is_named ? row->width < width || row->width > MAX (width, rows.at->width)
               : !is_three_wide (row))
    return nf_records_refuse_fields (records, row->line, row->width, width);
  for (int part = 0; part < NF_TRIPLE_PARTS; part++)
    {
      const int field = is_named ? rows.heading.triple_fields[part] + shift : part;
      const NfFieldValue *cell = nf_row_cell (row, field);

      if (part == NF_TRIPLE_VALUE && !nf_field_is_plain (cell))
        return nf_records_refuse_cell (records, row->line, field, cell);
      if (part != NF_TRIPLE_VALUE && (cell->value < 0 || cell->value > NF_SIDE))
        /* Translators: the field's number in its line, and the start of its text. */
        return nf_records_refuse (records, row->line,
                                  _ ("field %d is not the number of a row or column: “%s”"),
                                  field + 1, cell->excerpt);
      values[part] = MAX (cell->value, 0);
    }
  return TRUE;
}

/* Finds what rows and columns count from, or adds the problem. */
static gboolean
find_base (NfRows rows, int *base, GArray *records)
{
  guint64 first_with[NF_SIDE + 1] = { 0 }; /* lines, by the number of a row or column */
  int values[NF_TRIPLE_PARTS] = { 0 };

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    for (int part = 0; part < NF_TRIPLE_VALUE && row->role != NF_ROW_BLANK; part++)
      if (!read_triple (rows, row, values, records))
        return FALSE;
      else if (first_with[values[part]] == 0)
        first_with[values[part]] = row->line;

  *base = first_with[NF_SIDE] != 0;
  if (first_with[0] != 0 && *base == 1)
    return nf_records_refuse (records, MAX (first_with[0], first_with[NF_SIDE]),
                              _ ("the rows and columns are numbered with both 0 and 9"));
  return first_with[0] != 0 || *base == 1
         || nf_records_refuse (
             records, rows.at->line,
             _ ("no row or column is numbered 0 or 9, so they could count from 0 or from 1"));
}

void
nf_triples_read (NfRows all, GArray *records)
{
  /* Their number may stand above them. */
  const NfRows rows = nf_rows_slice (all, all.count > 1 && all.at->width == 1, all.count);
  NfCellSet listed = NF_NO_CELLS;
  NfPuzzle puzzle = { 0 };
  int values[NF_TRIPLE_PARTS] = { 0 };
  int base = 0;

  if (!find_base (rows, &base, records))
    return;
  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    if (row->role != NF_ROW_BLANK && read_triple (rows, row, values, records))
      {
        const int cell = nf_cell_at (values[NF_TRIPLE_ROW] - base, values[NF_TRIPLE_COLUMN] - base);

        if (nf_cells_has (listed, cell) && puzzle.clues.digits[cell] != values[NF_TRIPLE_VALUE])
          {
            /* Translators: a cell's row and column. */
            nf_records_refuse (records, row->line, _ ("r%dc%d is given a second, different value"),
                               nf_cell_row (cell) + 1, nf_cell_column (cell) + 1);
            return;
          }
        nf_cells_add (&listed, cell);
        puzzle.clues.digits[cell] = values[NF_TRIPLE_VALUE];
      }
  nf_records_add (records, rows.at->line, &puzzle);
}
