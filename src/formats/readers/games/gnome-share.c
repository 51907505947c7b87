/* What Share copies in GNOME Sudoku 50: “#”, five characters with the numbers of clues of two
 * digits each, and then a character for the cell of each clue, digit by digit. */
#include "formats/readers/readers.h"

enum
{
  COUNTS = 5,
};

/* Each character holds two numbers below 9. A comment does not add up, so it is never taken. */
static gboolean
read_clues (NfSpan line, NfGrid *clues)
{
  const NfSpan text = nf_span_trim (line);

  if (nf_span_length (text) < 1 + COUNTS + NF_FEWEST_CLUES || *text.start != '#')
    return FALSE;

  const char *c = text.start + 1 + COUNTS;

  for (int digit = 1; digit <= NF_SIDE; digit++)
    {
      const int pair = text.start[(digit + 1) / 2] - '!';

      for (int left = digit % 2 == 1 ? pair % NF_SIDE : pair / NF_SIDE; left > 0; left--, c++)
        {
          const int place = c < text.end ? *c - '!' : -1;
          const int cell = nf_cell_at (place % NF_SIDE, place / NF_SIDE);

          if (place < 0 || place >= NF_CELLS || clues->digits[cell] != 0)
            return FALSE;
          clues->digits[cell] = digit;
        }
    }
  return c == text.end;
}

gboolean
nf_read_gnome_share (NfScan *scan)
{
  NfPuzzle puzzle = { 0 };

  if (!read_clues (scan->line.text, &puzzle.clues))
    return FALSE;
  nf_scan_note_puzzle (scan);
  nf_records_add (scan->records, scan->line.number, &puzzle);
  return TRUE;
}
