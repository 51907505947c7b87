/* SudoCue's .sdx: nine rows of clues, of entries such as “u5”, and of lists of candidates. Without
 * an entry it is a grid of pencil marks like any other. */
#include "core/notes.h"
#include "formats/readers/ahead.h"
#include "formats/readers/readers.h"

static gboolean
read_row (NfSpan rest, int row, NfGame *game)
{
  NfSpan field;

  for (int column = 0; column < NF_SIDE; column++)
    {
      const int cell = nf_cell_at (row, column);

      if (!nf_span_take_token (&rest, " \t", &field))
        return FALSE;

      const gboolean is_entry = *field.start == 'u';
      const NfFieldValue value = nf_field_read ((NfSpan){ field.start + is_entry, field.end });

      if (is_entry ? value.kind != NF_FIELD_DIGIT : value.marks == 0 && value.value != 0)
        return FALSE;
      if (is_entry)
        game->entries.digits[cell] = value.value;
      else
        game->notes.in[cell] = value.marks;
    }
  return !nf_span_take_token (&rest, " \t", &field);
}

static gboolean
read_rows (NfAhead *ahead, NfGame *game)
{
  const NfSpan first = nf_ahead_first_line (ahead->input);

  if (nf_span_length (first) < 2 * NF_SIDE - 1 || !nf_span_is_all (first, "u123456789 \t"))
    return FALSE;
  for (int row = 0; row < NF_SIDE; row++)
    if (!nf_ahead_next (ahead) || !read_row (nf_span_of (ahead->text), row, game))
      return FALSE;
  return nf_game_has_entries (game);
}

gboolean
nf_read_sudocue (NfScan *scan)
{
  NfAhead ahead = { .input = &scan->input };
  NfGame game = { 0 };
  NfPuzzle position;

  if (!read_rows (&ahead, &game))
    return FALSE;
  nf_scan_note_break (scan);
  /* A cell with one candidate is spelled like a clue. */
  nf_puzzle_from_marks (&position, &game.notes);
  game.puzzle.clues = position.clues;
  nf_notes_mark_complete (&game, NF_ALL_CELLS);
  nf_records_add_game (scan->records, scan->input.line, &game);
  nf_ahead_take (&ahead);
  return TRUE;
}
