/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

void nf_shortcuts_show (GtkWindow *parent);
