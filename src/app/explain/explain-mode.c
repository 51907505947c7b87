#include "app/explain/explain-mode.h"

#include "app/actions.h"
#include "app/explain/controls.h"
#include "app/explain/counters.h"
#include "app/explain/panel.h"
#include "app/explain/playback-actions.h"
#include "app/explain/share-actions.h"
#include "app/explain/steering-actions.h"

static const NfKey keys[] = {
  { "Left|KP_Left|Up|KP_Up", NF_KEY_ANYWHERE, "previous-step" },
  { "Right|KP_Right|Down|KP_Down", NF_KEY_ANYWHERE, "next-step" },
  /* A presenter's clicker sends these. */
  { "Page_Up|KP_Page_Up", NF_KEY_IN_FULL_SCREEN, "previous-step" },
  { "Page_Down|KP_Page_Down", NF_KEY_IN_FULL_SCREEN, "next-step" },
  { "Home|KP_Home", NF_KEY_ANYWHERE, "first-step" },
  { "End|KP_End", NF_KEY_ANYWHERE, "last-step" },
  { "space|KP_Space", NF_KEY_ANYWHERE, "play" },
  { "plus|equal|KP_Add", NF_KEY_ANYWHERE, "change-speed(1)" },
  { "minus|KP_Subtract", NF_KEY_ANYWHERE, "change-speed(-1)" },
  { "n", NF_KEY_ANYWHERE, "next-non-single" },
  { "<Shift>n", NF_KEY_ANYWHERE, "previous-non-single" },
  { "b", NF_KEY_ANYWHERE, "next-backtrack" },
  { "<Shift>b", NF_KEY_ANYWHERE, "previous-backtrack" },
  { "d", NF_KEY_ANYWHERE, "skip-dead-end" },
  { "o", NF_KEY_ANYWHERE, "other-deductions" },
  { "c", NF_KEY_ANYWHERE, "copy-step" },
  { "<Shift>c", NF_KEY_ANYWHERE, "copy-picture" },
  { 0 },
};

static void
reveal_page (NfModeViews *views, NfRunPage page)
{
  NfWorkspace *workspace = nf_view_get_workspace (views->board);

  /* The action refuses clues that clash. */
  gtk_widget_activate_action (GTK_WIDGET (views->board), "win.mode", "s",
                              nf_mode_id (NF_MODE_EXPLAIN));
  if (nf_workspace_get_mode (workspace) != NF_MODE_EXPLAIN)
    return;
  nf_workspace_reveal_panel (workspace);
  nf_explain_panel_show_page (nf_lazy_view_get (views->panel), page);
}

static void
show_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfModeViews *views = data;
  const char *name = g_variant_get_string (parameter, NULL);

  if (g_str_equal (name, "compare"))
    nf_workspace_set_mode (nf_view_get_workspace (views->board), NF_MODE_COMPARE);
  else if (g_str_equal (name, "steps"))
    reveal_page (views, NF_RUN_PAGE_STEPS);
  else if (g_str_equal (name, "search"))
    reveal_page (views, NF_RUN_PAGE_BACKTRACKING);
  else if (g_str_equal (name, "code"))
    reveal_page (views, NF_RUN_PAGE_CODE);
}

static gboolean
close_alternatives (NfModeViews *views)
{
  NfAlternatives *alternatives = nf_view_get_workspace (views->board)->alternatives;

  if (!nf_alternatives_is_open (alternatives))
    return FALSE;
  nf_alternatives_close (alternatives);
  nf_board_point_at (views->board, NF_NO_CELL);
  return TRUE;
}

static void
other_deductions (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfModeViews *views = data;

  if (close_alternatives (views))
    return;
  nf_workspace_reveal_panel (nf_view_get_workspace (views->board));
  nf_workspace_open_alternatives (nf_view_get_workspace (views->board));
}

static gboolean
escape (NfModeViews *views)
{
  NfPlayback *playback = nf_view_get_workspace (views->board)->playback;
  NfRoom *room = nf_view_get_workspace (views->board)->room;

  if (nf_playback_is_running (playback))
    nf_playback_stop (playback);
  else if (room->panel_enlarged)
    g_object_set (room, "panel-enlarged", FALSE, NULL);
  else
    return close_alternatives (views);
  return TRUE;
}

static void
add_actions (GActionMap *map, NfModeViews *views)
{
  static const GActionEntry entries[] = {
    { .name = "other-deductions", .activate = other_deductions },
    { .name = "show-page", .activate = show_page, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), views);
  nf_action_enable_if (map, "other-deductions", nf_view_get_workspace (views->board),
                       "can-open-alternatives");
  nf_playback_actions_add (map, views->controls);
  nf_share_actions_add (map, NF_VIEW (views->board));
  nf_steering_actions_add (map, views->board);
}

const NfModeParts nf_explain_parts = {
  .controls_type = nf_explain_controls_get_type,
  .panel_type = nf_explain_panel_get_type,
  .summary_type = nf_counters_get_type,
  .controls_stand_in = TRUE,
  .keys = keys,
  .add_actions = add_actions,
  .escape = escape,
};
