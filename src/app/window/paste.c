#include "app/window/paste.h"

#include "app/model/base/job.h"
#include "app/model/base/signals.h"

#include <glib/gi18n.h>

struct _NfPaste
{
  GObject parent_instance;
  GtkWindow *window;
  NfWorkspace *workspace;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (NfPaste, nf_paste, G_TYPE_OBJECT)

static guint received_signal;

/* Takes @loader. */
static void
receive (NfPaste *self, NfLoader *loader)
{
  g_signal_emit (self, received_signal, 0, loader);
  g_object_unref (loader);
}

static gboolean
receive_files (NfPaste *self, const GSList *files)
{
  if (files == NULL)
    return FALSE;

  receive (self, nf_loader_new_for_file (files->data));
  for (GSList *more = files->next; more != NULL; more = more->next)
    g_application_open (G_APPLICATION (gtk_window_get_application (self->window)),
                        (GFile *[]){ more->data }, 1, "");
  return TRUE;
}

static gboolean
receive_value (NfPaste *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    return receive_files (self, g_value_get_boxed (value));

  if (G_VALUE_HOLDS_STRING (value))
    {
      const char *text = g_value_get_string (value);

      receive (self, nf_loader_new_for_text (text != NULL ? text : "", _ ("Pasted Puzzle")));
      return TRUE;
    }

  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_bytes (g_value_get_boxed (value));

  receive (self, nf_loader_new_for_paste (stream, _ ("Pasted Picture")));
  return TRUE;
}

static void
value_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  NfPaste *self = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  /* Cancelled means that the window is gone, or that a later paste has taken over. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      && (value == NULL || !receive_value (self, value)))
    nf_messages_show_toast (self->workspace->messages, _ ("There is no text or picture to paste"));
}

static void
picture_copied_cb (GObject *copy, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (copy), result, &error) < 0)
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }
  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer),
                      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (copy)));
  gdk_content_deserializer_return_success (deserializer);
}

/* A picture is taken as the bytes of its file, so that it is measured before it is decoded, and off
 * the UI thread. */
static void
copy_picture (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) copy = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (
      copy, gdk_content_deserializer_get_input_stream (deserializer),
      G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, G_PRIORITY_DEFAULT,
      gdk_content_deserializer_get_cancellable (deserializer), picture_copied_cb, deserializer);
}

/* A spreadsheet offers its cells as text and as a picture, and then the text is meant. A browser
 * offers a picture with its link, which is never fetched. */
static GType
choose_type (GdkContentFormats *formats)
{
  const gboolean has_links = gdk_content_formats_contain_mime_type (formats, "text/uri-list")
                             || gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);

  if (gdk_content_formats_contain_gtype (formats, G_TYPE_BYTES)
      && (has_links || !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)))
    return G_TYPE_BYTES;
  return has_links ? GDK_TYPE_FILE_LIST : G_TYPE_STRING;
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  NfPaste *self = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  const GType type = choose_type (gdk_clipboard_get_formats (clipboard));

  nf_job_cancel (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, self->cancellable,
                                  value_read_cb, self);
}

static gboolean
accept_cb (GtkDropTarget *target, GdkDrop *drop, gpointer unused)
{
  GType type = choose_type (gdk_drop_get_formats (drop));

  gtk_drop_target_set_gtypes (target, &type, 1);
  return (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0
         && gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), type);
}

void
nf_paste_accept_drops (NfPaste *self, GtkWidget *widget)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_signal_connect (drop, "accept", G_CALLBACK (accept_cb), NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (receive_value), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drop));
}

NfPaste *
nf_paste_new (GtkWindow *window, NfWorkspace *workspace)
{
  static const GActionEntry entries[] = { { .name = "paste", .activate = paste } };
  NfPaste *self = g_object_new (NF_TYPE_PASTE, NULL);

  self->window = window;
  self->workspace = workspace;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  return self;
}

static void
nf_paste_dispose (GObject *object)
{
  nf_job_cancel (&NF_PASTE (object)->cancellable);
  G_OBJECT_CLASS (nf_paste_parent_class)->dispose (object);
}

static void
nf_paste_class_init (NfPasteClass *klass)
{
  static const char *const picture_types[] = { "image/png", "image/jpeg", "image/webp",
                                               "image/gif", "image/bmp",  "image/tiff" };

  for (gsize i = 0; i < G_N_ELEMENTS (picture_types); i++)
    gdk_content_register_deserializer (picture_types[i], G_TYPE_BYTES, copy_picture, NULL, NULL);
  G_OBJECT_CLASS (klass)->dispose = nf_paste_dispose;
  received_signal = nf_signal_new_with (klass, "received", NF_TYPE_LOADER);
}

static void
nf_paste_init (NfPaste *self)
{
}
