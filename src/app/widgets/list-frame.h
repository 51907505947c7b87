/* Holds a scrolled GtkListView and makes it one stop for the Tab key. GTK 4.8 would stop at every
 * row, and a long list would be a trap. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (NfListFrame, nf_list_frame, NF, LIST_FRAME, AdwBin)

/* Focuses the selected row of @list, or else its first in sight. */
gboolean nf_list_view_focus_selected (GtkListView *list);
