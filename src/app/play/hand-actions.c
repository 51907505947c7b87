#include "app/play/hand-actions.h"

#include "app/actions.h"
#include "app/model/workspace/help.h"
#include "app/play/writing.h"

/* @write is not called for anything but a digit. */
static void
with_digit (void (*write) (NfBoard *, int), NfBoard *board, GVariant *parameter)
{
  const int digit = g_variant_get_int32 (parameter);

  if (digit >= 1 && digit <= NF_SIDE)
    write (board, digit);
}

static void
toggle_note (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  with_digit (nf_write_note, board, parameter);
}

static void
press_digit (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  with_digit (nf_write_or_pick, board, parameter);
}

static void
pick_digit (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  with_digit (nf_pick_digit, board, parameter);
}

static void
next_colour (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfPen *pen = nf_view_get_workspace (board)->pen;

  g_object_set (pen, "colour", (pen->colour + 1) % (NF_PLAYER_COLOURS + 1), NULL);
}

static void
move_cursor (NfBoard *board, GVariant *way, NfSelectionChange change)
{
  int rows;
  int columns;

  g_variant_get (way, "(ii)", &rows, &columns);
  nf_board_move_cursor (board, rows, columns, change);
}

static void
extend_selection (GSimpleAction *action, GVariant *way, gpointer board)
{
  move_cursor (board, way, NF_SELECTION_EXTEND);
}

static void
pass_over (GSimpleAction *action, GVariant *way, gpointer board)
{
  move_cursor (board, way, NF_SELECTION_KEEP);
}

static void
toggle_selected (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_board_toggle_selected (board);
}

static void
digit_first_cb (NfPen *pen)
{
  if (!pen->digit_first)
    g_object_set (pen, "held-digit", 0, NULL);
}

static void
update_attended (NfBoard *board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board)));

  nf_document_set_attended (workspace->document, window != NULL && gtk_window_is_active (window)
                                                     && !workspace->pen->paused);
}

static void
resume (NfWorkspace *workspace)
{
  g_object_set (workspace->pen, "paused", FALSE, NULL);
}

static void
pause_game (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const gboolean paused = !workspace->pen->paused;

  if (nf_document_is_empty (workspace->document) || nf_document_is_finished (workspace->document))
    return;
  /* A hint would tell of the hidden board. */
  nf_workspace_end_help (workspace);
  g_object_set (workspace->pen, "paused", paused, NULL);
  nf_board_point_at (board, NF_NO_CELL);
}

static void
document_changed_cb (NfWorkspace *workspace, NfChanges changes)
{
  if (changes != 0)
    resume (workspace);
}

void
nf_hand_actions_add (GActionMap *map, NfBoard *board)
{
  static const char *const of_pen[] = { "colour", "digit-first", "light-pairs", "notes" };
  static const GActionEntry entries[] = {
    { .name = "extend-selection", .activate = extend_selection, .parameter_type = "(ii)" },
    { .name = "next-colour", .activate = next_colour },
    { .name = "pass-over", .activate = pass_over, .parameter_type = "(ii)" },
    { .name = "pick-digit", .activate = pick_digit, .parameter_type = "i" },
    { .name = "press-digit", .activate = press_digit, .parameter_type = "i" },
    { .name = "toggle-note", .activate = toggle_note, .parameter_type = "i" },
    { .name = "toggle-selected", .activate = toggle_selected },
  };
  static const GActionEntry pause = { .name = "pause-game", .activate = pause_game };
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_actions_add_for_mode (map, entries, G_N_ELEMENTS (entries), board, workspace, NF_MODE_PLAY);
  g_action_map_add_action_entries (map, &pause, 1, board);
  nf_action_enable_if (map, pause.name, workspace, "in-game");
  for (gsize i = 0; i < G_N_ELEMENTS (of_pen); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (of_pen[i], workspace->pen, of_pen[i]);

      g_action_map_add_action (map, G_ACTION (action));
    }

  nf_observe (workspace->pen, "notify::digit-first", digit_first_cb, workspace->pen);
  nf_observe (workspace->pen, "notify::paused", update_attended, board);
  nf_observe (map, "notify::is-active", update_attended, board);
  nf_observe (workspace, "notify::mode", resume, workspace);
  nf_observe (workspace, "aid-changed", resume, workspace);
  nf_observe (workspace->document, "changed", document_changed_cb, workspace);
}
