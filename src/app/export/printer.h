/* Prints, through the desktop's dialog, whose settings it remembers. */
#pragma once

#include "app/export/exporter.h"

/* Takes @excerpt. */
void nf_exporter_print (NfExporter *self, const NfProduct *product, NfExcerpt *excerpt);
/* Takes @booklet. */
void nf_exporter_print_booklet (NfExporter *self, NfBooklet *booklet);
