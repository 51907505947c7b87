/* GNOME Sudoku's saved game: JSON with an object for each cell that has a digit or earmarks. */
#include "formats/readers/json.h"
#include "formats/readers/readers.h"

static gboolean
read_cell (JsonNode *node, NfGame *game, NfCellSet *seen)
{
  JsonNode *position = nf_json_get_member (node, "position");
  JsonNode *earmarks = nf_json_get_member (node, "earmarks");
  const guint64 row = nf_json_get_int (nf_json_get_element (position, 0), -1);
  const guint64 column = nf_json_get_int (nf_json_get_element (position, 1), -1);
  const guint64 digit = nf_json_get_int (nf_json_get_member (node, "value"), -1);
  const gint64 is_fixed = nf_json_get_int (nf_json_get_member (node, "fixed"), -1);

  if (row >= NF_SIDE || column >= NF_SIDE || digit > NF_SIDE || is_fixed < 0
      || nf_cells_has (*seen, nf_cell_at (row, column)))
    return FALSE;

  const int cell = nf_cell_at (row, column);

  nf_cells_add (seen, cell);
  (is_fixed ? &game->puzzle.clues : &game->entries)->digits[cell] = digit;
  for (guint i = 0; nf_json_get_element (earmarks, i) != NULL; i++)
    {
      const gint64 mark = nf_json_get_int (nf_json_get_element (earmarks, i), 0);

      if (mark < 1 || mark > NF_SIDE)
        return FALSE;
      game->notes.in[cell] |= nf_digit_bit (mark);
    }
  return TRUE;
}

gboolean
nf_read_gnome_sudoku (NfScan *scan)
{
  NfInput *input = &scan->input;
  gsize size = 0;
  g_autoptr (JsonNode) root = nf_json_peek_object (input, "\"fixed\"", &size);
  JsonNode *cells = nf_json_get_member (root, "cells");
  JsonNode *first = nf_json_get_element (cells, 0);
  NfCellSet seen = NF_NO_CELLS;
  NfGame game = { 0 };
  gboolean is_sound = TRUE;

  if (nf_json_get_member (first, "fixed") == NULL
      || nf_json_get_element (nf_json_get_member (first, "position"), 1) == NULL)
    return FALSE;
  for (guint i = 0; is_sound && nf_json_get_element (cells, i) != NULL; i++)
    is_sound = read_cell (nf_json_get_element (cells, i), &game, &seen);

  nf_scan_note_break (scan);
  if (is_sound)
    nf_records_add_game (scan->records, input->line, &game);
  else
    nf_records_refuse_damaged (scan->records, input->line, "GNOME Sudoku");
  nf_input_skip (input, size, nf_count_lines (nf_input_bytes (input), size));
  return TRUE;
}
