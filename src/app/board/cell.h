/* A cell of the board as focus and screen readers know it. The board draws it. */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

#define NF_TYPE_CELL (nf_cell_get_type ())
G_DECLARE_FINAL_TYPE (NfCell, nf_cell, NF, CELL, GtkWidget)

GtkWidget *nf_cell_new (int index);
/* Names the cell for what it holds in @scene. */
void nf_cell_describe (NfCell *self, const NfScene *scene);
