/* Each of these writes a page of the guide under its title. */
#pragma once

#include "core/variant.h"

#include <gtk/gtk.h>

/* opening-pages.c */
void nf_guide_write_board (GtkBox *page);
void nf_guide_write_modes (GtkBox *page);
void nf_guide_write_terms (GtkBox *page);

/* backtracking-lesson.c */
void nf_guide_write_backtracking (GtkBox *page);

/* technique-page.c. Its example is of @variant, where there is one. */
void nf_guide_write_technique (GtkBox *page, NfTechnique technique, NfVariant variant);
