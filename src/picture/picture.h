/* A picture in memory, and what can go wrong in reading one. */
#pragma once

#include <glib.h>

#define NF_PICTURE_ERROR (nf_picture_error_quark ())

/* The messages are translated, and do not name the file. */
typedef enum
{
  NF_PICTURE_ERROR_DAMAGED,
  NF_PICTURE_ERROR_NO_LOADER,
  NF_PICTURE_ERROR_TOO_LARGE,
  NF_PICTURE_ERROR_NO_ROOM, /* in memory or on disk */
  NF_PICTURE_ERROR_LOCKED,
  NF_PICTURE_ERROR_NO_GRID,
  NF_PICTURE_ERROR_CORNERS,
} NfPictureError;

enum
{
  NF_CHANNELS = 3
};

/* Once it is shared, nobody writes to it, so any thread may read it. */
typedef struct
{
  int width;
  int height;
  guint8 *pixels; /* red, green and blue, in rows without padding */
} NfPicture;

/* A pixel covers the unit square to the right of and below its coordinates. */
typedef struct
{
  double x;
  double y;
} NfPicturePoint;

GQuark nf_picture_error_quark (void);

/* The caller fills in the pixels. */
NfPicture *nf_picture_new (int width, int height);
NfPicture *nf_picture_ref (NfPicture *picture);
void nf_picture_unref (NfPicture *picture);

/* (transfer full): the pixels, uncopied. */
GBytes *nf_picture_get_bytes (NfPicture *picture);

static inline guint8 *
nf_picture_pixel (const NfPicture *picture, int x, int y)
{
  return picture->pixels + ((gsize) y * picture->width + x) * NF_CHANNELS;
}

static inline gboolean
nf_picture_contains (const NfPicture *picture, NfPicturePoint point)
{
  return point.x > 0 && point.x < picture->width && point.y > 0 && point.y < picture->height;
}

static inline int
nf_pixel_grey (const guint8 *pixel)
{
  return (5 * pixel[0] + 9 * pixel[1] + 2 * pixel[2]) / 16;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPicture, nf_picture_unref)
