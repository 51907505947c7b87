/* The speeds on offer, in steps a second, and their names. */
#pragma once

#include "app/model/runs/pace.h"

#include <gio/gio.h>

/* (transfer full): Auto and a few others, with @current among them, for the action "win.speed". */
GMenuModel *nf_speed_menu_new (guint current);
/* (transfer full): short enough for a small button. */
char *nf_speed_label (guint speed);
/* The keys go by finer notches than the menu. */
guint nf_speed_next (guint speed, gboolean faster);
