/* A decoded picture as plain red, green and blue. */
#pragma once

#include "picture/picture.h"
#include "picture/pixbuf.h"

/* (transfer full): each pixel is the mean of @factor × @factor of @pixbuf's. What is transparent
 * becomes white, or black where what is drawn is light. A mirror image, as its EXIF orientation
 * names it, is undone. It is not turned, since the digits tell better which way is up. */
NfPicture *nf_picture_flatten (GdkPixbuf *pixbuf, int factor);
