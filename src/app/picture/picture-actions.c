#include "app/picture/picture-actions.h"

#include "app/actions.h"
#include "app/model/aids/doubt.h"
#include "app/model/base/signals.h"
#include "app/model/workspace/help.h"

static void
point_at (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_board_point_at (board, CLAMP (g_variant_get_int32 (parameter), 0, NF_CELLS - 1));
}

static void
visit_doubt (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfCellSet doubts = nf_document_get_doubts (nf_view_get_document (board));
  const int by = g_variant_get_int32 (parameter) < 0 ? NF_CELLS - 1 : 1;
  int cell = nf_board_get_cursor (board);

  do
    cell = (cell + by) % NF_CELLS;
  while (!nf_cells_has (doubts, cell));
  nf_board_point_at (board, cell);
}

static void
switch_digit (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_document_switch (nf_view_get_document (board), nf_board_get_cursor (board));
  gtk_widget_grab_focus (board);
}

/* So that a digit, typed or pressed on the pad, answers the question. */
static void
aid_changed_cb (NfBoard *board)
{
  NfAid *aid = nf_view_get_workspace (board)->aid;

  if (!NF_IS_DOUBT (aid))
    return;
  nf_board_point_at (board, NF_DOUBT (aid)->cell);
  nf_board_set_cursor_chosen (board, TRUE);
}

void
nf_picture_actions_add (GActionMap *map, NfBoard *board)
{
  static const GActionEntry entries[] = {
    { .name = "point-at", .activate = point_at, .parameter_type = "i" },
    { .name = "switch-read-digit", .activate = switch_digit },
    { .name = "visit-doubt", .activate = visit_doubt, .parameter_type = "i" },
  };
  NfWorkspace *workspace = nf_view_get_workspace (board);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), board);
  nf_action_add_call (map, "confirm-reading", G_CALLBACK (nf_workspace_confirm_reading), workspace);
  nf_action_enable_if (map, "switch-read-digit", workspace, "can-switch");
  nf_action_enable_if (map, "visit-doubt", nf_view_get_document (board), "has-doubts");
  nf_observe (workspace, "aid-changed", aid_changed_cb, board);
}
