/* The pages of the guide that come before the techniques. Each function fills a page that has its
 * title. */
#pragma once

#include <gtk/gtk.h>

void nf_guide_write_board (GtkBox *page);
void nf_guide_write_modes (GtkBox *page);
void nf_guide_write_terms (GtkBox *page);
