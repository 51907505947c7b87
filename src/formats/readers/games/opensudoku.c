/* After “version: 4”, each cell is its digit, its corner notes, its centre notes, and 1 if it can
 * be edited, with a bar after each. Earlier versions have one set of notes, and version 5 has a
 * colour after the two. */
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

enum
{
  NEWEST_VERSION = 5,
  MOST_PARTS = 5,
};

/* -1 for anything but a number up to @limit. */
static int
read_number (NfSpan part, int limit)
{
  const gint64 number = g_ascii_strtoll (part.start, NULL, 10);

  return nf_span_is_all (part, "0123456789") && number <= limit ? number : -1;
}

/* Version 1 lists the digits, as “1,2,” or “-”. */
static int
read_notes (NfSpan part, int version)
{
  if (version > 1 && *part.start != '-')
    return read_number (part, NF_ALL_DIGITS);
  return nf_span_is_all (part, "0123456789,-") ? nf_span_digits (part) : -1;
}

static gboolean
read_cell (NfSpan *rest, int version, int cell, NfGame *game, gboolean *has_colours)
{
  const int count = MAX (version, 3);
  NfSpan parts[MOST_PARTS];

  for (int i = 0; i < count; i++)
    if (!nf_span_take_token (rest, "| \r\n", &parts[i]))
      return FALSE;

  const int digit = read_number (parts[0], NF_SIDE);
  const int is_editable = read_number (parts[count - 1], 1);
  const int notes =
      read_notes (parts[1], version) | (count > 3 ? read_notes (parts[2], version) : 0);

  if (digit < 0 || is_editable < 0 || notes < 0)
    return FALSE;
  (is_editable ? &game->entries : &game->puzzle.clues)->digits[cell] = digit;
  game->notes.in[cell] = notes;
  *has_colours |= count == MOST_PARTS && *parts[3].start != '0';
  return TRUE;
}

gboolean
nf_opensudoku_read (const char *data, guint64 line, GArray *records)
{
  if (!g_str_has_prefix (data, "version:"))
    return FALSE;

  NfSpan rest = nf_span_of (data + strlen ("version:"));
  NfSpan token;
  const int version =
      nf_span_take_token (&rest, " \r\n", &token) ? read_number (token, G_MAXINT) : -1;
  NfGame game = { 0 };
  gboolean has_colours = FALSE;
  int cell = 0;

  while (version >= 1 && version <= NEWEST_VERSION && cell < NF_CELLS
         && read_cell (&rest, version, cell, &game, &has_colours))
    cell++;

  if (version > NEWEST_VERSION)
    nf_records_refuse_version (records, line, "OpenSudoku");
  else if (cell < NF_CELLS || !nf_span_is_all (rest, "| \r\n"))
    nf_records_refuse_damaged (records, line, "OpenSudoku");
  else
    nf_records_add_game (records, line, &game);
  if (has_colours)
    nf_records_warn (records, line, _ ("the game’s colours are left out"));
  return TRUE;
}
