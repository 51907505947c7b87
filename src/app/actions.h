/* Actions are enabled by the models' properties, never by hand. */
#pragma once

#include "app/model/workspace/workspace.h"

/* Keeps the action @name enabled while the boolean @property of @model is true. */
void nf_action_enable_if (GActionMap *map, const char *name, gpointer model, const char *property);
void nf_action_enable_unless (GActionMap *map, const char *name, gpointer model,
                              const char *property);

/* Adds an action that only calls @method, with the GObject @object. */
void nf_action_add_call (GActionMap *map, const char *name, GCallback method, gpointer object);
/* Adds actions that are enabled only in @mode. */
void nf_actions_add_for_mode (GActionMap *map, const GActionEntry *entries, int count,
                              gpointer data, NfWorkspace *workspace, NfMode mode);
