#include "picture/load.h"

#include "picture/outline.h"
#include "picture/pixbuf.h"

#include <glib/gi18n.h>

enum
{
  CHUNK_BYTES = 32 * 1024,
  KEPT_PIXELS = 4200 * 1000,
  DRAWN_SIDE = 2000,
  MOST_HELD_BYTES = 256 * 1024 * 1024, /* more than a first frame within the limit can take */
};

typedef enum
{
  KIND_SCALES = 1 << 0,       /* as it decodes, for less than the whole would cost */
  KIND_REPORTS_ROWS = 1 << 1, /* from the top down, as they are decoded */
  KIND_IS_COSTLY = 1 << 2,
  KIND_STARTS_OVER = 1 << 3, /* at each write, so that time would grow with the size's square */
  KIND_IS_DRAWN = 1 << 4,    /* at any size */
} KindTraits;

typedef struct
{
  const char *content_type;
  const char *name;
  const char *package; /* of its loader, in Debian */
  KindTraits traits;
} PictureKind;

/* The last stands for any other. */
static const PictureKind kinds[] = {
  { "image/jpeg", "JPEG", "libgdk-pixbuf-2.0-0", KIND_SCALES | KIND_REPORTS_ROWS },
  { "image/png", "PNG", "libgdk-pixbuf-2.0-0", KIND_REPORTS_ROWS },
  { "image/gif", "GIF", "libgdk-pixbuf-2.0-0", KIND_IS_COSTLY | KIND_STARTS_OVER },
  { "image/tiff", "TIFF", "libgdk-pixbuf-2.0-0", KIND_IS_COSTLY },
  { "image/webp", "WebP", "webp-pixbuf-loader", KIND_SCALES },
  { "image/svg+xml", "SVG", "librsvg2-common", KIND_IS_DRAWN },
  { "image/heif", "HEIF", "heif-gdk-pixbuf", 0 },
  { "image/avif", "AVIF", "libavif-gdk-pixbuf", 0 },
  { NULL, NULL, NULL, 0 },
};

typedef struct
{
  const PictureKind *kind;
  int width; /* as the header states them */
  int height;
  int rows; /* that the loader has reported */
  NfOutline outline;
  GByteArray *held; /* for a loader that starts over */
} Decoding;

static const PictureKind *
find_kind (const char *content_type)
{
  const PictureKind *kind = kinds;

  while (kind->content_type != NULL && !g_content_type_is_a (content_type, kind->content_type))
    kind++;
  return kind;
}

static char *
guess_type (const GString *head)
{
  return g_content_type_guess (NULL, (const guchar *) head->str, head->len, NULL);
}

/* Some kinds' signatures are so short that a title such as “BMW” or “P1” has one. */
gboolean
nf_is_picture (const GString *head, const char *content_type)
{
  const char *end = NULL;

  if (head->str[0] == 'P' && g_ascii_isdigit (head->str[1]))
    return g_regex_match_simple ("^P[1-6]\\s+(#.*\\s+)*\\d{2,5}\\s+\\d{2,5}\\s", head->str,
                                 G_REGEX_RAW, 0);
  if (head->str[0] == '<' || g_str_has_prefix (head->str, "/* XPM"))
    {
      g_autofree char *type = guess_type (head);

      return g_str_has_prefix (type, "image/");
    }
  /* The head may end within a character. */
  return content_type != NULL && g_str_has_prefix (content_type, "image/")
         && !g_utf8_validate_len (head->str, head->len, &end) && end + 4 < head->str + head->len;
}

static int
get_most_megapixels (const Decoding *decoding)
{
  return (decoding->kind->traits & KIND_IS_COSTLY) || decoding->outline.is_progressive
             ? NF_MAX_COSTLY_MEGAPIXELS
             : NF_MAX_MEGAPIXELS;
}

static gboolean
is_too_large (const Decoding *decoding)
{
  return (gint64) decoding->width * decoding->height
         > (gint64) get_most_megapixels (decoding) * 1000 * 1000;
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

  if (decoding->kind->traits & KIND_IS_DRAWN)
    {
      const double scale = (double) DRAWN_SIDE / MAX (MAX (width, height), 1);

      nf_pixbuf_library ()->loader_set_size (loader, MAX (scale * width, 1),
                                             MAX (scale * height, 1));
      return;
    }
  decoding->width = width;
  decoding->height = height;
  if (is_too_large (decoding))
    nf_pixbuf_library ()->loader_set_size (loader, 0, 0);
  else if (decoding->kind->traits & KIND_SCALES)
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
  decoding->width = MAX (decoding->width, decoding->outline.width);
  decoding->height = MAX (decoding->height, decoding->outline.height);
  if (is_too_large (decoding))
    return TRUE;
  if (!(decoding->kind->traits & KIND_STARTS_OVER))
    return nf_pixbuf_library ()->loader_write (loader, bytes, count, error);
  if (decoding->held->len < MOST_HELD_BYTES)
    g_byte_array_append (decoding->held, bytes, count);
  return TRUE;
}

/* Loaders fill in what a file lacks, without a word. The rows of one that decodes as it reads are
 * the better witness: a JPEG that lacks only its end mark holds back a few. */
static gboolean
is_cut_short (GdkPixbufLoader *loader, const Decoding *decoding)
{
  const GdkPixbuf *pixbuf = nf_pixbuf_library ()->loader_get_pixbuf (loader);

  if (pixbuf == NULL || !(decoding->kind->traits & KIND_REPORTS_ROWS))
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

static void
refuse_kind (GError **error)
{
  g_set_error_literal (
      error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_LOADER,
      _ ("this kind of picture cannot be read; save it as JPEG or PNG, and open that"));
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
  g_autofree char *line =
      failure != NULL ? g_strndup (failure->message, strcspn (failure->message, "\n")) : NULL;
  const GQuark domain = nf_pixbuf_library ()->error_quark ();

  if (g_error_matches (failure, domain, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_ROOM,
                         _ ("there is not enough memory to open this picture; scale it down"));
  else if (g_error_matches (failure, domain, GDK_PIXBUF_ERROR_UNKNOWN_TYPE)
           || g_error_matches (failure, domain, GDK_PIXBUF_ERROR_UNSUPPORTED_OPERATION))
    refuse_kind (error);
  else if (failure != NULL && failure->domain == G_IO_ERROR)
    blame_system (failure, error);
  else if (failure == NULL)
    g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_DAMAGED,
                         _ ("this picture is damaged or incomplete"));
  else if (decode_one_pixel (&trial) || trial == NULL)
    g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_DAMAGED,
                 /* Translators: what the decoder says is wrong. */
                 _ ("this picture is damaged, or its loader cannot read it: %s"), line);
  else
    blame_system (trial, error);
}

static GdkPixbufLoader *
open_loader (const char *type, const PictureKind *kind, GError **error)
{
  const NfPixbufLibrary *library = nf_pixbuf_library ();
  g_autoptr (GError) failure = NULL;
  GdkPixbufLoader *loader = NULL;

  if (library != NULL)
    loader = library->loader_new_with_mime_type (
        kind->content_type != NULL ? kind->content_type : type, &failure);
  if (failure != NULL && failure->domain != library->error_quark ())
    blame_system (failure, error);
  else if (loader == NULL && kind->package == NULL)
    refuse_kind (error);
  else if (loader == NULL)
    g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_LOADER,
                 _ ("the loader for %s pictures is missing; install the package %s"), kind->name,
                 kind->package);
  return loader;
}

NfPicture *
nf_picture_load (const GString *head, NfPictureReadFunc read, gpointer input, GError **error)
{
  g_autofree char *type = guess_type (head);
  g_autoptr (GByteArray) held = g_byte_array_new ();
  Decoding decoding = { .kind = find_kind (type), .held = held };
  g_autoptr (GdkPixbufLoader) loader = open_loader (type, decoding.kind, error);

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
  if (held->len > 0 && !is_too_large (&decoding))
    is_open = library->loader_write (loader, held->data, held->len, &failure);

  const gboolean is_short = is_cut_short (loader, &decoding);
  GdkPixbuf *pixbuf = is_open && library->loader_close (loader, &failure)
                          ? library->loader_get_pixbuf (loader)
                          : NULL;

  if (count < 0)
    return NULL;
  if (is_too_large (&decoding))
    g_set_error (
        error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_TOO_LARGE,
        _ ("this picture has %d × %d pixels, and the limit for its kind is %d megapixels; crop it or "
           "scale it down"),
        decoding.width, decoding.height, get_most_megapixels (&decoding));
  else if (pixbuf == NULL || is_short)
    explain_failure (failure, error);
  else
    return nf_picture_flatten (
        pixbuf, choose_factor (library->get_width (pixbuf), library->get_height (pixbuf)));
  return NULL;
}
