/* What Explain brings to the window. */
#include "app/actions.h"
#include "app/board/board.h"
#include "app/board/mode-parts.h"
#include "app/explain/controls.h"
#include "app/explain/panel.h"
#include "app/explain/playback-actions.h"
#include "app/model/base/logic-settings.h"
#include "app/model/products/drawings.h"
#include "app/widgets/picture-sharing.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/eureka.h"

#include <glib/gi18n.h>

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
  if (workspace->mode != NF_MODE_EXPLAIN)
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

static void
copy_step (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  NfWorkspace *workspace = nf_view_get_workspace (view);
  g_autofree char *post =
      nf_step_forum_post (workspace->shown_step->step, &workspace->shown_step->position);

  nf_view_copy_text (view, post, _ ("Step copied"));
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (NfExcerpt) excerpt = nf_excerpt_new (nf_view_get_workspace (view));

  excerpt->palette = nf_current_palette ();

  const NfDrawing slide = nf_drawing_for_slide (excerpt);
  nf_view_share_picture (view, &slide, NULL, NULL, NULL);
}

static void
take_deduction (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_playback_take_step (workspace->playback, workspace->alternatives->chosen);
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
  static const GActionEntry of_panel[] = {
    { .name = "other-deductions", .activate = other_deductions },
    { .name = "show-page", .activate = show_page, .parameter_type = "s" },
  };
  static const GActionEntry of_step[] = {
    { .name = "copy-picture", .activate = copy_picture },
    { .name = "copy-step", .activate = copy_step },
    { .name = "take-deduction", .activate = take_deduction },
  };
  static const GActionEntry of_run[] = {
    { .name = "allow-helpful-technique", .activate = allow_helpful_technique },
    { .name = "explain-clues", .activate = explain_clues },
  };
  NfWorkspace *workspace = nf_view_get_workspace (views->board);

  g_action_map_add_action_entries (map, of_panel, G_N_ELEMENTS (of_panel), views);
  g_action_map_add_action_entries (map, of_step, G_N_ELEMENTS (of_step), views->board);
  nf_actions_add_for_mode (map, of_run, G_N_ELEMENTS (of_run), views->board, workspace,
                           NF_MODE_EXPLAIN);
  nf_action_enable_if (map, "copy-step", workspace->shown_step, "has-step");
  nf_action_enable_if (map, "other-deductions", workspace, "can-open-alternatives");
  nf_action_enable_if (map, "take-deduction", workspace->alternatives, "can-take");
  nf_playback_actions_add (map, views->controls);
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
