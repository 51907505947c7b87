/* What Play brings to the window. */
#include "app/actions.h"
#include "app/board/mode-parts.h"
#include "app/model/aids/check.h"
#include "app/model/aids/hint.h"
#include "app/model/aids/reviewer.h"
#include "app/model/workspace/help.h"
#include "app/play/all-games.h"
#include "app/play/hand-actions.h"
#include "app/play/play-views.h"
#include "app/play/writing.h"
#include "diagnosis/mistakes.h"

#include <glib/gi18n.h>

static void
try_again (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  NfAid *aid = workspace->aid;

  if (!NF_IS_REVIEWER (aid) || !nf_reviewer_can_try_again (NF_REVIEWER (aid)))
    return;
  nf_reviewer_try_again (NF_REVIEWER (aid));
  nf_board_point_at (board, NF_NO_CELL);
  nf_messages_show_toast (workspace->messages, _ ("Your first try stays in All Games"));
}

static void
all_games (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  gtk_window_present (nf_all_games_new (GTK_WINDOW (gtk_widget_get_root (board))));
}

static void
make_entries (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_workspace_make_entries (nf_view_get_workspace (board));
  nf_board_point_at (board, NF_NO_CELL);
}

static void
apply_hint (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfAid *aid = nf_view_get_workspace (board)->aid;

  if (NF_IS_HINT (aid))
    nf_hint_apply (NF_HINT (aid));
}

static void
end_help (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  nf_workspace_end_help (nf_view_get_workspace (board));
  nf_board_point_at (board, NF_NO_CELL);
}

static void
explain_from_here (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfMistakes mistakes = *nf_document_get_mistakes (workspace->document);

  if (mistakes.kind == NF_VERDICT_NONE || mistakes.kind == NF_VERDICT_CLASH)
    {
      nf_messages_show_toast (workspace->messages, _ ("This puzzle has no solution"));
      return;
    }
  nf_board_point_at (board, NF_NO_CELL);
  nf_workspace_explain (workspace, TRUE, NF_START_PAUSED);
  if (nf_mistakes_exist (&mistakes))
    nf_messages_show_toast (workspace->messages, _ ("Your mistakes are left out"));
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  if (!nf_mistakes_exist (nf_document_get_mistakes (workspace->document)))
    return;

  const NfGameState state =
      nf_mistakes_state_before (nf_document_get_history (workspace->document));

  nf_document_move_to (workspace->document, &state);
  nf_board_point_at (board, NF_NO_CELL);
  nf_messages_show_toast_with_button (workspace->messages, _ ("Back before your first mistake"),
                                      _ ("_Undo"), "win.undo");
}

static void
move (NfBoard *board, NfMoveKind kind)
{
  nf_workspace_move (nf_view_get_workspace (board),
                     &(NfMove){ .kind = kind, .cell = nf_board_get_cursor (board) });
  nf_board_point_at (board, NF_NO_CELL);
}

static void
clear_colours (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  move (board, NF_MOVE_CLEAR_COLOURS);
}

static void
clear_notes (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  move (board, NF_MOVE_CLEAR_NOTES);
}

static void
fill_notes (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  move (board, NF_MOVE_FILL_NOTES);
}

static void
start_again (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  move (board, NF_MOVE_START_AGAIN);
  nf_pen_reset (workspace->pen);
  nf_messages_show_toast_with_button (workspace->messages, _ ("Started again"), _ ("_Undo"),
                                      "win.undo");
}

static void
switch_clue (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfGame *game = nf_document_get_game (workspace->document);
  const int cell = nf_board_get_cursor (board);
  const char *text = _ ("Put the cursor on a digit first");

  if (game->puzzle.clues.digits[cell] != 0)
    text = _ ("This digit is now your own");
  else if (game->entries.digits[cell] != 0)
    text = _ ("This digit is now a clue");
  move (board, NF_MOVE_SWITCH_CLUE);
  nf_messages_show_toast (workspace->messages, text);
}

static void
why (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  NfAid *aid = nf_view_get_workspace (board)->aid;

  if (NF_IS_CHECK (aid))
    nf_check_explain (NF_CHECK (aid), nf_board_get_cursor (board));
}

static void
mode_changed_cb (NfWorkspace *workspace)
{
  if (workspace->mode == NF_MODE_PLAY && nf_document_is_empty (workspace->document))
    nf_workspace_reveal_panel (workspace);
}

static void
add_actions (GActionMap *map, NfModeViews *views)
{
  static const GActionEntry ways_in[] = {
    { .name = "all-games", .activate = all_games },
    { .name = "make-entries", .activate = make_entries },
  };
  static const GActionEntry entries[] = {
    { .name = "apply-hint", .activate = apply_hint },
    { .name = "clear-colours", .activate = clear_colours },
    { .name = "end-help", .activate = end_help },
    { .name = "explain-from-here", .activate = explain_from_here },
    { .name = "go-back", .activate = go_back },
    { .name = "try-again", .activate = try_again },
    { .name = "why", .activate = why },
  };
  static const GActionEntry of_games[] = {
    { .name = "clear-notes", .activate = clear_notes },
    { .name = "fill-notes", .activate = fill_notes },
    { .name = "start-again", .activate = start_again },
    { .name = "switch-clue", .activate = switch_clue },
  };
  NfWorkspace *workspace = nf_view_get_workspace (views->board);
  g_autoptr (GAction) clock = g_settings_create_action (workspace->settings, "show-clock");

  g_action_map_add_action_entries (map, ways_in, G_N_ELEMENTS (ways_in), views->board);
  nf_actions_add_for_mode (map, entries, G_N_ELEMENTS (entries), views->board, workspace,
                           NF_MODE_PLAY);
  g_action_map_add_action_entries (map, of_games, G_N_ELEMENTS (of_games), views->board);
  for (gsize i = 0; i < G_N_ELEMENTS (of_games); i++)
    nf_action_enable_if (map, of_games[i].name, workspace, "in-game");
  nf_action_add_call (map, "check", G_CALLBACK (nf_workspace_check), workspace);
  nf_action_add_call (map, "hint", G_CALLBACK (nf_workspace_hint), workspace);
  nf_action_add_call (map, "review", G_CALLBACK (nf_workspace_review), workspace);
  nf_action_enable_if (map, "review", workspace, "in-game");
  nf_action_enable_unless (map, "hint", workspace, "exercise-answered");
  g_action_map_add_action (map, clock);
  nf_hand_actions_add (map, views->board);
  nf_writing_follow_board (views->board);
  nf_observe (workspace, "notify::mode", mode_changed_cb, workspace);
}

static gboolean
escape (NfModeViews *views)
{
  NfWorkspace *workspace = nf_view_get_workspace (views->board);
  NfPen *pen = workspace->pen;

  if (pen->paused)
    g_object_set (pen, "paused", FALSE, NULL);
  else if (!nf_cells_is_empty (pen->selection))
    nf_pen_select (pen, NF_NO_CELLS);
  else if (nf_workspace_end_help (workspace))
    return TRUE;
  else if (pen->colour != 0 || pen->held_digit != 0)
    g_object_set (pen, "colour", 0, "held-digit", 0, NULL);
  /* Notes are how an exercise is answered, so they stay in hand. */
  else if (pen->notes && nf_document_get_exercise (workspace->document) == NULL)
    g_object_set (pen, "notes", FALSE, NULL);
  else
    {
      g_object_set (pen, "lit-digit", 0, NULL);
      nf_board_set_cursor_chosen (views->board, FALSE);
      return FALSE;
    }
  return TRUE;
}

static const NfKey keys[] = {
  { "a", NF_KEY_ANYWHERE, "fill-notes" },
  { "b", NF_KEY_ANYWHERE, "light-pairs" },
  { "c", NF_KEY_ANYWHERE, "check" },
  { "g", NF_KEY_ANYWHERE, "switch-clue" },
  { "k", NF_KEY_ANYWHERE, "next-colour" },
  { "n", NF_KEY_ANYWHERE, "notes" },
  { "p|Pause", NF_KEY_ANYWHERE, "pause-game" },
  { "r", NF_KEY_ANYWHERE, "review" },
  { "s", NF_KEY_ANYWHERE, "show-answer" },
  { "w", NF_KEY_ANYWHERE, "why" },
  { "Return|KP_Enter", NF_KEY_ON_BOARD, "continue-exercise" },
  { "Delete|KP_Delete|BackSpace", NF_KEY_ANYWHERE, "clear-cell" },
  { "<Shift>Left", NF_KEY_ON_BOARD, "extend-selection((0, -1))" },
  { "<Shift>Right", NF_KEY_ON_BOARD, "extend-selection((0, 1))" },
  { "<Shift>Up", NF_KEY_ON_BOARD, "extend-selection((-1, 0))" },
  { "<Shift>Down", NF_KEY_ON_BOARD, "extend-selection((1, 0))" },
  { "<Control>Left", NF_KEY_ON_BOARD, "pass-over((0, -1))" },
  { "<Control>Right", NF_KEY_ON_BOARD, "pass-over((0, 1))" },
  { "<Control>Up", NF_KEY_ON_BOARD, "pass-over((-1, 0))" },
  { "<Control>Down", NF_KEY_ON_BOARD, "pass-over((1, 0))" },
  { "<Control>space|<Shift>space", NF_KEY_ON_BOARD, "toggle-selected" },
  { 0 },
};

const NfModeParts nf_play_parts = {
  .controls_type = nf_play_pad_get_type,
  .panel_type = nf_play_panel_get_type,
  .panel_in_margin = TRUE,
  .keys = keys,
  .control_digit_action = "toggle-note",
  .add_actions = add_actions,
  .escape = escape,
};
