#include "app/model/base/room.h"

#include "app/model/base/properties.h"

G_DEFINE_FINAL_TYPE (NfRoom, nf_room, G_TYPE_OBJECT)

static void
nf_room_class_init (NfRoomClass *klass)
{
  nf_class_add_flag (klass, "narrow", offsetof (NfRoom, narrow));
  nf_class_add_flag (klass, "panel-in-sight", offsetof (NfRoom, panel_in_sight));
  nf_class_add_flag (klass, "sheet-raised", offsetof (NfRoom, sheet_raised));
  nf_class_add_flag (klass, "wide-margins", offsetof (NfRoom, wide_margins));
  nf_class_add_flag (klass, "panel-enlarged", offsetof (NfRoom, panel_enlarged));
}

static void
nf_room_init (NfRoom *self)
{
}
