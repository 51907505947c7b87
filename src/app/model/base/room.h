/* How much room the window has, for the views that arrange themselves by it.
 *
 * Properties, all boolean:
 *   narrow          the panel is a sheet under the board
 *   panel-in-sight  FALSE while it is hidden, closed, or a sheet of which only the handle shows
 *   sheet-raised    the sheet stands in place of the controls, mostly under a small board
 *   wide-margins    a panel fits beside a board that stands in the middle
 *   panel-enlarged  the user has let the panel take the window */
#pragma once

#include <glib-object.h>

#define NF_TYPE_ROOM (nf_room_get_type ())
G_DECLARE_FINAL_TYPE (NfRoom, nf_room, NF, ROOM, GObject)

NfRoom *nf_room_new (void);

gboolean nf_room_is_narrow (NfRoom *self);
gboolean nf_room_is_panel_in_sight (NfRoom *self);
gboolean nf_room_has_wide_margins (NfRoom *self);
gboolean nf_room_is_sheet_raised (NfRoom *self);
gboolean nf_room_is_panel_enlarged (NfRoom *self);
