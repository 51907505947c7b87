#include "picture/load.h"

#include "picture/flatten.h"
#include "picture/outline.h"

#include <glib/gi18n.h>

enum
{
  CHUNK_BYTES = 32 * 1024,
  KEPT_PIXELS = 4200 * 1000,
};

typedef struct
{
  const char *content_type;
  const char *name;
  const char *package; /* of its loader, in Debian */
  gboolean scales;     /* as it decodes, for less than the whole would cost */
} PictureKind;

/* Not image/ as a whole: a title such as “BMW” or “P1” would pass for a picture. */
static const PictureKind kinds[] = {
  { "image/jpeg", "JPEG", "libgdk-pixbuf-2.0-0", TRUE },
  { "image/png", "PNG", "libgdk-pixbuf-2.0-0", FALSE },
  { "image/gif", "GIF", "libgdk-pixbuf-2.0-0", FALSE },
  { "image/webp", "WebP", "webp-pixbuf-loader", TRUE },
};

typedef struct
{
  const PictureKind *kind;
  int width; /* as the header states them */
  int height;
  int rows; /* that the loader has reported */
  NfOutline outline;
} Decoding;

static const PictureKind *
find_kind (const char *content_type)
{
  for (gsize i = 0; content_type != NULL && i < G_N_ELEMENTS (kinds); i++)
    if (g_content_type_is_a (content_type, kinds[i].content_type))
      return &kinds[i];
  return NULL;
}

gboolean
nf_is_picture_type (const char *content_type)
{
  return find_kind (content_type) != NULL;
}

static gboolean
is_too_large (const Decoding *decoding)
{
  return (gint64) decoding->width * decoding->height > (gint64) NF_MAX_MEGAPIXELS * 1000 * 1000;
}

/* A power of two, which is what JPEG's decoder can do. */
static int
choose_factor (int width, int height)
{
  int factor = 1;

  while ((gint64) width * height > (gint64) KEPT_PIXELS * factor * factor)
    factor *= 2;
  return factor;
}

/* The loader has the last word on the size, and one of 0 asks it to stop. */
static void
note_size (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  const int factor = choose_factor (width, height);

  decoding->width = width;
  decoding->height = height;
  if (is_too_large (decoding))
    nf_pixbuf_library ()->loader_set_size (loader, 0, 0);
  else if (decoding->kind->scales)
    nf_pixbuf_library ()->loader_set_size (loader, (width + factor - 1) / factor,
                                           (height + factor - 1) / factor);
}

static void
note_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows = MAX (decoding->rows, y + height);
}

/* Returns whether the loader is still open. It is never given a header that is too large, since
 * glycin cannot be stopped from decoding what it has. */
static gboolean
feed (GdkPixbufLoader *loader, const void *bytes, gsize count, Decoding *decoding, GError **error)
{
  nf_outline_add (&decoding->outline, bytes, count);
  decoding->width = decoding->outline.width;
  decoding->height = decoding->outline.height;
  return is_too_large (decoding)
         || nf_pixbuf_library ()->loader_write (loader, bytes, count, error);
}

/* Loaders fill in what a file lacks, without a word. The rows of one that decodes as it reads are
 * the better witness: a JPEG that lacks only its end mark holds back a few. WebP's reports none. */
static gboolean
is_cut_short (GdkPixbufLoader *loader, const GString *head, const Decoding *decoding)
{
  const GdkPixbuf *pixbuf = nf_pixbuf_library ()->loader_get_pixbuf (loader);

  if (pixbuf == NULL || (head->len >= 4 && memcmp (head->str, "RIFF", 4) == 0))
    return decoding->outline.lacks_end;
  return decoding->rows + 32 < nf_pixbuf_library ()->get_height (pixbuf);
}

static void
blame_system (const GError *cause, GError **error)
{
  g_autofree char *line = g_strndup (cause->message, strcspn (cause->message, "\n"));

  g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_LOADER,
               _ ("the picture loader does not work: %s"), line);
}

/* Only glycin fails at this, as when it has no loaders or its sandbox cannot start. */
static gboolean
decode_one_pixel (GError **error)
{
  static const guchar png[] = "\x89PNG\r\n\x1a\n"
                              "\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3a\x7e\x9b\x55"
                              "\0\0\0\nIDAT\x78\x9c\x63\x60\0\0\0\2\0\1\x48\xaf\xa4\x71"
                              "\0\0\0\0IEND\xae\x42\x60\x82";
  const NfPixbufLibrary *library = nf_pixbuf_library ();
  g_autoptr (GdkPixbufLoader) loader = library->loader_new_with_mime_type ("image/png", NULL);

  return loader == NULL
         || (library->loader_write (loader, png, sizeof png - 1, error)
             && library->loader_close (loader, error));
}

/* glycin calls any picture corrupt when the fault is its own, so it is tried on a sound one. */
static void
explain_failure (const GError *failure, GError **error)
{
  g_autoptr (GError) trial = NULL;

  if (failure != NULL && failure->domain == G_IO_ERROR)
    blame_system (failure, error);
  else if (failure == NULL || decode_one_pixel (&trial) || trial == NULL)
    g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_DAMAGED,
                         _ ("this picture is damaged or incomplete"));
  else
    blame_system (trial, error);
}

static GdkPixbufLoader *
open_loader (const PictureKind *kind, GError **error)
{
  const NfPixbufLibrary *library = nf_pixbuf_library ();
  g_autoptr (GError) failure = NULL;
  GdkPixbufLoader *loader = NULL;

  if (kind == NULL)
    {
      g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_DAMAGED,
                           _ ("this is not a JPEG, PNG, WebP or GIF picture"));
      return NULL;
    }
  if (library != NULL)
    loader = library->loader_new_with_mime_type (kind->content_type, &failure);
  if (failure != NULL && failure->domain != library->error_quark ())
    blame_system (failure, error);
  else if (loader == NULL)
    g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_LOADER,
                 _ ("the loader for %s pictures is missing; install the package %s"), kind->name,
                 kind->package);
  return loader;
}

NfPicture *
nf_picture_load (const GString *head, gssize (*read) (gpointer, void *, gsize, GError **),
                 gpointer input, GError **error)
{
  g_autofree char *type = g_content_type_guess (NULL, (const guchar *) head->str, head->len, NULL);
  Decoding decoding = { .kind = find_kind (type) };
  g_autoptr (GdkPixbufLoader) loader = open_loader (decoding.kind, error);

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (note_size), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (note_rows), &decoding);

  const NfPixbufLibrary *library = nf_pixbuf_library ();
  g_autoptr (GError) failure = NULL;
  gboolean is_open = feed (loader, head->str, head->len, &decoding, &failure);
  guchar chunk[CHUNK_BYTES];
  gssize count = 0;

  while (is_open && !is_too_large (&decoding)
         && (count = read (input, chunk, sizeof chunk, error)) > 0)
    is_open = feed (loader, chunk, count, &decoding, &failure);

  const gboolean is_short = is_cut_short (loader, head, &decoding);
  const GdkPixbuf *pixbuf = is_open && library->loader_close (loader, &failure)
                                ? library->loader_get_pixbuf (loader)
                                : NULL;

  if (count < 0)
    return NULL;
  if (is_too_large (&decoding))
    g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_TOO_LARGE,
                 _ ("this picture has %d × %d pixels, and the limit is %d megapixels; crop it or "
                    "scale it down"),
                 decoding.width, decoding.height, NF_MAX_MEGAPIXELS);
  else if (pixbuf == NULL || is_short)
    explain_failure (failure, error);
  else
    return nf_picture_flatten (
        pixbuf, choose_factor (library->get_width (pixbuf), library->get_height (pixbuf)));
  return NULL;
}

typedef struct
{
  GInputStream *stream;
  GCancellable *cancellable;
} StreamInput;

static gssize
read_stream (gpointer user_data, void *buffer, gsize size, GError **error)
{
  const StreamInput *input = user_data;

  return g_input_stream_read (input->stream, buffer, size, input->cancellable, error);
}

NfPicture *
nf_picture_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) head = g_string_sized_new (CHUNK_BYTES);

  if (!g_input_stream_read_all (stream, head->str, CHUNK_BYTES, &head->len, cancellable, error))
    return NULL;
  return nf_picture_load (head, read_stream, &(StreamInput){ stream, cancellable }, error);
}
