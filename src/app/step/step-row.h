/* How a step looks in a list. */
#pragma once

#include "app/model/runs/step-item.h"

#include <gtk/gtk.h>

/* (transfer full): makes rows for NfStepItems. */
GtkListItemFactory *nf_step_row_factory_new (void);
/* Makes a row for @item, whose step is known, the child of @list_item. */
void nf_step_row_put_in (GtkListItem *list_item, NfStepItem *item);

/* Shows the difficulty of @step (nullable) on a badge in the colour of its level. */
void nf_difficulty_badge_show (GtkLabel *badge, const NfStep *step);
/* The same for a difficulty that is no step's. */
void nf_difficulty_badge_set (GtkLabel *badge, int difficulty, gboolean is_single);
