#include "picture/outline.h"

enum
{
  JPEG_MARKER = 0xff,
  JPEG_FIRST_RESTART = 0xd0,
  JPEG_START = 0xd8,
  JPEG_END = 0xd9,
};

static guint32
big_endian (const guint8 *bytes, int count)
{
  guint32 value = 0;

  for (int i = 0; i < count; i++)
    value = value << 8 | bytes[i];
  return value;
}

static guint32
little_endian (const guint8 *bytes, int count)
{
  guint32 value = 0;

  for (int i = count - 1; i >= 0; i--)
    value = value << 8 | bytes[i];
  return value;
}

static void
set_size (NfOutline *outline, guint32 width, guint32 height)
{
  outline->width = MIN (width, G_MAXINT);
  outline->height = MIN (height, G_MAXINT);
}

/* The three that are left out are tables and a reserved code. */
static gboolean
is_frame_code (guint8 code)
{
  return (code & 0xf0) == 0xc0 && code != 0xc4 && code != 0xc8 && code != 0xcc;
}

/* Segments are stepped over, since a thumbnail in one has a size and an end of its own. */
static void
add_jpeg_byte (NfOutline *outline, guint8 byte)
{
  const guint8 *segment = outline->segment;

  /* Before a marker lie the pixels, and its first byte may be repeated. */
  if (outline->segment_length == (byte == JPEG_MARKER ? 1 : 0))
    return;
  outline->segment[outline->segment_length++] = byte;
  if (outline->segment_length < 2)
    return;

  const guint8 code = segment[1];

  if (code <= 1 || (code >= JPEG_FIRST_RESTART && code <= JPEG_END))
    {
      outline->lacks_end = code != JPEG_END;
      outline->segment_length = 0;
    }
  else if (outline->segment_length == (is_frame_code (code) ? sizeof outline->segment : 4))
    {
      if (is_frame_code (code) && outline->width == 0)
        {
          set_size (outline, big_endian (segment + 7, 2), big_endian (segment + 5, 2));
          outline->is_progressive = (code & 3) == 2;
        }
      outline->skip =
          MAX (2 + big_endian (segment + 2, 2), outline->segment_length) - outline->segment_length;
      outline->segment_length = 0;
    }
}

static void
add_jpeg (NfOutline *outline, const guint8 *bytes, gsize count)
{
  for (gsize i = 0; i < count && outline->lacks_end; i++)
    if (outline->skip > 0)
      outline->skip--;
    else
      add_jpeg_byte (outline, bytes[i]);
}

/* The first chunk is a lossy picture, a lossless one, or the canvas of the extended format. */
static void
read_webp_size (NfOutline *outline)
{
  const guint8 *kind = outline->start + 12, *chunk = outline->start + 20;
  const guint32 sides = little_endian (chunk + 1, 4);

  if (memcmp (kind, "VP8 ", 4) == 0)
    set_size (outline, little_endian (chunk + 6, 2) & 0x3fff,
              little_endian (chunk + 8, 2) & 0x3fff);
  else if (memcmp (kind, "VP8L", 4) == 0)
    set_size (outline, 1 + (sides & 0x3fff), 1 + (sides >> 14 & 0x3fff));
  else if (memcmp (kind, "VP8X", 4) == 0)
    set_size (outline, 1 + little_endian (chunk + 4, 3), 1 + little_endian (chunk + 7, 3));
}

/* Its height is negative where the rows run downwards. The oldest header has shorter fields. */
static void
read_bmp_header (NfOutline *outline)
{
  const guint8 *start = outline->start;
  const guint32 height = little_endian (start + 22, 4);

  /* Some writers count two bytes of padding that they do not write. */
  outline->lacks_end = outline->length + 4 < little_endian (start + 2, 4);
  if (little_endian (start + 14, 4) > 12)
    set_size (outline, little_endian (start + 18, 4), MIN (height, -height));
}

void
nf_outline_add (NfOutline *outline, const guint8 *bytes, gsize count)
{
  const guint8 *start = outline->start;
  const gboolean is_first = outline->length == 0;

  if (outline->length < sizeof outline->start)
    memcpy (outline->start + outline->length, bytes,
            MIN (count, sizeof outline->start - outline->length));
  outline->length += count;

  if (start[0] == JPEG_MARKER && (outline->length < 2 || start[1] == JPEG_START))
    {
      outline->lacks_end |= is_first;
      add_jpeg (outline, bytes, count);
    }
  else if (memcmp (start, "RIFF", 4) == 0)
    {
      outline->lacks_end = outline->length < little_endian (start + 4, 4);
      if (outline->length >= sizeof outline->start)
        read_webp_size (outline);
    }
  else if (memcmp (start, "BM", 2) == 0 && outline->length >= sizeof outline->start)
    read_bmp_header (outline);
  else if (memcmp (start, "GIF", 3) == 0 && outline->length >= 10)
    set_size (outline, little_endian (start + 6, 2), little_endian (start + 8, 2));
  else if (memcmp (start + 12, "IHDR", 4) == 0 && outline->length >= 24)
    set_size (outline, big_endian (start + 16, 4), big_endian (start + 20, 4));
}
