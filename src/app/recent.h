/* Recently opened files. They are kept in the settings: GtkRecentManager would read its whole
 * list from the disk on the UI thread. */
#pragma once

#include <gio/gio.h>

void nf_recent_add (GSettings *settings, GFile *file);
void nf_recent_remove (GSettings *settings, GFile *file);
/* Refills @menu with an item for each, which activates win.open-uri. */
void nf_recent_fill_menu (GMenu *menu, GSettings *settings);
