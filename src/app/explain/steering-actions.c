#include "app/explain/steering-actions.h"

#include "app/actions.h"
#include "app/model/base/logic-settings.h"

static void
take_deduction (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_playback_take_step (workspace->playback, nf_alternatives_get_chosen (workspace->alternatives));
  nf_board_point_at (board, NF_NO_CELL);
}

static void
allow_helpful_technique (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfSummary *summary = nf_playback_get_summary (workspace->playback);

  if (summary->result == NF_RESULT_STUCK)
    nf_settings_allow_techniques (workspace->settings, nf_technique_bit (summary->would_help),
                                  TRUE);
}

static void
explain_clues (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_workspace_explain (nf_view_get_workspace (board), FALSE, NF_START_PAUSED);
}

void
nf_steering_actions_add (GActionMap *map, NfBoard *board)
{
  static const GActionEntry while_explaining[] = {
    { .name = "allow-helpful-technique", .activate = allow_helpful_technique },
    { .name = "explain-clues", .activate = explain_clues },
  };
  static const GActionEntry entries[] = {
    { .name = "take-deduction", .activate = take_deduction },
  };
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_actions_add_for_mode (map, while_explaining, G_N_ELEMENTS (while_explaining), board, workspace,
                           NF_MODE_EXPLAIN);
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), board);
  nf_action_enable_if (map, "take-deduction", workspace->alternatives, "can-take");
}
