#include "formats/readers/ahead.h"

#include "formats/split/row.h"

enum
{
  MOST_EMPTY_LINES = 8,
  MOST_RULERS = 2 * NF_SIDE,
};

NfSpan
nf_ahead_first_line (NfInput *input)
{
  NfInputLine line;

  if (!nf_input_peek_line (input, 0, &line))
    return nf_span_of ("");
  return nf_span_trim ((NfSpan){ line.bytes, line.bytes + line.size });
}

gboolean
nf_ahead_next (NfAhead *ahead)
{
  NfInputLine line;

  for (int i = 0; i <= MOST_EMPTY_LINES && nf_input_peek_line (ahead->input, ahead->offset, &line);
       i++)
    {
      g_autoptr (GString) text = g_string_new_len (line.bytes, line.size);

      ahead->offset = line.next;
      ahead->passed++;
      nf_simplify_text (text, 0);
      if (g_strlcpy (ahead->text, g_strstrip (text->str), sizeof ahead->text) > 0)
        return TRUE;
    }
  return FALSE;
}

/* One under the last row belongs to the grid. */
static void
pass_closing_ruler (NfAhead *ahead)
{
  NfAhead next = *ahead;

  if (nf_ahead_next (&next) && next.passed == ahead->passed + 1
      && nf_is_ruler (nf_span_of (next.text)))
    *ahead = next;
}

gboolean
nf_ahead_read_cells (NfAhead *ahead, NfFieldValue cells[NF_CELLS])
{
  NfAhead next = *ahead;
  NfFields fields;
  NfRow row;

  for (int rows = 0, rulers = 0; rows < NF_SIDE;)
    {
      if (!nf_ahead_next (&next) || rulers > MOST_RULERS)
        return FALSE;
      if (nf_is_ruler (nf_span_of (next.text)))
        {
          rulers++;
          continue;
        }
      nf_fields_split (&fields, nf_span_of (next.text), 0);
      if (!nf_row_read (&row, &fields, 0) || row.width != NF_SIDE)
        return FALSE;
      memcpy (cells + nf_cell_at (rows++, 0), row.cells, NF_SIDE * sizeof *cells);
    }
  pass_closing_ruler (&next);
  *ahead = next;
  return TRUE;
}

gboolean
nf_ahead_read_grid (NfAhead *ahead, NfGrid *grid)
{
  NfAhead next = *ahead;
  NfFieldValue cells[NF_CELLS];
  NfPuzzle puzzle;

  if (!nf_ahead_read_cells (&next, cells)
      || nf_puzzle_from_cells (&puzzle, cells, TRUE) != NF_NO_CELL || puzzle.has_marks)
    return FALSE;
  *grid = puzzle.clues;
  *ahead = next;
  return TRUE;
}

void
nf_ahead_take (NfAhead *ahead)
{
  nf_input_skip (ahead->input, ahead->offset, ahead->passed);
  ahead->offset = ahead->passed = 0;
}
