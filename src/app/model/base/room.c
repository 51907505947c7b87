#include "app/model/base/room.h"

enum
{
  PROP_NARROW = 1,
  PROP_PANEL_IN_SIGHT,
  PROP_SHEET_RAISED,
  PROP_WIDE_MARGINS,
  PROP_PANEL_ENLARGED,
  N_PROPERTIES
};

struct _NfRoom
{
  GObject parent_instance;
  gboolean flags[N_PROPERTIES];
};

G_DEFINE_FINAL_TYPE (NfRoom, nf_room, G_TYPE_OBJECT)

NfRoom *
nf_room_new (void)
{
  return g_object_new (NF_TYPE_ROOM, NULL);
}

gboolean
nf_room_is_narrow (NfRoom *self)
{
  return self->flags[PROP_NARROW];
}

gboolean
nf_room_is_panel_in_sight (NfRoom *self)
{
  return self->flags[PROP_PANEL_IN_SIGHT];
}

gboolean
nf_room_has_wide_margins (NfRoom *self)
{
  return self->flags[PROP_WIDE_MARGINS];
}

gboolean
nf_room_is_sheet_raised (NfRoom *self)
{
  return self->flags[PROP_SHEET_RAISED];
}

gboolean
nf_room_is_panel_enlarged (NfRoom *self)
{
  return self->flags[PROP_PANEL_ENLARGED];
}

static void
nf_room_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, NF_ROOM (object)->flags[id]);
}

static void
nf_room_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NfRoom *self = NF_ROOM (object);

  if (self->flags[id] == g_value_get_boolean (value))
    return;
  self->flags[id] = g_value_get_boolean (value);
  g_object_notify_by_pspec (object, pspec);
}

static void
nf_room_class_init (NfRoomClass *klass)
{
  static const char *const names[] = { [PROP_NARROW] = "narrow",
                                       [PROP_PANEL_IN_SIGHT] = "panel-in-sight",
                                       [PROP_SHEET_RAISED] = "sheet-raised",
                                       [PROP_WIDE_MARGINS] = "wide-margins",
                                       [PROP_PANEL_ENLARGED] = "panel-enlarged" };

  G_OBJECT_CLASS (klass)->get_property = nf_room_get_property;
  G_OBJECT_CLASS (klass)->set_property = nf_room_set_property;
  for (guint id = 1; id < N_PROPERTIES; id++)
    g_object_class_install_property (G_OBJECT_CLASS (klass), id,
                                     g_param_spec_boolean (names[id], NULL, NULL, FALSE,
                                                           G_PARAM_READWRITE
                                                               | G_PARAM_EXPLICIT_NOTIFY
                                                               | G_PARAM_STATIC_STRINGS));
}

static void
nf_room_init (NfRoom *self)
{
}
