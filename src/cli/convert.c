#include "cli/command.h"
#include "cli/input.h"
#include "cli/json-output.h"
#include "core/notes.h"
#include "diagnosis/mistakes.h"
#include "formats/read-back.h"
#include "formats/writer.h"
#include "picture/reading.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef enum
{
  FORM_LINE,
  FORM_CSV,
  FORM_GAME,
  FORM_JSON,
} OutputForm;

typedef struct
{
  OutputForm form;
  gboolean has_written;
  gboolean has_dropped_work; /* and said so; once is enough for a whole library */
  gboolean has_dropped_marks;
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

static void
write_game (const NfGame *game)
{
  g_autofree char *line = nf_write_game_line (game);

  puts (line);
}

/* Nine characters for each cell. A filled cell has its digit as its one candidate. */
static void
add_candidates (JsonObject *json, const NfGame *game)
{
  const NfPosition position = nf_game_position (game);
  char text[NF_CELLS * NF_SIDE + 1] = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    for (int digit = 1; digit <= NF_SIDE; digit++)
      text[cell * NF_SIDE + digit - 1] =
          position.grid.digits[cell] == digit || nf_digits_has (position.candidates.in[cell], digit)
              ? '0' + digit
              : '.';
  json_object_set_string_member (json, "candidates", text);
}

static void
add_notes (JsonObject *json, const NfGame *game)
{
  JsonArray *cells = json_array_sized_new (NF_CELLS);

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      char text[NF_SIDE + 1] = { 0 };
      int length = 0;

      NF_FOR_EACH_DIGIT (digit, game->notes.in[cell])
        text[length++] = '0' + digit;
      json_array_add_string_element (cells, text);
    }
  json_object_set_array_member (json, "notes", cells);
}

static void
write_json (const NfInputItem *item)
{
  const NfGame *game = &item->record->game;
  g_autoptr (JsonObject) json = json_object_new ();

  json_object_set_int_member (json, "puzzle", item->number);
  json_object_set_string_member (json, "clues", nf_grid_to_line (&game->puzzle.clues).text);
  json_object_set_string_member (json, "entries", nf_grid_to_line (&game->entries).text);
  if (game->puzzle.has_marks || nf_game_has_notes (game))
    add_candidates (json, game);
  if (nf_game_has_notes (game))
    add_notes (json, game);
  if (item->record->reading != NULL)
    json_object_set_array_member (json, "doubtful",
                                  nf_json_cells (item->record->reading->doubtful));
  nf_json_print (json);
}

static NfExitStatus
convert_grids (const NfGrid *grids, gsize count, gpointer user_data)
{
  Conversion *conversion = user_data;

  for (gsize i = 0; i < count; i++)
    if (conversion->form == FORM_CSV)
      write_csv (conversion, &grids[i]);
    else
      write_line (&grids[i]);
  return NF_EXIT_OK;
}

static gboolean
holds_only_clues (OutputForm form)
{
  return form == FORM_LINE || form == FORM_CSV;
}

static NfExitStatus
convert_item (const NfInputItem *item, gpointer user_data)
{
  Conversion *conversion = user_data;
  const NfGame *game = &item->record->game;

  if (conversion->form != FORM_JSON && nf_puzzle_depends_on_marks (&game->puzzle))
    nf_input_item_warn (
        item, _ ("this form drops pencil marks that the puzzle depends on; “--json” keeps them"));
  else if (holds_only_clues (conversion->form) && game->puzzle.has_marks
           && !conversion->has_dropped_marks)
    {
      conversion->has_dropped_marks = TRUE;
      nf_input_item_warn (
          item,
          _ ("this form drops the pencil marks of this puzzle and of any others; “--json” keeps them"));
    }
  if (holds_only_clues (conversion->form) && nf_game_has_work (game)
      && !conversion->has_dropped_work)
    {
      conversion->has_dropped_work = TRUE;
      nf_input_item_warn (
          item,
          _ ("this form drops the entries and notes of this game and of any others; “--to game” and “--json” keep them"));
    }
  if (conversion->form == FORM_GAME && nf_notes_are_partial (game))
    nf_input_item_warn (
        item,
        _ ("a game’s line cannot hold partial notes, and leaves them out; “--json” keeps them"));
  else if (conversion->form == FORM_GAME
           && (game->puzzle.has_marks ? !nf_puzzle_depends_on_marks (&game->puzzle)
                                      : nf_game_has_notes (game)))
    {
      g_autofree char *loss = nf_game_line_loss (game);

      if (loss != NULL)
        nf_input_item_warn (item, loss);
    }

  if (conversion->form == FORM_GAME)
    write_game (game);
  else if (conversion->form == FORM_JSON)
    write_json (item);
  else
    convert_grids (&game->puzzle.clues, 1, conversion);
  return NF_EXIT_OK;
}

static gboolean
parse_form (const char *id, OutputForm *form)
{
  static const char *const ids[] = {
    [FORM_LINE] = "line", [FORM_CSV] = "csv", [FORM_GAME] = "game"
  };

  for (*form = FORM_LINE; *form < G_N_ELEMENTS (ids); (*form)++)
    if (g_str_equal (id, ids[*form]))
      return TRUE;
  return FALSE;
}

NfExitStatus
nf_command_convert (int argc, char **argv)
{
  NfInputHandlers handlers = { .item = convert_item, .is_serial = TRUE };
  g_autofree char *form = NULL;
  g_auto (GStrv) files = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &form,
      N_ ("Write each puzzle as a “line” of 81 characters (the default), as nine rows of “csv”, or as a “game” with its entries and notes"),
      N_ ("FORMAT") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object a line"), NULL },
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_command_parse (argc, argv, _ ("Write puzzles as lines, CSV, games or JSON"), options,
                         &files))
    return NF_EXIT_ERROR;

  Conversion conversion = { .form = as_json ? FORM_JSON : FORM_LINE };

  if (form != NULL && as_json)
    return nf_command_fail (_ ("--to and --json each choose a form; give only one"));
  if (form != NULL && !parse_form (form, &conversion.form))
    return nf_command_fail (_ ("--to takes “line”, “csv” or “game”, not “%s”"), form);
  if (holds_only_clues (conversion.form))
    handlers.grids = convert_grids;
  return nf_read_input (files, &handlers, &conversion);
}
