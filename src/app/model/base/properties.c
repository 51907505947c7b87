#include "app/model/base/properties.h"

#define FIELD_FLAGS                                                                                \
  (G_PARAM_READWRITE | G_PARAM_LAX_VALIDATION | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* A property's id is the offset of its field. */
static void
get_field (GObject *object, guint offset, GValue *value, GParamSpec *pspec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, G_STRUCT_MEMBER (gboolean, object, offset));
  else
    g_value_set_int (value, G_STRUCT_MEMBER (int, object, offset));
}

static void
set_field (GObject *object, guint offset, const GValue *value, GParamSpec *pspec)
{
  const int wanted =
      G_VALUE_HOLDS_BOOLEAN (value) ? g_value_get_boolean (value) : g_value_get_int (value);

  if (wanted == G_STRUCT_MEMBER (int, object, offset))
    return;
  G_STRUCT_MEMBER (int, object, offset) = wanted;
  g_object_notify_by_pspec (object, pspec);
}

static void
add_field (GObjectClass *klass, GParamSpec *pspec, gsize offset)
{
  klass->get_property = get_field;
  klass->set_property = set_field;
  g_object_class_install_property (klass, offset, pspec);
}

void
nf_class_add_flag (gpointer klass, const char *name, gsize offset)
{
  add_field (klass, g_param_spec_boolean (name, NULL, NULL, FALSE, FIELD_FLAGS), offset);
}

void
nf_class_add_number (gpointer klass, const char *name, int highest, gsize offset)
{
  add_field (klass, g_param_spec_int (name, NULL, NULL, 0, highest, 0, FIELD_FLAGS), offset);
}
