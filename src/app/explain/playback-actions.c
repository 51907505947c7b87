#include "app/explain/playback-actions.h"

#include "app/actions.h"
#include "app/explain/controls.h"
#include "app/model/runs/speeds.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

/* A script that moves through a veiled run is not asked. */
static NfPlayback *
reach_playback (NfWorkspace *workspace)
{
  nf_workspace_unveil (workspace);
  return workspace->playback;
}

static void
show_solution (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_workspace_unveil (workspace);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  NfPlayback *playback = reach_playback (workspace);

  nf_playback_set_playing (playback, !playback->playing);
}

static void
first_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_playback_seek (reach_playback (workspace), 1);
}

static void
previous_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_playback_step (reach_playback (workspace), -1);
}

static void
next_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_playback_step (reach_playback (workspace), 1);
}

static void
last_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_playback_seek_last (reach_playback (workspace));
}

static void
seek (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_playback_seek (reach_playback (workspace), g_variant_get_uint64 (parameter));
}

static void
go_to_step (GSimpleAction *action, GVariant *parameter, gpointer controls)
{
  nf_workspace_unveil (nf_view_get_workspace (controls));
  nf_explain_controls_ask_for_step (nf_lazy_view_get (controls));
}

static void
change_speed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfWorkspace *workspace = data;
  const guint speed = g_settings_get_uint (workspace->settings, "speed");

  g_settings_set_uint (workspace->settings, "speed",
                       nf_speed_next (speed, g_variant_get_int32 (parameter) >= 0));
}

static void
watch_again (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  NfPlayback *playback = reach_playback (workspace);

  nf_playback_seek (playback, 1);
  nf_playback_set_playing (playback, TRUE);
}

static const struct
{
  const char *action;
  const char *nowhere; /* what to say where there is no such step */
} jumps[] = {
  [NF_JUMP_NEXT_NON_SINGLE] = { "next-non-single", N_ ("Only singles follow") },
  [NF_JUMP_PREVIOUS_NON_SINGLE] = { "previous-non-single", N_ ("Only singles come before") },
  [NF_JUMP_NEXT_BACKTRACK] = { "next-backtrack", N_ ("No backtrack follows") },
  [NF_JUMP_PREVIOUS_BACKTRACK] = { "previous-backtrack", N_ ("No backtrack comes before") },
  [NF_JUMP_DEAD_END] = { "skip-dead-end", N_ ("This guess is not taken back") },
};

static void
jump (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  for (NfJump kind = 0; kind < G_N_ELEMENTS (jumps); kind++)
    if (g_str_equal (jumps[kind].action, g_action_get_name (G_ACTION (action))))
      nf_playback_jump (reach_playback (workspace), kind);
}

static void
next_link (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_shown_step_walk_links (NF_WORKSPACE (workspace)->shown_step, 1);
}

static void
previous_link (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_shown_step_walk_links (NF_WORKSPACE (workspace)->shown_step, -1);
}

static void
whole_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  nf_shown_step_set_link (NF_WORKSPACE (workspace)->shown_step, NF_NO_LINK);
}

static void
jumped_cb (NfWorkspace *workspace, const NfJumpReport *report)
{
  if (report->to == 0 && nf_playback_is_running (workspace->playback))
    nf_messages_show_toast (workspace->messages, _ ("The solver has not come to such a step yet"));
  else if (report->to == 0)
    nf_messages_show_toast (workspace->messages, _ (jumps[report->jump].nowhere));
  else if (report->jump != NF_JUMP_DEAD_END)
    nf_messages_dismiss_toast (workspace->messages);
  else
    {
      g_autofree char *cost = nf_format_count (report->cost);
      g_autofree char *text =
          g_strdup_printf (ngettext ("That dead end cost %s step", "That dead end cost %s steps",
                                     nf_plural_for (report->cost)),
                           cost);

      nf_messages_show_toast (workspace->messages, text);
    }
}

void
nf_playback_actions_add (GActionMap *map, NfLazyView *controls)
{
  static const GActionEntry while_explaining[] = {
    { .name = "first-step", .activate = first_step },
    { .name = "last-step", .activate = last_step },
    { .name = "next-backtrack", .activate = jump },
    { .name = "next-non-single", .activate = jump },
    { .name = "next-step", .activate = next_step },
    { .name = "play", .activate = play },
    { .name = "previous-backtrack", .activate = jump },
    { .name = "previous-non-single", .activate = jump },
    { .name = "previous-step", .activate = previous_step },
    { .name = "seek", .activate = seek, .parameter_type = "t" },
    { .name = "show-solution", .activate = show_solution },
    { .name = "watch-again", .activate = watch_again },
  };
  static const GActionEntry entries[] = {
    { .name = "change-speed", .activate = change_speed, .parameter_type = "i" },
    { .name = "next-link", .activate = next_link },
    { .name = "previous-link", .activate = previous_link },
    { .name = "skip-dead-end", .activate = jump },
    { .name = "whole-step", .activate = whole_step },
  };
  static const GActionEntry go_to = { .name = "go-to-step", .activate = go_to_step };
  NfWorkspace *workspace = nf_view_get_workspace (controls);

  nf_actions_add_for_mode (map, while_explaining, G_N_ELEMENTS (while_explaining), workspace,
                           workspace, NF_MODE_EXPLAIN);
  nf_actions_add_for_mode (map, &go_to, 1, controls, workspace, NF_MODE_EXPLAIN);
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), workspace);
  nf_action_add_call (map, "stop", G_CALLBACK (nf_playback_stop), workspace->playback);
  nf_action_enable_if (map, "next-link", workspace->shown_step, "has-links");
  nf_action_enable_if (map, "previous-link", workspace->shown_step, "has-links");
  nf_action_enable_if (map, "skip-dead-end", workspace, "can-skip-dead-end");
  nf_action_enable_if (map, "stop", workspace->playback, "running");
  nf_action_enable_if (map, "whole-step", workspace->shown_step, "link-lit");
  nf_observe (workspace->playback, "jumped", jumped_cb, workspace);
}
