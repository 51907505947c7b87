/* How much room the window has, for the views that arrange themselves by it. */
#pragma once

#include <glib-object.h>

#define NF_TYPE_ROOM (nf_room_get_type ())
G_DECLARE_FINAL_TYPE (NfRoom, nf_room, NF, ROOM, GObject)

/* Each field is set and followed as the property of its name. */
struct _NfRoom
{
  GObject parent_instance;
  gboolean narrow;         /* the panel is a sheet under the board */
  gboolean panel_in_sight; /* not hidden, closed, or a sheet of which only the handle shows */
  gboolean sheet_raised;   /* it stands in place of the controls, mostly under a small board */
  gboolean wide_margins;   /* a panel fits beside a board that stands in the middle */
  gboolean panel_enlarged; /* the user has let the panel take the window */
};
