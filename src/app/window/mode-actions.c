#include "app/window/action-groups.h"

#include "app/dialogs.h"
#include "app/model/workspace/help.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* Points at a clash, if there is one: a run would have nothing to show. */
static gboolean
check_clues (NfBoard *board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfPuzzle *puzzle = nf_document_get_puzzle (workspace->document);
  const int clash = nf_cells_first (nf_grid_clashing_cells (&puzzle->clues));

  nf_board_point_at (board, clash);
  if (clash == NF_NO_CELL)
    return TRUE;
  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_messages_show_toast (workspace->messages,
                          _ ("The marked clues repeat a digit. Correct them first."));
  return FALSE;
}

static void
start_run (NfBoard *board, NfStartMode start)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  if (!check_clues (board))
    return;
  if (nf_workspace_keeps_back (workspace, NF_SPOILER_SOLUTION))
    nf_workspace_give_away (workspace, NF_SPOILER_SOLUTION | NF_SPOILER_TECHNIQUE);
  nf_workspace_explain (workspace, FALSE, start);
}

static void
solve (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  start_run (board, NF_START_SOLVING);
}

static void
watch (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  start_run (board, NF_START_WATCHING);
}

static void
spoiling_answered_cb (gpointer board, const char *id)
{
  if (!g_str_equal (id, "cancel"))
    nf_widget_activate_detailed (board, id);
}

/* Buttons and keys reach win.NAME through win.ask-to-NAME, since one slip would spoil a game. */
static void
ask_first (GSimpleAction *asking, GVariant *parameter, gpointer board)
{
  g_autofree char *name =
      g_strconcat ("win.", g_action_get_name (G_ACTION (asking)) + strlen ("ask-to-"), NULL);
  g_autofree char *action = g_action_print_detailed_name (name, parameter);
  const NfQuestion question = {
    .heading = _("Show the Solution?"),
    .body = _("You have not finished this puzzle. Your game stays in Play."),
    .answers = {
      { .id = "cancel", .label = _("_Cancel") },
      { .id = action, .label = _("_Show Solution") },
    },
  };

  if (nf_workspace_keeps_back (nf_view_get_workspace (board), NF_SPOILER_SOLUTION))
    nf_dialog_ask (board, &question, spoiling_answered_cb, board);
  else
    nf_widget_activate_detailed (board, action);
}

static void
watch_strategy (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  NfStrategy strategy;

  if (!nf_strategy_from_id (g_variant_get_string (parameter, NULL), &strategy, NULL))
    return;
  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_workspace_choose_strategy (workspace, strategy);
  start_run (board, NF_START_WATCHING);
}

static void
choose_strategy (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfStrategy strategy;

  if (nf_strategy_from_id (g_variant_get_string (parameter, NULL), &strategy, NULL))
    nf_workspace_choose_strategy (nf_view_get_workspace (board), strategy);
}

static void
edit (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_workspace_set_mode (workspace, NF_MODE_EDIT);
  nf_assessment_set_sample (workspace->assessment, NF_NO_SAMPLE);
  nf_board_point_at (board, NF_NO_CELL);
}

static void
change_mode (GSimpleAction *action, GVariant *id, gpointer board)
{
  const GEnumValue *mode =
      g_enum_get_value_by_nick (g_type_class_peek (NF_TYPE_MODE), g_variant_get_string (id, NULL));

  if (mode == NULL || (mode->value == NF_MODE_EXPLAIN && !check_clues (board)))
    return;
  nf_board_point_at (board, NF_NO_CELL);
  nf_workspace_set_mode (nf_view_get_workspace (board), mode->value);
}

static void
mode_changed_cb (GSimpleAction *action, GParamSpec *property, NfWorkspace *workspace)
{
  g_simple_action_set_state (action, g_variant_new_string (nf_mode_id (workspace->mode)));
}

void
nf_mode_actions_add (GActionMap *map, NfBoard *board)
{
  static const GActionEntry entries[] = {
    { .name = "ask-to-solve", .activate = ask_first },
    { .name = "ask-to-watch", .activate = ask_first },
    { .name = "ask-to-watch-strategy", .activate = ask_first, .parameter_type = "s" },
    { .name = "choose-strategy", .activate = choose_strategy, .parameter_type = "s" },
    { .name = "edit", .activate = edit },
    { .name = "mode", .parameter_type = "s", .state = "'edit'", .change_state = change_mode },
    { .name = "solve", .activate = solve },
    { .name = "watch", .activate = watch },
    { .name = "watch-strategy", .activate = watch_strategy, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), board);
  nf_observe (nf_view_get_workspace (board), "notify::mode", mode_changed_cb,
              g_action_map_lookup_action (map, "mode"));
}
