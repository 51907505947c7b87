#include "app/actions.h"

#include "app/model/base/properties.h"

void
nf_action_enable_if (GActionMap *map, const char *name, gpointer model, const char *property)
{
  nf_bind (model, property, g_action_map_lookup_action (map, name), "enabled");
}

void
nf_action_enable_unless (GActionMap *map, const char *name, gpointer model, const char *property)
{
  nf_bind_inverse (model, property, g_action_map_lookup_action (map, name), "enabled");
}

void
nf_action_add_call (GActionMap *map, const char *name, GCallback method, gpointer object)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", method, object, G_CONNECT_SWAPPED);
  g_action_map_add_action (map, G_ACTION (action));
}

void
nf_actions_add_for_mode (GActionMap *map, const GActionEntry *entries, int count, gpointer data,
                         NfWorkspace *workspace, NfMode mode)
{
  g_action_map_add_action_entries (map, entries, count, data);
  for (int i = 0; i < count; i++)
    nf_workspace_bind_mode (workspace, mode, g_action_map_lookup_action (map, entries[i].name),
                            "enabled");
}
