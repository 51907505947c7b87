/* “win.print” and “win.worksheets”, which ask what to put on paper. */
#pragma once

#include "app/export/exporter.h"

#define NF_TYPE_PRINT_ACTIONS (nf_print_actions_get_type ())
G_DECLARE_FINAL_TYPE (NfPrintActions, nf_print_actions, NF, PRINT_ACTIONS, GObject)

/* Adds them to @window, which owns the result and @exporter. */
NfPrintActions *nf_print_actions_new (GtkWindow *window, NfWorkspace *workspace,
                                      NfActivityBar *activity_bar, NfExporter *exporter);
