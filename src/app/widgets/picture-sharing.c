#include "app/widgets/picture-sharing.h"

#include "app/model/base/job.h"

#include <glib/gi18n.h>

/* Filling in the pixels, and compressing them, take far longer than recording the strokes. */
typedef struct
{
  cairo_surface_t *recording;
  const char *title; /* NULL for the clipboard */
  const char *suffix;
  GdkTexture *texture;
  GBytes *png;
} Sharing;

static void
sharing_free (gpointer data)
{
  Sharing *sharing = data;

  cairo_surface_destroy (sharing->recording);
  g_clear_object (&sharing->texture);
  g_clear_pointer (&sharing->png, g_bytes_unref);
  g_free (sharing);
}

static gpointer
render_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  Sharing *sharing = data;
  cairo_surface_t *image = cairo_surface_map_to_image (sharing->recording, NULL);
  const int height = cairo_image_surface_get_height (image);
  const gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * height);

  sharing->texture = gdk_memory_texture_new (cairo_image_surface_get_width (image), height,
                                             GDK_MEMORY_DEFAULT, pixels, stride);
  cairo_surface_unmap_image (sharing->recording, image);
  if (sharing->title != NULL)
    sharing->png = gdk_texture_save_to_png_bytes (sharing->texture);
  return data;
}

static void export(gpointer view, GBytes *file, const char *title, const char *suffix,
                   const char *extension)
{
  g_autofree char *ending = g_strconcat (suffix, extension, NULL);

  gtk_widget_activate_action (view, "file.export", "(ss@ay)", title, ending,
                              g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, file, TRUE));
}

static void
rendered_cb (gpointer view, gpointer data, const GError *error)
{
  const Sharing *sharing = data;

  if (sharing->png != NULL)
    export(view, sharing->png, sharing->title, sharing->suffix, ".png");
  else
    {
      gdk_clipboard_set_texture (gtk_widget_get_clipboard (view), sharing->texture);
      nf_messages_show_toast (nf_view_get_workspace (view)->messages, _ ("Picture copied"));
    }
}

void
nf_view_share_picture (NfView *view, const NfDrawing *drawing, GVariant *format, const char *title,
                       const char *suffix)
{
  static const NfJob job = { render_in_thread, rendered_cb, sharing_free, NULL };

  if (format != NULL && g_str_equal (g_variant_get_string (format, NULL), "svg"))
    {
      g_autoptr (GBytes) file = nf_image_file_new (drawing, NF_IMAGE_SVG);

      export(view, file, title, suffix, ".svg");
      return;
    }

  const Sharing sharing = { .recording = nf_drawing_record (drawing),
                            .title = format != NULL ? title : NULL,
                            .suffix = suffix };

  nf_job_start (&job, view, g_memdup2 (&sharing, sizeof sharing), nf_view_get_job_slot (view));
}
