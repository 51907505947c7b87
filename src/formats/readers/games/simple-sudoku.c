/* Simple Sudoku and HoDoKu draw the clues, and put the player's work below them. A file has a move
 * on each line. A copy has a grid with the entries added, if there are any, and one of marks. */
#include "core/notes.h"
#include "formats/readers/ahead.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

/* Only these frames are looked past, so that any other grid is answered as soon as it ends. */
static gboolean
read_clues (NfAhead *ahead, NfGame *game)
{
  const NfSpan line = nf_ahead_first_line (ahead->input);
  const gboolean is_unframed =
      nf_span_length (line) == sizeof "...|...|..." - 1 && nf_is_one_of (line.start[3], "|!");

  return (is_unframed || nf_span_starts_with (line, "*---") || nf_span_starts_with (line, ".---"))
         && nf_ahead_read_grid (ahead, &game->puzzle.clues);
}

/* “I385” enters 5 in cell 38, and “E38005” rules it out there. */
static gboolean
is_move (const char *text)
{
  return nf_is_one_of (text[0], "IE") && g_ascii_isdigit (text[1]) && strchr (text, ' ') == NULL;
}

static gboolean
make_move (const char *text, NfGame *game, NfCandidateSet *deleted)
{
  guint64 digit = 0;

  if (!g_ascii_isdigit (text[2]) || strlen (text) != strlen (*text == 'I' ? "I385" : "E38005")
      || !g_ascii_string_to_unsigned (text + 3, 10, *text == 'E', NF_SIDE, &digit, NULL))
    return FALSE;

  const int cell = (text[1] - '0') * 10 + text[2] - '0';

  if (cell >= NF_CELLS)
    return FALSE;
  if (*text == 'I')
    game->entries.digits[cell] = digit;
  else
    deleted->in[cell] |= nf_digit_bit (digit);
  return TRUE;
}

gboolean
nf_read_simple_sudoku (NfScan *scan)
{
  const guint64 line = scan->input.line;
  NfAhead ahead = { .input = &scan->input };
  NfCandidateSet deleted = { 0 };
  NfGame game = { 0 };
  guint64 flawed = 0;

  if (!read_clues (&ahead, &game))
    return FALSE;

  NfAhead next = ahead;

  if (!nf_ahead_next (&next) || !is_move (next.text))
    return FALSE;
  nf_scan_note_break (scan);
  for (nf_ahead_take (&ahead); nf_ahead_next (&ahead) && is_move (ahead.text);
       nf_ahead_take (&ahead))
    if (!make_move (ahead.text, &game, &deleted) && flawed == 0)
      flawed = scan->input.line + ahead.passed - 1;

  /* The program keeps every candidate that is not ruled out. */
  nf_notes_fill_except (&game, &deleted);
  nf_records_add_game (scan->records, line, &game);
  if (flawed != 0)
    nf_records_warn (scan->records, flawed, _ ("this move cannot be read, and is left out"));
  return TRUE;
}

static gboolean
read_three_grids (NfAhead *ahead, NfGame *game)
{
  NfFieldValue cells[NF_CELLS];
  NfPuzzle position;

  if (!read_clues (ahead, game) || nf_cells_is_empty (nf_grid_filled_cells (&game->puzzle.clues)))
    return FALSE;

  const gboolean has_entries = nf_ahead_read_grid (ahead, &game->entries);
  int lists = 0;

  if (!nf_ahead_read_cells (ahead, cells))
    return FALSE;
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const int clue = game->puzzle.clues.digits[cell];
      const int digit = has_entries ? game->entries.digits[cell] : clue;

      if ((clue != 0 && clue != digit) || (digit != 0 && cells[cell].marks != nf_digit_bit (digit))
          || (cells[cell].marks == 0 && cells[cell].kind > NF_FIELD_BLANK))
        return FALSE;
      game->notes.in[cell] = cells[cell].marks;
      lists += nf_digits_count (cells[cell].marks) > 1;
    }
  nf_puzzle_from_marks (&position, &game->notes);
  if (!has_entries)
    game->entries = position.clues;
  return lists > 0 || nf_game_is_finished (game);
}

gboolean
nf_read_three_grids (NfScan *scan)
{
  NfAhead ahead = { .input = &scan->input };
  NfGame game = { 0 };
  NfGrid again;

  if (!read_three_grids (&ahead, &game))
    return FALSE;
  nf_scan_note_break (scan);
  nf_notes_mark_complete (&game, NF_ALL_CELLS);
  nf_records_add_game (scan->records, scan->input.line, &game);
  nf_ahead_take (&ahead);

  /* Simple Sudoku may repeat the clues on one line. */
  if (nf_ahead_next (&ahead) && nf_grid_from_line (&again, ahead.text)
      && nf_grid_equal (&again, &game.puzzle.clues))
    nf_ahead_take (&ahead);
  return TRUE;
}
