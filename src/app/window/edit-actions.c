#include "app/window/action-groups.h"

#include "app/actions.h"
#include "app/model/workspace/help.h"
#include "app/play/writing.h"

#include <glib/gi18n.h>

static gboolean
is_playing (NfBoard *board)
{
  return nf_view_get_workspace (board)->mode == NF_MODE_PLAY;
}

/* Readies the board for an edit; beside a run, shows the way back to editing instead. */
static gboolean
begin_edit (NfBoard *board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  if (workspace->mode == NF_MODE_EXPLAIN)
    {
      const gboolean running = nf_playback_is_running (workspace->playback);

      nf_messages_show_toast_with_button (workspace->messages,
                                          running ? _ ("Press Escape twice to edit the clues")
                                                  : _ ("Press Escape to edit the clues"),
                                          _ ("_Edit"), "win.edit");
      return FALSE;
    }
  gtk_widget_grab_focus (GTK_WIDGET (board));
  return TRUE;
}

static void
enter (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const int digit = g_variant_get_int32 (parameter);

  if (digit < 0 || digit > NF_SIDE)
    return;
  if (digit == 0 && nf_workspace_is_picking (nf_view_get_workspace (board)))
    nf_board_toggle_selected (board);
  else if (is_playing (board))
    nf_write_digit (board, digit);
  else if (begin_edit (board) && !nf_board_enter (board, digit))
    nf_messages_show_toast (nf_view_get_workspace (board)->messages, _ ("That was the last cell"));
}

static void
clear_cell (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  if (is_playing (board))
    nf_write_erase (board);
  else if (begin_edit (board))
    nf_board_clear (board);
}

static void
backspace (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  if (is_playing (board))
    nf_write_erase (board);
  else if (begin_edit (board))
    nf_board_backspace (board);
}

static void
move_cursor (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  int rows;
  int columns;

  g_variant_get (parameter, "(ii)", &rows, &columns);
  nf_board_move_cursor (board, rows, columns, NF_SELECTION_DROP);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  if (nf_workspace_shows_branch (workspace))
    nf_playback_undo_taken_step (workspace->playback);
  else
    nf_board_point_at (board, nf_document_undo (workspace->document));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_board_point_at (board, nf_document_redo (workspace->document));
}

void
nf_edit_actions_add (GActionMap *map, NfBoard *board)
{
  static const GActionEntry entries[] = {
    { .name = "backspace", .activate = backspace },
    { .name = "clear-cell", .activate = clear_cell },
    { .name = "enter", .activate = enter, .parameter_type = "i" },
    { .name = "move-cursor", .activate = move_cursor, .parameter_type = "(ii)" },
    { .name = "redo", .activate = redo },
    { .name = "undo", .activate = undo },
  };
  NfWorkspace *workspace = nf_view_get_workspace (board);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), board);
  nf_action_add_call (map, "focus-board", G_CALLBACK (gtk_widget_grab_focus), board);
  nf_action_enable_if (map, "redo", workspace, "can-redo");
  nf_action_enable_if (map, "undo", workspace, "can-undo");
}
