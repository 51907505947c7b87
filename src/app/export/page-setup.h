/* The paper, which printing, PDF files and worksheets share, and which is remembered. */
#pragma once

#include <gtk/gtk.h>

/* (transfer full): as last used, or else the locale's paper; always with a booklet's margins. */
GtkPageSetup *nf_page_setup_load (GSettings *settings);
void nf_page_setup_store (GSettings *settings, GtkPageSetup *setup);

/* In points, the way up that it is printed. */
void nf_page_setup_get_size (GSettings *settings, double *width, double *height);
