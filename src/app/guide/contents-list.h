/* The list of the guide's pages. */
#pragma once

#include <gtk/gtk.h>

/* Gives @list a row for each page, in order, and shows those that match what @search has. */
void nf_contents_list_fill (GtkListBox *list, GtkEditable *search);
/* Marks what is solved, and what to learn next. */
void nf_contents_list_show_progress (GtkListBox *list, GSettings *settings);
