/* What a picture's file says of itself, without being decoded: its size, and whether it is all
 * there. From gdk-pixbuf 2.44 a loader tells neither until it has decoded everything. */
#pragma once

#include <glib.h>

/* Start with one that is all zeros. */
typedef struct
{
  int width; /* 0 until the header has come */
  int height;
  gboolean lacks_end; /* so far. Only for JPEG, WebP and BMP: the other decoders notice. */
  gboolean is_progressive;

  /* Private. */
  guint64 length;
  guint8 start[30];
  guint8 segment[9]; /* of a JPEG: its marker, its length, and what may be a frame's size */
  guint segment_length;
  gsize skip;
} NfOutline;

/* Takes in the next @count bytes of a picture. It knows JPEG, PNG, WebP, GIF and BMP. */
void nf_outline_add (NfOutline *outline, const guint8 *bytes, gsize count);
