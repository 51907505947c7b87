#include "app/window/action-groups.h"

#include "app/model/workspace/compose.h"
#include "formats/read-back.h"
#include "formats/writer.h"

#include <glib/gi18n.h>

/* @loss is NULL where @text reads back the same. */
static void
copy_text (NfBoard *board, const char *text, const char *done, const char *loss)
{
  nf_view_copy_text (board, text, done);
  if (loss != NULL)
    nf_messages_set_notice (nf_view_get_workspace (board)->messages, loss);
}

static void
copy_digits (NfBoard *board, const char *text)
{
  const NfGame *game = nf_document_get_game (nf_view_get_document (board));
  const gboolean drops_marks = game->puzzle.has_marks || nf_game_has_notes (game);

  copy_text (board, text,
             drops_marks ? _ ("Board copied, without pencil marks") : _ ("Board copied"), NULL);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfPosition position = nf_workspace_get_position (nf_view_get_workspace (board));

  copy_digits (board, nf_grid_to_line (&position.grid).text);
}

static void
copy_csv (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfPosition position = nf_workspace_get_position (nf_view_get_workspace (board));
  g_autoptr (GBytes) rows = nf_write_grid (&position.grid, &nf_default_dialect);
  g_autofree char *text = g_strndup (g_bytes_get_data (rows, NULL), g_bytes_get_size (rows));

  copy_digits (board, text);
}

static void
copy_marks (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfPosition position = nf_workspace_get_position (nf_view_get_workspace (board));
  g_autofree char *text = nf_write_pencil_marks (&position);
  g_autofree char *loss = nf_pencil_marks_loss (&position);

  copy_text (board, text, _ ("Pencil marks copied"), loss);
}

static void
copy_game (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfGame *game = nf_document_get_game (nf_view_get_document (board));
  g_autofree char *text = nf_write_game_line (game);
  g_autofree char *loss = nf_game_line_loss (game);

  copy_text (board, text, _ ("Game copied"), loss);
}

void
nf_copy_actions_add (GActionMap *map, NfBoard *board)
{
  static const GActionEntry entries[] = {
    { .name = "copy", .activate = copy },
    { .name = "copy-csv", .activate = copy_csv },
    { .name = "copy-game", .activate = copy_game },
    { .name = "copy-marks", .activate = copy_marks },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), board);
}
