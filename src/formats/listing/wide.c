#include "formats/listing/wide.h"

#include "formats/listing/inline.h"
#include "formats/split/names.h"
#include "formats/split/row.h"

#include <glib/gi18n.h>

/* r1c1, V1, cell_0 or a bare number. */
static gboolean
names_a_cell (NfSpan name)
{
  return nf_span_count (name, "0123456789") > 0
         && !nf_span_starts_with (nf_span_strip (name, "\""), "Unnamed");
}

gboolean
nf_wide_is_header (const NfFields *fields)
{
  int names = 0;

  if (fields->count < NF_CELLS || nf_field_read (fields->at[NF_CELLS - 1]).kind <= NF_FIELD_DIGIT)
    return FALSE;
  for (int i = 0; i < fields->count; i++)
    {
      const NfFieldValue name = nf_field_read (fields->at[i]);

      /* Columns are numbered from 0 or 1, perhaps after an index or two. */
      names += name.kind >= NF_FIELD_LABEL
               || (name.kind == NF_FIELD_NUMBER && ABS (name.value - i) <= 2);
    }
  return names >= NF_CELLS - NF_MOST_CELLS_AMISS;
}

NfWideLayout
nf_wide_read_header (const NfFields *fields)
{
  int first = 0;
  int names = 0;

  while (first < fields->count && !names_a_cell (fields->at[first]))
    first++;
  while (first + names < fields->count && names_a_cell (fields->at[first + names]))
    names++;
  /* An index does not make up for a missing cell. */
  if (names == NF_CELLS - 1 && fields->count == NF_CELLS
      && nf_span_is_among (nf_span_strip (fields->at[0], "\""), " id index "))
    names = NF_CELLS;
  if (names != NF_CELLS && names != 2 * NF_CELLS)
    return (NfWideLayout){ 0 };
  return (NfWideLayout){ MAX (fields->total, first + names), first, names > NF_CELLS,
                         nf_names_find_disorder (fields, first,
                                                 MIN (NF_CELLS, fields->count - first)) };
}

/* Returns the field that is no cell, or -1. */
static int
read_cells (const NfFields *fields, int first, NfPuzzle *puzzle)
{
  NfFieldValue cells[NF_CELLS];

  for (int cell = 0; cell < NF_CELLS; cell++)
    cells[cell] = nf_field_read (fields->at[first + cell]);

  const int bad = nf_puzzle_from_cells (puzzle, cells, FALSE);

  return bad == NF_NO_CELL ? -1 : first + bad;
}

static gboolean
reads_without_clashes (const NfFields *fields, int first)
{
  NfPuzzle puzzle;

  return read_cells (fields, first, &puzzle) < 0 && !nf_grid_has_clash (&puzzle.clues);
}

static gboolean
spells_blanks (const NfFields *fields)
{
  int empties = 0;

  for (int i = 0; i < fields->count - 1; i++)
    empties += nf_span_length (fields->at[i]) == 0;
  return empties == 0 && nf_span_count (fields->line, "0.") > 0;
}

/* Without a header, words and numbers at either end are about the puzzle. One cell too many is an
 * index or a last separator, or else a slip. */
static gboolean
guess_layout (NfWideLayout *layout, const NfFields *fields)
{
  int first = 0;
  int end = fields->count
            - (nf_span_length (fields->at[fields->count - 1]) == 0 && spells_blanks (fields));

  while (end - first > NF_CELLS && end - first != 2 * NF_CELLS)
    if (nf_field_read (fields->at[first]).kind > NF_FIELD_DIGIT)
      first++;
    else if (nf_field_read (fields->at[end - 1]).kind > NF_FIELD_DIGIT)
      end--;
    else
      break;

  if ((end - first) % NF_CELLS == 1)
    {
      const int index = nf_field_read (fields->at[first]).value;
      const gboolean may_be_indexed = index == 0 || index == 1;
      const gboolean fits_as_it_is = !may_be_indexed || reads_without_clashes (fields, first);
      const gboolean fits_indexed = may_be_indexed && reads_without_clashes (fields, first + 1);

      first += fits_indexed && !fits_as_it_is;
      end -= fits_as_it_is && !fits_indexed && nf_span_length (fields->at[end - 1]) == 0;
    }
  if (end - first != NF_CELLS && end - first != 2 * NF_CELLS)
    return FALSE;
  *layout = (NfWideLayout){ fields->count, first, end - first > NF_CELLS, 0 };
  return TRUE;
}

gboolean
nf_wide_is_puzzle (const NfWideLayout *layout, const NfFields *fields)
{
  int cells = 0;
  int values = 0;
  int last_value = 0;

  /* Dashes alone are a ruler. */
  if (nf_wide_is_header (fields) || nf_span_is_all (fields->line, "-,;\t "))
    return FALSE;

  /* Most lines of such a file need no closer look. */
  if (layout->width > 0 && fields->count == layout->width
      && nf_field_read (fields->at[layout->first_cell]).kind <= NF_FIELD_DIGIT
      && !nf_span_is_all (fields->line, "\",;\t "))
    return TRUE;

  for (int i = 0; fields->count > NF_MAX_ROW_CELLS && i < fields->count; i++)
    {
      const NfFieldValue cell = nf_field_read (fields->at[i]);

      cells += cell.kind <= NF_FIELD_LABEL;
      values += nf_field_is_value (&cell);
      last_value = nf_field_is_value (&cell) ? i : last_value;
    }
  /* A sheet may pad its rows of nine to any width. */
  return values > 0 && cells * 2 > fields->count
         && (last_value >= NF_MAX_ROW_CELLS || fields->count == NF_CELLS || layout->width > 0);
}

static void
add_puzzle (const NfWideLayout *layout, const NfFields *fields, int first, guint64 line,
            GArray *records)
{
  NfPuzzle puzzle;
  NfPuzzle second;
  int bad = read_cells (fields, first, &puzzle);

  if (bad < 0 && layout->has_two_grids)
    {
      bad = read_cells (fields, first + NF_CELLS, &second);
      if (bad < 0 && nf_grid_is_full (&puzzle.clues))
        puzzle = nf_grid_is_full (&second.clues) ? puzzle : second;
      else if (bad < 0 && !nf_grid_is_full (&second.clues))
        {
          nf_records_refuse (records, line, _ ("this line has two puzzles, from fields %d and %d"),
                             first + 1, first + NF_CELLS + 1);
          return;
        }
    }
  if (bad < 0)
    {
      nf_records_add (records, line, &puzzle);
      return;
    }

  const NfFieldValue cell = nf_field_read (fields->at[bad]);

  nf_records_refuse_cell (records, line, bad, &cell);
}

void
nf_wide_read_line (NfWideLayout *layout, const NfFields *fields, guint64 line, GArray *records)
{
  /* R names no column of row names. */
  const int shift = layout->width > 0 && fields->count == layout->width + 1
                    && *fields->line.start == '"' && *fields->at[1].start != '"';
  const int trailing = layout->width > 0 && fields->count == layout->width + 1 && shift == 0
                       && nf_span_length (fields->at[layout->width]) == 0 && spells_blanks (fields);

  /* With or without an index or a last separator. */
  const int side = MAX (nf_other_side_for (fields->total), nf_other_side_for (fields->total - 1));

  if (layout->disorder != 0)
    nf_records_refuse_disorder (records, line, layout->disorder);
  else if (layout->width > 0 ? fields->total == layout->width + shift + trailing
                             : fields->total == fields->count && guess_layout (layout, fields))
    add_puzzle (layout, fields, layout->first_cell + shift, line, records);
  else if (side != 0)
    nf_records_refuse_size (records, line, side);
  else
    nf_records_refuse_fields (records, line, fields->total,
                              layout->width > 0 ? layout->width : NF_CELLS);
}
