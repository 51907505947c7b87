/* Asks for a set of puzzles and how to lay it out, and makes it. The set stays the same until other
 * puzzles are asked for, so that it can be both printed and saved. */
#pragma once

#include "app/export/exporter.h"

#define NF_TYPE_WORKSHEET_DIALOG (nf_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NfWorksheetDialog, nf_worksheet_dialog, NF, WORKSHEET_DIALOG, AdwWindow)

/* It goes with @exporter's window. */
GtkWindow *nf_worksheet_dialog_new (NfExporter *exporter);
