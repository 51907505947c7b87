/* What leaves a window, other than its document: files here, and printouts in printer.h. */
#pragma once

#include "app/model/products/products.h"
#include "app/widgets/activity-bar.h"

#define NF_TYPE_EXPORTER (nf_exporter_get_type ())
G_DECLARE_FINAL_TYPE (NfExporter, nf_exporter, NF, EXPORTER, GObject)

struct _NfExporter
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;
  NfActivityBar *activity_bar;
  struct NfExport *pending; /* while its file is being chosen */
  GCancellable *print_job;
  GtkWindow *worksheets; /* (nullable) weak */
};

/* Adds its actions to @window, which owns it. */
NfExporter *nf_exporter_new (GtkWindow *window, NfWorkspace *workspace,
                             NfActivityBar *activity_bar);

/* The parent for a dialog, which gets the focus back afterwards. */
GtkWindow *nf_exporter_get_front (NfExporter *self);

/* Where it cannot, tells the user why. */
gboolean nf_exporter_can_make (NfExporter *self, const NfProduct *product);
/* These ask where to save, and save. This one takes @excerpt. */
void nf_exporter_export (NfExporter *self, const NfProduct *product, NfExcerpt *excerpt);
/* As a PDF file, offering @name. Takes @booklet. */
void nf_exporter_export_booklet (NfExporter *self, const char *name, NfBooklet *booklet);
void nf_exporter_export_bytes (NfExporter *self, const char *title, const char *name,
                               GBytes *contents);
