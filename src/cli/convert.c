#include "cli/command.h"
#include "cli/input.h"
#include "formats/writer.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  gboolean to_csv;
  gboolean has_written;
} Conversion;

static void
write_line (const NfGrid *grid)
{
  NfGridLine line = nf_grid_to_line (grid);

  line.text[NF_CELLS] = '\n';
  (void) fwrite (line.text, 1, sizeof line.text, stdout);
}

static void
write_csv (Conversion *conversion, const NfGrid *grid)
{
  g_autoptr (GBytes) rows = nf_write_grid (grid, &nf_default_dialect);

  if (conversion->has_written)
    putchar ('\n');
  conversion->has_written = TRUE;
  (void) fwrite (g_bytes_get_data (rows, NULL), 1, g_bytes_get_size (rows), stdout);
}

static NfExitStatus
convert_grids (const NfGrid *grids, gsize count, guint64 number, gpointer user_data)
{
  Conversion *conversion = user_data;

  for (gsize i = 0; i < count; i++)
    if (conversion->to_csv)
      write_csv (conversion, &grids[i]);
    else
      write_line (&grids[i]);
  return NF_EXIT_OK;
}

static NfExitStatus
convert_puzzle (const NfPuzzle *puzzle, guint64 number, gpointer user_data)
{
  return puzzle != NULL ? convert_grids (&puzzle->clues, 1, number, user_data) : NF_EXIT_ERROR;
}

NfExitStatus
nf_command_convert (int argc, char **argv)
{
  static const NfInputHandlers handlers = { .puzzle = convert_puzzle, .grids = convert_grids };
  g_autofree char *format = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry options[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &format,
      N_ ("Write each puzzle as a “line” of 81 characters (the default), or as nine rows of “csv”"),
      N_ ("FORMAT") },
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("Write puzzles as lines or as CSV"), options, &files))
    return NF_EXIT_ERROR;

  Conversion conversion = { .to_csv = g_strcmp0 (format, "csv") == 0 };

  if (format != NULL && !conversion.to_csv && !g_str_equal (format, "line"))
    return nf_command_fail (_ ("--to takes “line” or “csv”, not “%s”"), format);
  return nf_read_input (files, &handlers, &conversion);
}
