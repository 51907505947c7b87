/* SadMan's .sdk keeps the player's work in sections after [Puzzle]. */
#include "formats/readers/ahead.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

static gboolean
is_section_name (NfSpan line)
{
  /* [x] and [NA] are cells. */
  return nf_span_length (line) >= sizeof "[abc]" - 1 && *line.start == '[' && line.end[-1] == ']'
         && nf_span_is_all ((NfSpan){ line.start + 1, line.end - 1 }, NF_LETTERS);
}

static gboolean
read_grid (NfAhead *ahead, NfGrid *grid)
{
  return nf_ahead_read_grid (ahead, grid)
         || (nf_ahead_next (ahead) && nf_grid_from_line (grid, ahead->text));
}

/* It repeats the clues, with the entries added. */
static gboolean
read_state (NfAhead *ahead, NfGame *game)
{
  NfAhead next = *ahead;
  NfGrid state;

  if (!nf_ahead_next (&next) || g_ascii_strcasecmp (next.text, "[State]") != 0
      || !read_grid (&next, &state))
    return FALSE;
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&game->puzzle.clues))
    if (state.digits[cell] != 0 && state.digits[cell] != game->puzzle.clues.digits[cell])
      return FALSE;
  game->entries = state;
  *ahead = next;
  return TRUE;
}

gboolean
nf_read_sadman (NfScan *scan)
{
  NfAhead ahead = { .input = &scan->input };
  NfGame game = { 0 };

  if (!nf_span_is_among (nf_ahead_first_line (&scan->input), "[puzzle] ") || !nf_ahead_next (&ahead)
      || !read_grid (&ahead, &game.puzzle.clues) || !read_state (&ahead, &game))
    return FALSE;
  nf_scan_note_break (scan);
  nf_records_add_game (scan->records, scan->input.line + 1, &game);
  nf_ahead_take (&ahead);
  scan->section = NF_SECTION_PUZZLE;
  return TRUE;
}

gboolean
nf_read_section (NfScan *scan)
{
  const NfSpan name = nf_span_trim (scan->line.text);

  if (!is_section_name (name))
    return scan->section == NF_SECTION_LEFT_OUT;
  nf_scan_note_break (scan);
  if (nf_span_is_among (name, "[puzzle] "))
    scan->section = NF_SECTION_PUZZLE;
  else if (scan->section != NF_SECTION_NONE)
    {
      g_autofree char *excerpt = g_strndup (name.start, MIN (nf_span_length (name), NF_CELLS));

      scan->section = NF_SECTION_LEFT_OUT;
      nf_records_refuse (scan->omissions, scan->line.number,
                         _ ("the section %s cannot be read, and is left out"), excerpt);
    }
  return TRUE;
}
