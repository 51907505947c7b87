#include "app/compare/export-bar.h"

#include "app/model/base/job.h"
#include "app/widgets/picture-sharing.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _NfExportBar
{
  NfView parent_instance;
  NfComparisonTable *table;
  NfCollectionComparison *collection;
  GCancellable *job;
};

NF_DEFINE_VIEW (NfExportBar, nf_export_bar, "export-bar.ui")

/* A collection's table can have millions of lines, so it is written on another thread. */
typedef struct
{
  NfComparison comparison;
  NfCollectionComparison *collection;
  NfCollection *files; /* (nullable) where its puzzles go by the names of their files */
  NfTableFormat format;
  GBytes *table;
} TableRequest;

static void
request_free (gpointer data)
{
  TableRequest *request = data;

  g_clear_pointer (&request->collection, nf_collection_comparison_unref);
  g_clear_pointer (&request->files, nf_collection_unref);
  g_clear_pointer (&request->table, g_bytes_unref);
  g_free (request);
}

static gpointer
write_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  TableRequest *request = data;

  if (request->collection != NULL)
    request->table = nf_collection_comparison_to_table (
        request->collection, request->format,
        (NfCollectionComparisonFileFunc) nf_collection_name_record, request->files);
  else
    request->table = nf_comparison_to_table (&request->comparison, request->format);
  return data;
}

static void
copy_table (NfExportBar *self, GBytes *table)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (table, NULL), g_bytes_get_size (table));

  nf_view_copy_text (self, text, _ ("Copied the table"));
}

static void
written_cb (gpointer self, gpointer data, const GError *error)
{
  const TableRequest *request = data;

  if (request->format == NF_TABLE_TABS)
    copy_table (self, request->table);
  else
    gtk_widget_activate_action (
        self, "file.export", "(ss@ay)", _ ("Export Comparison"),
        /* Translators: the end of a file name; keep “.csv”. */
        _ ("-comparison.csv"),
        g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, request->table, TRUE));
}

static void
write_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const NfJob job = { write_in_thread, written_cb, request_free, NULL };
  NfExportBar *self = NF_EXPORT_BAR (widget);
  NfLoader *loader = nf_document_get_origin (nf_view_get_document (self))->loader;
  TableRequest *request = g_new0 (TableRequest, 1);

  request->comparison = nf_comparison_table_get_chart (self->table)->comparison;
  request->format = g_str_equal (action, "table.copy") ? NF_TABLE_TABS : NF_TABLE_CSV;
  if (self->collection != NULL)
    request->collection = nf_collection_comparison_ref (self->collection);
  if (self->collection != NULL && loader->is_of_several_files)
    request->files = nf_collection_ref (loader->collection);
  nf_job_start (&job, self, request, &self->job);
}

static void
share_picture (GtkWidget *widget, const char *action, GVariant *format)
{
  const NfDrawing picture =
      nf_comparison_chart_picture (nf_comparison_table_get_chart (NF_EXPORT_BAR (widget)->table));

  nf_view_share_picture (NF_VIEW (widget), &picture, format, _ ("Export Chart"), "-comparison");
}

void
nf_export_bar_set_source (NfExportBar *self, NfComparisonTable *table,
                          NfCollectionComparison *collection)
{
  self->table = table;
  self->collection = collection;
}

static void
nf_export_bar_bind (NfExportBar *self, NfWorkspace *workspace)
{
  nf_accessible_name_controls (GTK_WIDGET (self));
}

static void
nf_export_bar_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "table.copy", NULL, write_table);
  gtk_widget_class_install_action (klass, "table.export", NULL, write_table);
  gtk_widget_class_install_action (klass, "chart.copy", NULL, share_picture);
  gtk_widget_class_install_action (klass, "chart.export", "s", share_picture);
}
