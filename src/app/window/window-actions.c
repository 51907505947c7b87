/* The actions that choose what the window shows, and back out of it. */
#include "app/window/window-private.h"

#include "app/actions.h"
#include "app/model/workspace/compose.h"
#include "app/window/modes.h"

/* Leaves the innermost thing first, but never Play: the next digit would change a clue. */
static void
escape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfWindow *self = data;
  const NfMode mode = self->workspace->mode;
  const NfModeParts *parts = nf_mode_get_parts (mode);

  if (nf_opener_is_loading (self->opener))
    nf_opener_cancel (self->opener);
  else if (parts->escape != NULL && parts->escape (nf_stage_get_views (self->stage, mode)))
    return;
  else if (self->workspace->room->narrow && self->workspace->room->sheet_raised)
    g_object_set (self->workspace->room, "sheet-raised", FALSE, NULL);
  else if ((mode == NF_MODE_EDIT || mode == NF_MODE_PLAY)
           && gtk_window_is_fullscreen (GTK_WINDOW (self)))
    gtk_window_unfullscreen (GTK_WINDOW (self));
  else if (mode != NF_MODE_PLAY)
    g_action_group_activate_action (G_ACTION_GROUP (self), "edit", NULL);
}

static void
change_fullscreen (GSimpleAction *action, GVariant *wanted, gpointer self)
{
  if (g_variant_get_boolean (wanted))
    gtk_window_fullscreen (self);
  else
    gtk_window_unfullscreen (self);
}

static void
fullscreened_cb (GSimpleAction *action, GParamSpec *property, GtkWindow *window)
{
  g_simple_action_set_state (action, g_variant_new_boolean (gtk_window_is_fullscreen (window)));
}

static void
change_marks (GSimpleAction *action, GVariant *wanted, gpointer data)
{
  const NfWindow *self = data;

  g_settings_set_value (self->workspace->settings, nf_workspace_get_marks_key (self->workspace),
                        wanted);
}

static void
update_marks (GSimpleAction *action, const NfWorkspace *workspace)
{
  g_autoptr (GVariant) shown =
      g_settings_get_value (workspace->settings, nf_workspace_get_marks_key (workspace));

  g_simple_action_set_state (action, shown);
  /* The player's notes are never hidden. */
  g_simple_action_set_enabled (action, workspace->mode != NF_MODE_PLAY);
}

void
nf_window_add_own_actions (NfWindow *self)
{
  static const char *const settings[] = { "heat-map", "side-panel", "speed" };
  static const GActionEntry entries[] = {
    { .name = "escape", .activate = escape },
    { .name = "fullscreen", .state = "false", .change_state = change_fullscreen },
    { .name = "pencil-marks", .state = "false", .change_state = change_marks },
  };
  GActionMap *map = G_ACTION_MAP (self);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  nf_action_add_call (map, "close", G_CALLBACK (gtk_window_close), self);
  nf_observe (self, "notify::fullscreened", fullscreened_cb,
              g_action_map_lookup_action (map, "fullscreen"));

  GAction *marks = g_action_map_lookup_action (map, "pencil-marks");
  nf_observe (self->workspace, "scene-changed", update_marks, marks);
  update_marks (G_SIMPLE_ACTION (marks), self->workspace);

  for (NfMode mode = 0; mode < NF_MODES; mode++)
    if (nf_mode_get_parts (mode)->add_actions != NULL)
      nf_mode_get_parts (mode)->add_actions (map, nf_stage_get_views (self->stage, mode));
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (self->workspace->settings, settings[i]);

      g_action_map_add_action (map, action);
    }
}
