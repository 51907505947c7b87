#include "app/widgets/picture-sharing.h"

#include <glib/gi18n.h>

void
nf_view_copy_picture (NfView *view, const NfDrawing *drawing)
{
  cairo_surface_t *image = nf_drawing_render (drawing);
  const int height = cairo_image_surface_get_height (image);
  const gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * height);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  cairo_surface_destroy (image);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (view)), texture);
  nf_messages_show_toast (nf_view_get_workspace (view)->messages, _ ("Picture copied"));
}

void
nf_view_share_picture (NfView *view, const NfDrawing *drawing, GVariant *format, const char *title,
                       const char *suffix)
{
  if (format == NULL)
    {
      nf_view_copy_picture (view, drawing);
      return;
    }

  const gboolean is_svg = g_str_equal (g_variant_get_string (format, NULL), "svg");
  g_autoptr (GBytes) file = nf_image_file_new (drawing, is_svg ? NF_IMAGE_SVG : NF_IMAGE_PNG);
  g_autofree char *ending = g_strconcat (suffix, is_svg ? ".svg" : ".png", NULL);

  gtk_widget_activate_action (GTK_WIDGET (view), "file.export", "(ss@ay)", title, ending,
                              g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, file, TRUE));
}
