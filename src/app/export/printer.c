#include "app/export/printer.h"

#include "app/dialogs.h"
#include "app/export/page-setup.h"
#include "app/model/base/job.h"
#include "app/model/base/signals.h"

#include <glib/gi18n.h>

#define CANCELLABLE_KEY "nf-cancellable"

typedef struct
{
  const NfProduct *product;
  NfExcerpt *excerpt;
} Printout;

static void
printout_free (gpointer data)
{
  nf_excerpt_free (((Printout *) data)->excerpt);
  g_free (data);
}

static gpointer
prepare_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Printout *printout = data;

  return nf_product_make_booklet (printout->product, printout->excerpt, cancellable, error);
}

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, NfBooklet *booklet)
{
  gtk_print_operation_set_n_pages (
      operation, nf_booklet_paginate (booklet, gtk_print_context_get_width (context),
                                      gtk_print_context_get_height (context)));
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page,
              const NfBooklet *booklet)
{
  nf_booklet_draw_page (booklet, gtk_print_context_get_cairo_context (context), page);
}

/* The printer, the paper and the like are kept; which pages and how many copies are not. */
static void
remember_settings (NfExporter *self, GtkPrintOperation *operation)
{
  static const char *const passing[] = {
    GTK_PRINT_SETTINGS_N_COPIES,
    GTK_PRINT_SETTINGS_PRINT_PAGES,
    GTK_PRINT_SETTINGS_PAGE_RANGES,
    GTK_PRINT_SETTINGS_PAGE_SET,
  };
  g_autoptr (GtkPrintSettings) settings =
      gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));

  for (gsize i = 0; i < G_N_ELEMENTS (passing); i++)
    gtk_print_settings_unset (settings, passing[i]);
  g_settings_set_value (self->workspace->settings, "print-settings",
                        gtk_print_settings_to_gvariant (settings));
  nf_page_setup_store (self->workspace->settings,
                       gtk_print_operation_get_default_page_setup (operation));
}

static void
printed_cb (NfExporter *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    remember_settings (self, operation);
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  nf_dialog_show_error (nf_exporter_get_front (self), _ ("Could Not Print"),
                        error != NULL ? error->message : NULL);
}

/* The window waits from the first page until the last has gone to its printer or file. */
static void
status_changed_cb (NfExporter *self, GtkPrintOperation *operation)
{
  GCancellable *cancellable = g_object_get_data (G_OBJECT (operation), CANCELLABLE_KEY);
  const GtkPrintStatus status = gtk_print_operation_get_status (operation);

  if (status == GTK_PRINT_STATUS_PREPARING)
    nf_activity_bar_begin (self->activity_bar, cancellable, _ ("Printing…"));
  else if (gtk_print_operation_is_finished (operation))
    nf_activity_bar_end (self->activity_bar, cancellable, status != GTK_PRINT_STATUS_FINISHED);
}

void
nf_exporter_print_booklet (NfExporter *self, NfBooklet *booklet)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = nf_page_setup_load (self->workspace->settings);
  g_autoptr (GVariant) stored = g_settings_get_value (self->workspace->settings, "print-settings");
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new_from_gvariant (stored);
  GCancellable *cancellable = g_cancellable_new ();

  /* Worksheets may have changed the paper since. */
  gtk_print_settings_set_paper_size (settings, gtk_page_setup_get_paper_size (setup));
  gtk_print_settings_set_orientation (settings, gtk_page_setup_get_orientation (setup));
  g_object_set_data_full (G_OBJECT (operation), CANCELLABLE_KEY, cancellable, g_object_unref);
  g_object_set_data_full (G_OBJECT (operation), "nf-booklet", booklet,
                          (GDestroyNotify) nf_booklet_free);
  g_object_set (operation, "job-name", nf_booklet_get_title (booklet), "unit", GTK_UNIT_POINTS,
                "default-page-setup", setup, "print-settings", settings, "embed-page-setup", TRUE,
                "allow-async", TRUE, NULL);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), booklet);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), booklet);
  nf_observe (cancellable, "cancelled", gtk_print_operation_cancel, operation);
  nf_observe (operation, "status-changed", status_changed_cb, self);
  nf_observe (operation, "done", printed_cb, self);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           nf_exporter_get_front (self), NULL);
}

static void
prepared_cb (gpointer owner, gpointer booklet, const GError *error)
{
  NfExporter *self = owner;

  nf_messages_dismiss_toast (self->workspace->messages);
  if (error != NULL)
    nf_dialog_show_error (nf_exporter_get_front (self), _ ("Could Not Print"), error->message);
  else
    nf_exporter_print_booklet (self, booklet);
}

void
nf_exporter_print (NfExporter *self, const NfProduct *product, NfExcerpt *excerpt)
{
  static const NfJob job = { prepare_in_thread, prepared_cb, printout_free,
                             (GDestroyNotify) nf_booklet_free };
  const Printout printout = { product, excerpt };
  nf_messages_show_toast (self->workspace->messages, _ ("Preparing to print…"));
  nf_job_start (&job, self, g_memdup2 (&printout, sizeof printout), &self->print_job);
}
