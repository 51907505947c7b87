/* Drawings as image files. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum
{
  NF_IMAGE_PNG,
  NF_IMAGE_SVG,
} NfImageFormat;

typedef struct
{
  int width;
  int height;
  /* Covers the whole image, in units of which each is @scale pixels. */
  void (*draw) (cairo_t *cr, double scale, gconstpointer data);
  gconstpointer data;
} NfDrawing;

/* (transfer full): its pixels, as in a PNG file. */
cairo_surface_t *nf_drawing_render (const NfDrawing *drawing);
/* (transfer full): the same as a recording, for any thread to fill the pixels in. */
cairo_surface_t *nf_drawing_record (const NfDrawing *drawing);
/* (transfer full) */
GBytes *nf_image_file_new (const NfDrawing *drawing, NfImageFormat format);

/* A cairo_write_func_t that appends to the GByteArray @array. */
cairo_status_t nf_write_to_array (void *array, const unsigned char *data, unsigned int length);
