/* Buttons for 1 to 9, in a row. Each activates the action "action-name" with its digit. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (NfDigitPad, nf_digit_pad, NF, DIGIT_PAD, GtkBox)

/* (transfer none) */
GtkWidget *nf_digit_pad_get_button (NfDigitPad *self, int digit);
