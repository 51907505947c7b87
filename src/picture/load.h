/* Decodes any picture that gdk-pixbuf can, and scales it down to a few megapixels. */
#pragma once

#include "picture/picture.h"

#include <gio/gio.h>

enum
{
  NF_MAX_MEGAPIXELS = 120,
  /* Where the decoder needs several times the memory: GIF, TIFF and progressive JPEG. */
  NF_MAX_COSTLY_MEGAPIXELS = 40,
};

/* As read(2). */
typedef gssize (*NfPictureReadFunc) (gpointer input, void *buffer, gsize size, GError **error);

/* Whether the file that starts with @head is a picture, even of a kind that has no loader.
 * @content_type (nullable) is what GIO makes of it, unless it is plainly text. */
gboolean nf_is_picture (const GString *head, const char *content_type);

/* Blocks. (transfer full) (nullable): the picture that starts with @head and goes on in what @read
 * gives. */
NfPicture *nf_picture_load (const GString *head, NfPictureReadFunc read, gpointer input,
                            GError **error);
