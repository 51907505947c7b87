/* The guide's page on backtracking, with a small search to step through. */
#pragma once

#include <gtk/gtk.h>

void nf_guide_write_backtracking (GtkBox *page);
