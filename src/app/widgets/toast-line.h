/* Shows each toast for a moment in a line of text, where it covers no control. */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfToastLine, nf_toast_line, NF, TOAST_LINE, NfView)

/* For as long as another line shows the toasts. */
void nf_toast_line_set_muted (NfToastLine *self, gboolean muted);
