#include "render/image-file.h"

#include <cairo-svg.h>

enum
{
  PNG_SCALE = 2
};

cairo_status_t
nf_write_to_array (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
draw (const NfDrawing *drawing, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  drawing->draw (cr, scale, drawing->data);
  cairo_destroy (cr);
}

cairo_surface_t *
nf_drawing_render (const NfDrawing *drawing)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, drawing->width * PNG_SCALE, drawing->height * PNG_SCALE);

  draw (drawing, surface, PNG_SCALE);
  cairo_surface_flush (surface);
  return surface;
}

cairo_surface_t *
nf_drawing_record (const NfDrawing *drawing)
{
  const cairo_rectangle_t pixels = { 0, 0, drawing->width * PNG_SCALE,
                                     drawing->height * PNG_SCALE };
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &pixels);

  draw (drawing, surface, PNG_SCALE);
  return surface;
}

GBytes *
nf_image_file_new (const NfDrawing *drawing, NfImageFormat format)
{
  GByteArray *file = g_byte_array_new ();
  cairo_surface_t *surface;

  if (format == NF_IMAGE_PNG)
    {
      surface = nf_drawing_render (drawing);
      cairo_surface_write_to_png_stream (surface, nf_write_to_array, file);
    }
  else
    {
      surface = cairo_svg_surface_create_for_stream (nf_write_to_array, file, drawing->width,
                                                     drawing->height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
      draw (drawing, surface, 1);
      cairo_surface_finish (surface);
    }
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (file);
}
