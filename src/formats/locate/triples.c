#include "formats/locate/triples.h"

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

static int
field_of (NfRows rows, const NfRow *row, NfTriplePart part)
{
  if (!nf_heading_names_triples (&rows.heading))
    return part;
  /* R names no column of row names. */
  return rows.heading.triple_fields[part]
         + (row->width == rows.heading.width + 1
            && row->cells[row->width - 1].kind != NF_FIELD_EMPTY);
}

static const NfFieldValue *
part_of (NfRows rows, const NfRow *row, NfTriplePart part)
{
  return nf_row_cell (row, field_of (rows, row, part));
}

static gboolean
check_row (NfRows rows, const NfRow *row, GArray *records)
{
  const int width = nf_heading_names_triples (&rows.heading) ? rows.heading.width : NF_TRIPLE_PARTS;

  if (nf_heading_names_triples (&rows.heading)
          ? row->width < width || row->width > MAX (width, rows.at->width)
          : !is_three_wide (row))
    return nf_records_refuse_fields (records, row->line, row->width, width);

  for (NfTriplePart part = NF_TRIPLE_ROW; part <= NF_TRIPLE_COLUMN; part++)
    if (part_of (rows, row, part)->value < 0 || part_of (rows, row, part)->value > NF_SIDE)
      return nf_records_refuse (
          records, row->line,
          /* Translators: the field's number in its line, and the start of its text. */
          _ ("field %d is not the number of a row or column: “%s”"), field_of (rows, row, part) + 1,
          part_of (rows, row, part)->excerpt);
  return nf_field_is_plain (part_of (rows, row, NF_TRIPLE_VALUE))
         || nf_records_refuse_cell (records, row->line, field_of (rows, row, NF_TRIPLE_VALUE),
                                    part_of (rows, row, NF_TRIPLE_VALUE));
}

/* What rows and columns count from; or -1, having added the problem. */
static int
find_base (NfRows rows, GArray *records)
{
  const NfRow *with_zero = NULL;
  const NfRow *with_nine = NULL;

  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    {
      if (row->role == NF_ROW_BLANK)
        continue;
      if (!check_row (rows, row, records))
        return -1;
      for (NfTriplePart part = NF_TRIPLE_ROW; part <= NF_TRIPLE_COLUMN; part++)
        if (part_of (rows, row, part)->value == 0 && with_zero == NULL)
          with_zero = row;
        else if (part_of (rows, row, part)->value == NF_SIDE && with_nine == NULL)
          with_nine = row;
    }

  if (with_zero != NULL && with_nine != NULL)
    nf_records_refuse (records, MAX (with_zero->line, with_nine->line), "%s",
                       _ ("the rows and columns are numbered with both 0 and 9"));
  else if (with_zero == NULL && with_nine == NULL)
    nf_records_refuse (
        records, rows.at->line, "%s",
        _ ("no row or column is numbered 0 or 9, so they could count from 0 or from 1"));
  else
    return with_nine != NULL;
  return -1;
}

GArray *
nf_triples_read (NfRows all)
{
  /* Their number may stand above them. */
  const NfRows rows = nf_rows_slice (all, all.count > 1 && all.at->width == 1, all.count);
  GArray *records = nf_records_new ();
  const int base = find_base (rows, records);
  NfCellSet listed = NF_NO_CELLS;
  NfPuzzle puzzle = { 0 };

  if (base < 0)
    return records;
  for (const NfRow *row = rows.at; row < rows.at + rows.count; row++)
    {
      if (row->role == NF_ROW_BLANK)
        continue;

      const int cell = nf_cell_at (part_of (rows, row, NF_TRIPLE_ROW)->value - base,
                                   part_of (rows, row, NF_TRIPLE_COLUMN)->value - base);
      const int digit = MAX (part_of (rows, row, NF_TRIPLE_VALUE)->value, 0);

      if (nf_cells_has (listed, cell) && puzzle.clues.digits[cell] != digit)
        {
          /* Translators: a cell's row and column. */
          nf_records_refuse (records, row->line, _ ("r%dc%d is given a second, different value"),
                             nf_cell_row (cell) + 1, nf_cell_column (cell) + 1);
          return records;
        }
      nf_cells_add (&listed, cell);
      puzzle.clues.digits[cell] = digit;
    }
  nf_records_add (records, rows.at->line, &puzzle);
  return records;
}
