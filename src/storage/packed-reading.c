#include "storage/packed-reading.h"

enum
{
  /* The rest of a colour's bits are mostly grain, which does not compress. */
  KEPT_BITS = 0xfc
};

struct NfPackedReading
{
  NfPictureReading reading; /* without its picture */
  int side;
  gsize size;
  guint8 bytes[];
};

static gsize
count_bytes (const NfPicture *picture)
{
  return (gsize) picture->width * picture->height * NF_CHANNELS;
}

/* Takes @converter. Returns how much of @room it used. */
static gsize
convert (gpointer converter, const guint8 *from, gsize size, guint8 *to, gsize room)
{
  gsize taken = 0, written = 0;

  g_converter_convert (converter, from, size, to, room, G_CONVERTER_INPUT_AT_END, &taken, &written,
                       NULL);
  g_object_unref (converter);
  return written;
}

NfPackedReading *
nf_packed_reading_new (const NfPictureReading *reading)
{
  const gsize size = count_bytes (reading->straight), room = 2 * size;
  g_autofree guint8 *coarse = g_malloc (size);
  NfPackedReading *packed = g_malloc (sizeof *packed + room);

  for (gsize i = 0; i < size; i++)
    coarse[i] = reading->straight->pixels[i] | (guint8) ~KEPT_BITS;
  packed->reading = *reading;
  packed->reading.straight = NULL;
  packed->side = reading->straight->width;
  packed->size = convert (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW, 1), coarse, size,
                          packed->bytes, room);
  return g_realloc (packed, sizeof *packed + packed->size);
}

NfPictureReading *
nf_packed_reading_unpack (const NfPackedReading *packed)
{
  NfPictureReading *reading = g_memdup2 (&packed->reading, sizeof *reading);

  reading->straight = nf_picture_new (packed->side, packed->side);
  convert (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_RAW), packed->bytes, packed->size,
           reading->straight->pixels, count_bytes (reading->straight));
  return reading;
}
