#include "app/model/document/loader.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  FIRST_POLL_MS = 10,
  POLL_MS = 100
};

static gpointer
get_item (GListModel *model, guint position)
{
  return position < NF_LOADER (model)->rows ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static guint
get_n_items (GListModel *model)
{
  return NF_LOADER (model)->rows;
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item = get_item;
  iface->get_n_items = get_n_items;
  iface->get_item_type = get_item_type;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (NfLoader, nf_loader, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint ready_signal;
static guint failed_signal;
static guint changed_signal;

/* It reads from one of the last three. */
typedef struct
{
  NfCollection *collection;
  GFile *file;
  GPtrArray *files;
  GInputStream *stream;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_clear_pointer (&load->files, g_ptr_array_unref);
  nf_collection_unref (load->collection);
  g_clear_object (&load->file);
  g_clear_object (&load->stream);
  g_free (load);
}

static void
load_files (const Load *load, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < load->files->len; i++)
    {
      g_autofree char *name = nf_file_display_name (load->files->pdata[i]);

      nf_collection_add_file (load->collection, load->files->pdata[i], name, cancellable);
    }
  if (nf_collection_get_status (load->collection).records == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("None of those puzzles can be read."));
}

static gpointer
load_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Load *load = data;

  if (load->files != NULL)
    load_files (load, cancellable, error);
  else if (load->file != NULL)
    nf_collection_load_file (load->collection, load->file, cancellable, error);
  else
    nf_collection_load_stream (load->collection, load->stream, cancellable, error);

  /* A picture without a grid is still of use, since the user can place one. */
  if (nf_collection_get_picture (load->collection) != NULL)
    g_clear_error (error);
  return data;
}

static void
emit_changed (NfLoader *self)
{
  const guint before = self->rows;

  self->rows = nf_collection_get_status (self->collection).records;
  if (self->rows > before)
    g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->rows - before);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean poll_cb (gpointer data);

static void
become_ready (NfLoader *self)
{
  self->ready = TRUE;
  g_clear_handle_id (&self->poll_id, g_source_remove);
  if (self->job != NULL)
    self->poll_id = g_timeout_add (POLL_MS, poll_cb, self);
  g_signal_emit (self, ready_signal, 0);
}

static gboolean
poll_cb (gpointer data)
{
  g_autoptr (NfLoader) self = g_object_ref (data);
  const NfCollectionStatus status = nf_collection_get_status (self->collection);

  /* A lone puzzle waits for the end of its file, which decides whether it can be saved over. */
  if (!self->ready && nf_loader_is_collection (self) && status.first_with_clues >= 0)
    become_ready (self);
  emit_changed (self);
  return G_SOURCE_CONTINUE;
}

static void
loaded_cb (gpointer owner, gpointer data, const GError *error)
{
  NfLoader *self = owner;
  const NfCollectionStatus status = nf_collection_get_status (self->collection);

  g_clear_handle_id (&self->poll_id, g_source_remove);
  if (!self->ready && (error == NULL || (status.records > 1 && status.first_with_clues >= 0)))
    become_ready (self);
  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error);
  emit_changed (self);
}

/* Takes @name, and what @load reads from. */
static NfLoader *
start (char *name, Load load)
{
  static const NfJob job = { load_in_thread, loaded_cb, load_free, NULL };
  NfLoader *self = g_object_new (NF_TYPE_LOADER, NULL);

  self->name = name;
  g_set_object (&self->file, load.file);
  self->is_of_several_files = load.files != NULL;
  self->poll_id = g_timeout_add (FIRST_POLL_MS, poll_cb, self);
  load.collection = nf_collection_ref (self->collection);
  nf_job_start (&job, self, g_memdup2 (&load, sizeof load), &self->job);
  return self;
}

char *
nf_file_display_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  return basename != NULL ? g_filename_display_name (basename) : g_file_get_uri (file);
}

NfLoader *
nf_loader_new_for_file (GFile *file)
{
  /* GVfs would fetch these. Shares have schemes of their own, and open only once mounted. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    {
      g_autofree char *link = g_file_get_uri (file);

      return nf_loader_new_for_text (link, _ ("Pasted Puzzle"));
    }

  return start (nf_file_display_name (file), (Load){ .file = g_object_ref (file) });
}

NfLoader *
nf_loader_new_for_files (GListModel *files)
{
  const guint count = g_list_model_get_n_items (files);
  const Load load = { .files = g_ptr_array_new_with_free_func (g_object_unref) };

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (load.files, g_list_model_get_item (files, i));
  return start (g_strdup_printf (ngettext ("%u File", "%u Files", count), count), load);
}

NfLoader *
nf_loader_new_for_stream (GInputStream *stream, const char *name)
{
  return start (g_strdup (name), (Load){ .stream = g_object_ref (stream) });
}

NfLoader *
nf_loader_new_for_paste (GInputStream *stream, const char *name)
{
  NfLoader *self = nf_loader_new_for_stream (stream, name);

  self->is_paste = TRUE;
  return self;
}

NfLoader *
nf_loader_new_for_text (const char *text, const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return nf_loader_new_for_paste (stream, name);
}

void
nf_loader_cancel (NfLoader *self)
{
  if (self->job == NULL)
    return;
  nf_job_cancel (&self->job);
  self->was_cancelled = TRUE;
  g_clear_handle_id (&self->poll_id, g_source_remove);
  emit_changed (self);
}

gboolean
nf_loader_is_loading (NfLoader *self)
{
  return self->job != NULL;
}

gboolean
nf_loader_is_collection (NfLoader *self)
{
  const NfCollectionStatus status = nf_collection_get_status (self->collection);

  return status.records > 1 || (status.records == 1 && status.pages > 1 && self->job != NULL);
}

guint
nf_loader_get_first_index (NfLoader *self)
{
  const NfCollectionStatus status = nf_collection_get_status (self->collection);

  if (status.first_with_clues >= 0)
    return status.first_with_clues;
  for (guint index = 0; index < status.records; index++)
    {
      g_auto (NfEntry) entry = { 0 };

      nf_collection_get_entry (self->collection, index, &entry);
      if (entry.problem == NULL)
        return index;
    }
  return 0;
}

NfPicture *
nf_loader_get_picture (NfLoader *self)
{
  return nf_collection_get_picture (self->collection);
}

static void
nf_loader_finalize (GObject *object)
{
  NfLoader *self = NF_LOADER (object);

  g_clear_handle_id (&self->poll_id, g_source_remove);
  nf_collection_unref (self->collection);
  g_clear_object (&self->file);
  g_free (self->name);
  G_OBJECT_CLASS (nf_loader_parent_class)->finalize (object);
}

static void
nf_loader_class_init (NfLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_loader_finalize;

  ready_signal = nf_signal_new (klass, "ready");
  changed_signal = nf_signal_new (klass, "changed");
  failed_signal = nf_signal_new_with (klass, "failed", G_TYPE_ERROR);
}

static void
nf_loader_init (NfLoader *self)
{
  self->collection = nf_collection_new ();
}
