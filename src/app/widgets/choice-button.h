/* A button that shows one of a few choices, and lists them with a line on each.
 *
 * Signals:
 *   chosen  (guint) the user picked that one */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (NfChoiceButton, nf_choice_button, NF, CHOICE_BUTTON, AdwBin)

void nf_choice_button_add (NfChoiceButton *self, const char *title, const char *description);
/* Leaves the first @count choices. */
void nf_choice_button_truncate (NfChoiceButton *self, guint count);
/* @name is for the tooltip and screen readers, as in "Strategy: Backtracking". */
void nf_choice_button_show (NfChoiceButton *self, guint choice, const char *name);
