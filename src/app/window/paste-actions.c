#include "app/window/action-groups.h"

#include <glib/gi18n.h>

static gboolean
receive_files (NfOpener *opener, const GSList *files)
{
  if (files == NULL)
    return FALSE;

  nf_opener_load (opener, nf_loader_new_for_file (files->data));
  for (GSList *more = files->next; more != NULL; more = more->next)
    g_application_open (g_application_get_default (), (GFile *[]){ more->data }, 1, "");
  return TRUE;
}

static gboolean
receive_value (NfOpener *opener, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    return receive_files (opener, g_value_get_boxed (value));

  if (G_VALUE_HOLDS_STRING (value))
    {
      const char *text = g_value_get_string (value);

      nf_opener_load (opener,
                      nf_loader_new_for_text (text != NULL ? text : "", _ ("Pasted Puzzle")));
      return TRUE;
    }

  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_bytes (g_value_get_boxed (value));

  nf_opener_load (opener, nf_loader_new_for_paste (stream, _ ("Pasted Picture")));
  return TRUE;
}

static void
value_read_cb (GObject *clipboard, GAsyncResult *result, gpointer opener)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  /* Cancelled means that the window is gone, or that another puzzle has taken over. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || (value != NULL && receive_value (opener, value)))
    return;
  nf_opener_cancel (opener);
  nf_messages_show_toast (NF_OPENER (opener)->workspace->messages,
                          _ ("There is no text or picture to paste"));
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
paste (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (NF_OPENER (opener)->window));
  g_autoptr (GCancellable) reading = g_cancellable_new ();

  nf_opener_await (opener, reading, NULL);
  gdk_clipboard_read_value_async (clipboard, choose_type (gdk_clipboard_get_formats (clipboard)),
                                  G_PRIORITY_DEFAULT, reading, value_read_cb, opener);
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
nf_paste_actions_add (GActionMap *map, NfOpener *opener, GtkWidget *target)
{
  static const GActionEntry entries[] = { { .name = "paste", .activate = paste } };
  static const char *const picture_types[] = { "image/png", "image/jpeg", "image/webp",
                                               "image/gif", "image/bmp",  "image/tiff" };
  static gboolean registered;
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  for (gsize i = 0; i < G_N_ELEMENTS (picture_types) && !registered; i++)
    gdk_content_register_deserializer (picture_types[i], G_TYPE_BYTES, copy_picture, NULL, NULL);
  registered = TRUE;
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), opener);
  g_signal_connect (drop, "accept", G_CALLBACK (accept_cb), NULL);
  nf_observe (drop, "drop", receive_value, opener);
  gtk_widget_add_controller (target, GTK_EVENT_CONTROLLER (drop));
}
