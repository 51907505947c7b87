/* “win.print” and “win.worksheets”, which ask what to put on paper. */
#pragma once

#include "app/export/exporter.h"

void nf_print_actions_add (GActionMap *map, NfExporter *exporter);
