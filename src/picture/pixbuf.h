/* gdk-pixbuf, bound when the first picture comes. Linked in, it and its codecs would slow the start
 * of every command on text. */
#pragma once

#include "picture/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define NF_PIXBUF_FUNCTIONS(X)                                                                     \
  X (error_quark)                                                                                  \
  X (get_height)                                                                                   \
  X (get_n_channels)                                                                               \
  X (get_option)                                                                                   \
  X (get_rowstride)                                                                                \
  X (get_width)                                                                                    \
  X (loader_close)                                                                                 \
  X (loader_get_pixbuf)                                                                            \
  X (loader_new_with_mime_type)                                                                    \
  X (loader_set_size)                                                                              \
  X (loader_write)                                                                                 \
  X (read_pixels)

typedef struct
{
#define NF_DECLARE(name) __typeof__ (gdk_pixbuf_##name) *(name);
  NF_PIXBUF_FUNCTIONS (NF_DECLARE)
#undef NF_DECLARE
} NfPixbufLibrary;

/* (nullable): NULL where it is not installed. */
const NfPixbufLibrary *nf_pixbuf_library (void);

/* (transfer full): each pixel is the mean of @factor × @factor of @pixbuf's. What is transparent
 * becomes white, or black where what is drawn is light. A mirror image, as its EXIF orientation
 * names it, is undone. It is not turned, since the digits tell better which way is up. */
NfPicture *nf_picture_flatten (GdkPixbuf *pixbuf, int factor);
