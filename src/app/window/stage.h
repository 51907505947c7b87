/* Everything under the header bar: the board, with a line above it, and the controls and the panel
 * of the mode. */
#pragma once

#include "app/board/mode-parts.h"

G_DECLARE_FINAL_TYPE (NfStage, nf_stage, NF, STAGE, NfView)

/* (transfer none) */
NfModeViews *nf_stage_get_views (NfStage *self, NfMode mode);
/* (transfer none): what the panel scrolls. Keys are caught here, before they would scroll it. */
GtkWidget *nf_stage_get_panel_content (NfStage *self);

/* How many times its usual size the text is. Called whenever the window is resized. */
void nf_stage_set_text_scale (NfStage *self, double scale);
