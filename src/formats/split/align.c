/* Grids whose blanks are spaces: digits that stand above one another show the columns. */
#include "formats/split/row.h"

#include <glib/gi18n.h>

enum
{
  MAX_OFFSET = 64
};

/* Puts each digit of the row at its offset in @line. FALSE where the row has anything else. */
static gboolean
lay_out (const NfRow *row, char line[MAX_OFFSET])
{
  if (row->style != NF_STYLE_SPACED && row->style != NF_STYLE_PACKED)
    return FALSE;
  for (const NfFieldValue *cell = row->cells; cell < row->cells + row->width; cell++)
    {
      const NfSpan digits = nf_span_of (cell->excerpt);

      if (cell->value <= 0 || !nf_span_is_all (digits, "123456789")
          || cell->offset + nf_span_length (digits) > MAX_OFFSET)
        return FALSE;
      memcpy (line + cell->offset, digits.start, nf_span_length (digits));
    }
  return TRUE;
}

gboolean
nf_align_rows (const NfRow rows[NF_SIDE], NfRow aligned[NF_SIDE])
{
  char lines[NF_SIDE][MAX_OFFSET] = { 0 };
  int offsets[MAX_OFFSET];
  int columns = 0;
  int short_rows = 0;

  for (int row = 0; row < NF_SIDE; row++)
    {
      if (!lay_out (&rows[row], lines[row]))
        return FALSE;
      short_rows += rows[row].width < NF_SIDE;
    }
  for (int offset = 0; offset < MAX_OFFSET; offset++)
    for (int row = 0; row < NF_SIDE; row++)
      if (lines[row][offset] != 0)
        {
          offsets[columns++] = offset;
          break;
        }
  /* A full grid that has lost a digit lines up as well. */
  if (columns != NF_SIDE || short_rows < NF_SIDE / 2)
    return FALSE;

  for (int row = 0; row < NF_SIDE; row++)
    {
      aligned[row] = rows[row];
      aligned[row].width = NF_SIDE;
      for (int column = 0; column < NF_SIDE; column++)
        {
          const char *digit = &lines[row][offsets[column]];

          aligned[row].cells[column] = nf_field_read ((NfSpan){ digit, digit + (*digit != 0) });
        }
    }
  return TRUE;
}

gboolean
nf_rows_check_alignment (const NfRow rows[NF_SIDE], GArray *records)
{
  const NfRow *above = NULL;

  for (const NfRow *row = rows; row < rows + NF_SIDE; row++)
    if (row->inner_bars[1] != 0)
      {
        if (above != NULL
            && memcmp (row->inner_bars, above->inner_bars, sizeof row->inner_bars) != 0)
          return nf_records_refuse (
              records, row->line,
              _ ("this row does not line up with the one above, so its spaces cannot be counted"));
        above = row;
      }
  return TRUE;
}
