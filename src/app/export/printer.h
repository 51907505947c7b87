/* Prints, through the desktop's dialog, whose settings it remembers. */
#pragma once

#include "app/export/exporter.h"

#define NF_TYPE_PRINTER (nf_printer_get_type ())
G_DECLARE_FINAL_TYPE (NfPrinter, nf_printer, NF, PRINTER, GObject)

/* @window outlives it. */
NfPrinter *nf_printer_new (GtkWindow *window, NfWorkspace *workspace, NfActivityBar *activity_bar);

/* Takes @excerpt. */
void nf_printer_print (NfPrinter *self, const NfProduct *product, NfExcerpt *excerpt);
/* Takes @booklet. */
void nf_printer_print_booklet (NfPrinter *self, NfBooklet *booklet);
