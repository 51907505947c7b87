/* Holds a vertical GtkPaned, whose handle it keeps at a share of the height. Each of the things
 * that the paned may show has a share of its own, which dragging changes. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (NfDivider, nf_divider, NF, DIVIDER, AdwBin)

/* Keeps to *@share, which outlives its use here, and writes to it when the handle is dragged. */
void nf_divider_use_share (NfDivider *self, double *share);
