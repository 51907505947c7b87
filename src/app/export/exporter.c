#include "app/export/exporter.h"

#include "app/choosers.h"
#include "app/dialogs.h"
#include "app/export/page-setup.h"
#include "app/widgets/widgets.h"
#include "storage/save.h"

#include <glib/gi18n.h>

/* How long a stopped export may keep the program alive, in order to remove its unfinished file. */
enum
{
  CLEAN_UP_MS = 2000
};

typedef struct NfExport
{
  const NfProduct *product; /* with @excerpt; or else @booklet, or @contents */
  NfExcerpt *excerpt;
  NfBooklet *booklet;
  double paper_width;
  double paper_height;
  GBytes *contents;
  GFile *file;
  gboolean one_of_several;
  GtkApplication *application; /* held, or NULL */
  guint clean_up_id;
} Export;

G_DEFINE_FINAL_TYPE (NfExporter, nf_exporter, G_TYPE_OBJECT)

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->excerpt, nf_excerpt_free);
  g_clear_pointer (&export->booklet, nf_booklet_free);
  g_clear_pointer (&export->contents, g_bytes_unref);
  g_clear_object (&export->file);
  g_free (export);
}

static void
export_in_thread (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;

  if (export->product != NULL)
    export->contents = nf_product_make_file (export->product, export->excerpt, cancellable, &error);
  else if (export->booklet != NULL)
    export->contents =
        nf_booklet_to_pdf (export->booklet, export->paper_width, export->paper_height, cancellable);
  if (export->contents != NULL && !g_cancellable_set_error_if_cancelled (cancellable, &error)
      && nf_save_bytes (export->file, export->contents, NULL, NULL, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
release_application (gpointer data)
{
  Export *export = data;

  export->clean_up_id = 0;
  if (export->application != NULL)
    g_application_release (G_APPLICATION (g_steal_pointer (&export->application)));
}

static void
stopped_cb (GCancellable *cancellable, Export *export)
{
  export->clean_up_id = g_timeout_add_once (CLEAN_UP_MS, release_application, export);
}

GtkWindow *
nf_exporter_get_front (NfExporter *self)
{
  return self->worksheets != NULL ? self->worksheets : self->window;
}

static void
report (NfExporter *self, const Export *export, const GError *error)
{
  g_autofree char *name = nf_file_display_name (export->file);
  g_autofree char *text =
      g_strdup_printf (export->one_of_several ? _ ("Exported one of several solutions to “%s”")
                                              : _ ("Exported “%s”"),
                       name);
  g_autofree char *loss =
      export->product != NULL ? nf_product_find_loss (export->product, export->excerpt) : NULL;

  if (error != NULL)
    {
      nf_dialog_show_error (nf_exporter_get_front (self), _ ("Could Not Export"), error->message);
      return;
    }
  nf_messages_show_toast (self->workspace->messages, text);
  if (loss != NULL)
    nf_messages_set_notice (self->workspace->messages, loss);
}

static void
exported_cb (GObject *source_object, GAsyncResult *result, gpointer data)
{
  NfExporter *self = data;
  G_GNUC_UNUSED g_autoptr (GtkWindow) held = self->window;
  Export *export = g_task_get_task_data (G_TASK (result));
  GCancellable *cancellable = g_task_get_cancellable (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  /* The window waits for an export, unless that was stopped. */
  if (!g_cancellable_is_cancelled (cancellable))
    {
      report (self, export, error);
      nf_activity_bar_end (self->activity_bar, cancellable, error != NULL);
    }
  g_clear_handle_id (&export->clean_up_id, g_source_remove);
  release_application (export);
}

static void
file_chosen_cb (gpointer data, GFile *file)
{
  NfExporter *self = data;
  Export *export = g_steal_pointer (&self->pending);

  if (file == NULL)
    {
      export_free (export);
      return;
    }

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, exported_cb, self);
  g_autofree char *name = nf_file_display_name (file);
  g_autofree char *text = g_strdup_printf (_ ("Exporting “%s”…"), name);

  /* The export holds the window, and so the exporter. */
  g_object_ref (self->window);
  export->file = g_object_ref (file);
  export->application = gtk_window_get_application (self->window);
  g_application_hold (G_APPLICATION (export->application));
  g_signal_connect (cancellable, "cancelled", G_CALLBACK (stopped_cb), export);
  nf_activity_bar_begin (self->activity_bar, cancellable, text);
  g_task_set_task_data (task, export, export_free);
  g_task_run_in_thread (task, export_in_thread);
}

static void
choose_file (NfExporter *self, const char *title, const char *name, Export export)
{
  g_clear_pointer (&self->pending, export_free);
  self->pending = g_memdup2 (&export, sizeof export);
  nf_choose_file_to_save (nf_exporter_get_front (self), title,
                          nf_document_get_origin (self->workspace->document)->file, name,
                          file_chosen_cb, self);
}

void
nf_exporter_export_bytes (NfExporter *self, const char *title, const char *name, GBytes *contents)
{
  choose_file (self, title, name, (Export){ .contents = g_bytes_ref (contents) });
}

void
nf_exporter_export_booklet (NfExporter *self, const char *name, NfBooklet *booklet)
{
  Export export = { .booklet = booklet };

  nf_page_setup_get_size (self->workspace->settings, &export.paper_width, &export.paper_height);
  choose_file (self, _ ("Save as PDF"), name, export);
}

gboolean
nf_exporter_can_make (NfExporter *self, const NfProduct *product)
{
  const NfVerdict *verdict = self->workspace->assessment->verdict;

  if (!product->needs_solution || verdict == NULL || verdict->samples->len > 0)
    return TRUE;
  nf_messages_show_toast (self->workspace->messages, _ ("This puzzle has no solution"));
  return FALSE;
}

void
nf_exporter_export (NfExporter *self, const NfProduct *product, NfExcerpt *excerpt)
{
  const NfVerdict *verdict = self->workspace->assessment->verdict;
  const gboolean several =
      product->needs_solution && verdict != NULL && verdict->kind == NF_VERDICT_MULTIPLE;
  g_autofree char *name = nf_origin_suggest_file_name (
      nf_document_get_origin (self->workspace->document), product->suffix);

  excerpt->palette = nf_current_palette ();
  nf_page_setup_get_size (self->workspace->settings, &excerpt->paper_width, &excerpt->paper_height);
  choose_file (self, _ (product->title), name,
               (Export){ .product = product, .excerpt = excerpt, .one_of_several = several });
}

static void
export_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfExporter *self = data;
  const NfProduct *product = nf_product_from_id (g_variant_get_string (parameter, NULL));

  if (product != NULL && nf_exporter_can_make (self, product))
    nf_exporter_export (self, product, nf_excerpt_new (self->workspace));
}

NfExporter *
nf_exporter_new (GtkWindow *window, NfWorkspace *workspace, NfActivityBar *activity_bar)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = export_activated, .parameter_type = "s" },
  };
  NfExporter *self = g_object_new (NF_TYPE_EXPORTER, NULL);

  self->window = window;
  self->workspace = workspace;
  self->activity_bar = activity_bar;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

static void
nf_exporter_dispose (GObject *object)
{
  NfExporter *self = NF_EXPORTER (object);

  g_clear_pointer (&self->pending, export_free);
  if (self->worksheets != NULL)
    gtk_window_destroy (self->worksheets);
  g_clear_weak_pointer (&self->worksheets);
  G_OBJECT_CLASS (nf_exporter_parent_class)->dispose (object);
}

static void
nf_exporter_class_init (NfExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_exporter_dispose;
}

static void
nf_exporter_init (NfExporter *self)
{
}
