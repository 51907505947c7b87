/* Shorthands for the plain signals by which models tell their views of a change. */
#pragma once

#include <glib-object.h>

static inline guint
nf_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static inline guint
nf_signal_new_with (gpointer klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, argument);
}

/* Calls @callback with @observer as its first argument, for as long as @observer lives. */
#define nf_observe(model, signal, callback, observer)                                              \
  g_signal_connect_object ((model), (signal), G_CALLBACK (callback), (observer), G_CONNECT_SWAPPED)
