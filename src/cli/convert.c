#include "cli/input.h"
#include "cli/json-output.h"
#include "cli/options.h"
#include "diagnosis/mistakes.h"
#include "formats/read-back.h"
#include "formats/writer.h"
#include "picture/reading.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Those that hold only the clues come first. */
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
    json_array_add_string_element (cells, nf_digits_text (game->notes.in[cell]).text);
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

static void
write_clues (Conversion *conversion, const NfInputItem *item, gboolean is_warned)
{
  const NfGame *game = &item->record->game;

  if (game->puzzle.has_marks && !is_warned && !conversion->has_dropped_marks)
    {
      conversion->has_dropped_marks = TRUE;
      nf_input_item_warn (
          item,
          _ ("this form drops the pencil marks of this puzzle and of any others; “--json” keeps them"));
    }
  if (nf_game_has_work (game) && !conversion->has_dropped_work)
    {
      conversion->has_dropped_work = TRUE;
      nf_input_item_warn (
          item,
          _ ("this form drops the entries and notes of this game and of any others; “--to game” and “--json” keep them"));
    }
  convert_grids (&game->puzzle.clues, 1, conversion);
}

static void
write_game (const NfInputItem *item, gboolean is_warned)
{
  const NfGame *game = &item->record->game;
  g_autofree char *line = nf_write_game_line (game);
  g_autofree char *loss = !is_warned && (game->puzzle.has_marks || nf_game_has_notes (game))
                              ? nf_game_line_loss (game)
                              : NULL;

  if (loss != NULL)
    /* Translators: sentences on the notes or pencil marks that a game’s line loses. */
    nf_input_item_warn (item, _ ("%s “--json” keeps them."), loss);
  puts (line);
}

static NfExitStatus
convert_item (const NfInputItem *item, gpointer user_data)
{
  Conversion *conversion = user_data;
  const gboolean loses_puzzle =
      conversion->form != FORM_JSON && nf_puzzle_depends_on_marks (&item->record->game.puzzle);

  if (loses_puzzle)
    nf_input_item_warn (
        item, _ ("this form drops pencil marks that the puzzle depends on; “--json” keeps them"));
  if (conversion->form == FORM_JSON)
    write_json (item);
  else if (conversion->form == FORM_GAME)
    write_game (item, loses_puzzle);
  else
    write_clues (conversion, item, loses_puzzle);
  return NF_EXIT_OK;
}

static gboolean
read_form (const char *text, gpointer form, GError **error)
{
  return nf_read_id (text, (const char *const[]){ "line", "csv", "game", NULL }, form, error);
}

NfExitStatus
nf_command_convert (NfCall *call)
{
  NfInputHandlers handlers = { .item = convert_item, .is_serial = TRUE };
  int form = -1;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    nf_option (
        "to", read_form, &form,
        N_ ("Write each puzzle as a “line” of 81 characters (the default), as nine rows of “csv”, or as a “game” with its entries and notes"),
        N_ ("FORMAT")),
    nf_json_option (&as_json),
    nf_threads_option (),
    G_OPTION_ENTRY_NULL,
  };

  if (!nf_call_parse (call, options))
    return NF_EXIT_ERROR;

  Conversion conversion = { .form = as_json ? FORM_JSON : MAX (form, FORM_LINE) };

  if (form >= 0 && as_json)
    return nf_command_fail (_ ("--to and --json each choose a form; give only one"));
  if (conversion.form < FORM_GAME)
    handlers.grids = convert_grids;
  return nf_read_input (call->files, &handlers, &conversion);
}
