/* Shorthands for the models' properties. Most are read-only: a model changes through
 * its methods, which notify. */
#pragma once

#include <glib-object.h>

#define NF_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

static inline GParamSpec *
nf_param_flag (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, NF_PARAM_READABLE);
}

static inline GParamSpec *
nf_param_model (const char *name, GType type)
{
  return g_param_spec_object (name, NULL, NULL, type, NF_PARAM_READABLE);
}

/* For a model that is only some settable values: each is a property, kept in the field at @offset,
 * and notified when it differs. They start at 0. The class can have no other properties. */
void nf_class_add_flag (gpointer klass, const char *name, gsize offset);
void nf_class_add_number (gpointer klass, const char *name, int highest, gsize offset);

/* @properties is as it was given to g_object_class_install_properties(). */
static inline void
nf_notify_all (gpointer model, GParamSpec *const *properties, guint count)
{
  for (guint id = 1; id < count; id++)
    g_object_notify_by_pspec (model, properties[id]);
}

/* Keeps @target's property equal to @model's, for as long as both live. */
static inline void
nf_bind (gpointer model, const char *property, gpointer target, const char *target_property)
{
  g_object_bind_property (model, property, target, target_property, G_BINDING_SYNC_CREATE);
}

static inline void
nf_bind_inverse (gpointer model, const char *property, gpointer target, const char *target_property)
{
  g_object_bind_property (model, property, target, target_property,
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}
