#include "picture/pixbuf.h"

#include <gmodule.h>

enum
{
  ALPHA = NF_CHANNELS
};

typedef struct
{
  const guint8 *pixels;
  int width;
  int height;
  int channels;
  gsize stride;
} DecodedPixels;

static gpointer
bind_library (gpointer unused)
{
  static NfPixbufLibrary library;
  GModule *module = g_module_open ("libgdk_pixbuf-2.0.so.0", G_MODULE_BIND_LAZY);
  gboolean is_bound = module != NULL;

#define BIND(name)                                                                                 \
  is_bound = is_bound && g_module_symbol (module, "gdk_pixbuf_" #name, (gpointer *) &library.name);
  NF_PIXBUF_FUNCTIONS (BIND)
#undef BIND
  return is_bound ? &library : NULL;
}

const NfPixbufLibrary *
nf_pixbuf_library (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, bind_library, NULL);
}

static int
choose_backdrop (const DecodedPixels *from, int step)
{
  gint64 lightness = 0;

  for (int y = 0; y < from->height; y += step)
    for (int x = 0; x < from->width; x += step)
      {
        const guint8 *pixel = from->pixels + y * from->stride + x * from->channels;

        lightness += (nf_pixel_grey (pixel) - 160) * pixel[ALPHA];
      }
  return lightness > 0 ? 0 : 255;
}

static void
add_row (const DecodedPixels *from, int y, int backdrop, guint32 *restrict sums)
{
  const guint8 *row = from->pixels + y * from->stride;
  const int width = from->width;

  if (from->channels == NF_CHANNELS)
    for (int i = 0; i < width * NF_CHANNELS; i++)
      sums[i] += row[i];
  else
    for (int x = 0; x < width; x++, row += NF_CHANNELS + 1)
      for (int c = 0; c < NF_CHANNELS; c++)
        *sums++ += (row[c] * row[ALPHA] + backdrop * (255 - row[ALPHA])) / 255;
}

NfPicture *
nf_picture_flatten (GdkPixbuf *pixbuf, int factor)
{
  const NfPixbufLibrary *library = nf_pixbuf_library ();
  const DecodedPixels from = { library->read_pixels (pixbuf), library->get_width (pixbuf),
                               library->get_height (pixbuf), library->get_n_channels (pixbuf),
                               library->get_rowstride (pixbuf) };
  const int backdrop = from.channels > NF_CHANNELS ? choose_backdrop (&from, factor) : 0;
  const int across = MIN (factor, from.width), down = MIN (factor, from.height);
  const float share = 1.0f / (across * down);
  NfPicture *picture = nf_picture_new (from.width / across, from.height / down);
  guint32 *sums = g_new (guint32, from.width * NF_CHANNELS);
  const char *orientation = library->get_option (pixbuf, "orientation");
  const gboolean is_mirrored = orientation != NULL && strpbrk (orientation, "2457") != NULL;
  const gboolean is_copy = across == 1 && !is_mirrored;
  guint8 *to = picture->pixels;

  for (int y = 0; y < picture->height; y++)
    {
      memset (sums, 0, sizeof *sums * from.width * NF_CHANNELS);
      for (int i = 0; i < down; i++)
        add_row (&from, y * down + i, backdrop, sums);
      for (int i = 0; is_copy && i < from.width * NF_CHANNELS; i++)
        *to++ = (int) sums[i] * share;
      for (int x = 0; !is_copy && x < picture->width; x++)
        for (int c = 0; c < NF_CHANNELS; c++)
          {
            const int left = (is_mirrored ? picture->width - 1 - x : x) * across;
            int sum = 0;

            for (int i = 0; i < across; i++)
              sum += sums[(left + i) * NF_CHANNELS + c];
            *to++ = sum * share;
          }
    }
  g_free (sums);
  return picture;
}
