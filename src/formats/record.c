#include "formats/record.h"

#include "core/notes.h"

#include <glib/gi18n.h>

static const char surroundings[] = N_ ("what stands around the grid is left out");

G_DEFINE_QUARK (NfReadError, nf_read_error)

static void
clear_record (NfRecord *record)
{
  g_clear_pointer (&record->problem, g_free);
  g_clear_pointer (&record->warning, g_free);
}

GArray *
nf_records_new (void)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (NfRecord));

  g_array_set_clear_func (records, (GDestroyNotify) clear_record);
  return records;
}

void
nf_records_add (GArray *records, guint64 line, const NfPuzzle *puzzle)
{
  const NfRecord record = { .game.puzzle = *puzzle, .line = line };

  g_array_append_val (records, record);
}

void
nf_records_add_game (GArray *records, guint64 line, const NfGame *game)
{
  const NfGrid grid = nf_game_grid (game);
  NfRecord record = { .game = *game, .is_game = TRUE, .line = line };

  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&game->puzzle.clues))
    record.game.entries.digits[cell] = 0;
  NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&grid))
    nf_notes_erase (&record.game, cell);
  nf_notes_interpret (&record.game);
  g_array_append_val (records, record);
}

void
nf_records_move (GArray *records, GArray *input)
{
  g_array_append_vals (records, input->data, input->len);
  for (guint i = 0; i < input->len; i++)
    g_array_index (input, NfRecord, i).problem = g_array_index (input, NfRecord, i).warning = NULL;
  g_array_set_size (input, 0);
}

gboolean
nf_records_refuse (GArray *records, guint64 line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  const NfRecord record = { .line = line, .problem = g_strdup_vprintf (format, arguments) };
  va_end (arguments);

  g_array_append_val (records, record);
  return FALSE;
}

gboolean
nf_records_refuse_size (GArray *records, guint64 line, int side)
{
  return nf_records_refuse (records, line, _ ("this is a %d×%d puzzle, and only 9×9 can be read"),
                            side, side);
}

gboolean
nf_records_refuse_fields (GArray *records, guint64 line, int count, int expected)
{
  return nf_records_refuse (
      records, line,
      ngettext ("this line has %d field, not %d", "this line has %d fields, not %d", count), count,
      expected);
}

gboolean
nf_records_refuse_variant (GArray *records, guint64 line, const char *variant)
{
  return nf_records_refuse (
      records, line,
      /* Translators: a kind of Sudoku, such as “killer”. */
      _ ("this is a variant (%s), and only classic Sudoku can be read; open it in the program that it came from"),
      variant);
}

gboolean
nf_records_refuse_damaged (GArray *records, guint64 line, const char *program)
{
  return nf_records_refuse (records, line,
                            /* Translators: the name of a program or a web site. */
                            _ ("this game from %s is damaged or cut off; copy or save it again"),
                            program);
}

gboolean
nf_records_refuse_version (GArray *records, guint64 line, const char *program)
{
  return nf_records_refuse (
      records, line,
      /* Translators: the name of a program or a web site. */
      _ ("this version of the format of %s cannot be read; open it there, and copy the puzzle as 81 digits"),
      program);
}

void
nf_records_warn (GArray *records, guint64 line, const char *format, ...)
{
  NfRecord *record = &g_array_index (records, NfRecord, records->len - 1);
  const gboolean is_surrounded = g_strcmp0 (record->warning, _ (surroundings)) == 0;
  va_list arguments;

  if (record->problem != NULL || (record->warning != NULL && !is_surrounded))
    return;
  g_free (record->warning);
  va_start (arguments, format);
  record->warning = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  record->warning_line = line;
  if (is_surrounded)
    nf_records_warn_of_surroundings (records, line);
}

void
nf_records_warn_of_surroundings (GArray *records, guint64 line)
{
  const char *said = _ (surroundings);
  NfRecord *record = &g_array_index (records, NfRecord, records->len - 1);

  if (record->warning == NULL)
    nf_records_warn (records, line, "%s", said);
  if (record->warning == NULL || g_str_has_suffix (record->warning, said))
    return;

  g_autofree char *earlier = record->warning;

  /* Translators: two warnings about one puzzle. */
  record->warning = g_strdup_printf (C_ ("warnings", "%s; %s"), earlier, said);
}

void
nf_records_leave_out (GArray *records, guint64 line)
{
  nf_records_refuse (records, line,
                     _ ("the table that starts here is no 9×9 grid, and is left out"));
  g_array_index (records, NfRecord, records->len - 1).is_omission = TRUE;
}

gboolean
nf_records_are_readable (const GArray *records, guint start)
{
  for (guint i = start; i < records->len; i++)
    if (g_array_index (records, NfRecord, i).problem != NULL)
      return FALSE;
  return TRUE;
}
