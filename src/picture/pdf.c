#include "picture/pdf.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* The longer side of every page, whatever its size: 200 to an inch of A4. */
#define PAGE_PIXELS "2300"
#define FILE_NAME "/dev/stdin"

enum
{
  MEBIBYTE = 1024 * 1024,
  /* What Poppler may spend on a page. */
  MOST_SECONDS = 30,
  MOST_MEBIBYTES = 2047,
};

struct NfPdf
{
  int fd; /* of a copy without a name, so that nothing is left behind however the program ends */
  int pages;
};

static char *
to_text (GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return size > 0 ? g_utf8_make_valid (data, (gssize) size) : g_strdup ("");
}

static void
limit_child (gpointer unused)
{
  const rlim_t bytes = (rlim_t) MOST_MEBIBYTES * MEBIBYTE;

  setrlimit (RLIMIT_CPU, &(struct rlimit){ MOST_SECONDS, MOST_SECONDS });
  setrlimit (RLIMIT_DATA, &(struct rlimit){ bytes, bytes });
}

/* FALSE where it could not be run to its end. @output is NULL where it failed, and Poppler never
 * translates its @complaints. */
static gboolean
run_poppler (const NfPdf *pdf, const char *const *arguments, GBytes **output, char **complaints,
             GCancellable *cancellable, GError **error)
{
  g_autofree char *path = g_find_program_in_path (arguments[0]);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GBytes) errors = NULL;

  if (path == NULL)
    {
      g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_LOADER,
                   _ ("reading a PDF needs the program %s; install the package poppler-utils"),
                   arguments[0]);
      return FALSE;
    }
  g_subprocess_launcher_take_stdin_fd (launcher, fcntl (pdf->fd, F_DUPFD_CLOEXEC, 0));
  g_subprocess_launcher_set_child_setup (launcher, limit_child, NULL, NULL);

  g_autoptr (GSubprocess) child = g_subprocess_launcher_spawnv (launcher, arguments, error);

  if (child == NULL)
    return FALSE;
  if (!g_subprocess_communicate (child, NULL, cancellable, output, &errors, error))
    {
      g_subprocess_force_exit (child);
      return FALSE;
    }
  if (!g_subprocess_get_successful (child))
    g_clear_pointer (output, g_bytes_unref);
  *complaints = to_text (errors);
  return TRUE;
}

static gboolean
append_bytes (const NfPdf *pdf, const char *bytes, gsize size, GError **error)
{
  for (gssize count = 0; size > 0; bytes += count, size -= count)
    if ((count = write (pdf->fd, bytes, size)) < 0)
      {
        g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_ROOM,
                     _ ("a temporary copy of this PDF cannot be written: %s"), g_strerror (errno));
        return FALSE;
      }
  return TRUE;
}

/* Poppler has to seek, which a pipe or a remote file cannot. */
static gboolean
copy_input (NfPdf *pdf, const GString *head, NfPictureReadFunc read, gpointer input, GError **error)
{
  g_autofree char *path = NULL;
  char chunk[32 * 1024];
  gssize count = 0;

  pdf->fd = g_file_open_tmp (NULL, &path, error);
  if (pdf->fd < 0)
    return FALSE;
  g_unlink (path);
  if (!append_bytes (pdf, head->str, head->len, error))
    return FALSE;
  for (gsize size = head->len; size <= (gsize) NF_MAX_PDF_MEBIBYTES * MEBIBYTE; size += count)
    if ((count = read (input, chunk, sizeof chunk, error)) <= 0
        || !append_bytes (pdf, chunk, count, error))
      return count == 0;
  g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_TOO_LARGE,
               _ ("this PDF is larger than the limit of %d MiB; split it"), NF_MAX_PDF_MEBIBYTES);
  return FALSE;
}

static gboolean
count_pages (NfPdf *pdf, GCancellable *cancellable, GError **error)
{
  static const char label[] = "\nPages:";
  g_autoptr (GBytes) output = NULL;
  g_autofree char *complaints = NULL;

  if (!run_poppler (pdf, (const char *[]){ "pdfinfo", FILE_NAME, NULL }, &output, &complaints,
                    cancellable, error))
    return FALSE;

  g_autofree char *facts = to_text (output);
  /* The last, since a title comes before it and may hold anything. */
  const char *line = g_strrstr (facts, label);
  const gint64 pages = line != NULL ? g_ascii_strtoll (line + strlen (label), NULL, 10) : 0;

  if (output == NULL && strstr (complaints, "password") != NULL)
    g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_LOCKED,
                         _ ("this PDF is locked with a password; save a copy without one, and open "
                            "that"));
  else if (pages < 1)
    g_set_error_literal (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_DAMAGED,
                         _ ("this PDF is damaged or incomplete"));
  else if (pages > NF_MAX_PDF_PAGES)
    g_set_error (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_TOO_LARGE,
                 _ ("this PDF has more pages than the limit of %d; split it"), NF_MAX_PDF_PAGES);
  else
    pdf->pages = (int) pages;
  return pdf->pages > 0;
}

NfPdf *
nf_pdf_open (const GString *head, NfPictureReadFunc read, gpointer input, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (NfPdf) pdf = g_new0 (NfPdf, 1);

  return copy_input (pdf, head, read, input, error) && count_pages (pdf, cancellable, error)
             ? g_steal_pointer (&pdf)
             : NULL;
}

void
nf_pdf_free (NfPdf *pdf)
{
  if (pdf->fd >= 0)
    close (pdf->fd);
  g_free (pdf);
}

int
nf_pdf_count_pages (const NfPdf *pdf)
{
  return pdf->pages;
}

/* (nullable). Not every gdk-pixbuf has a loader for PPM, and a PNG takes Poppler five times as long
 * to write. */
static NfPicture *
take_ppm (GBytes *ppm)
{
  gsize size = 0;
  const char *bytes = g_bytes_get_data (ppm, &size);
  g_autofree char *header = g_strndup (size > 32 ? bytes : "", 32);
  char *rest = NULL;
  const guint64 width = g_ascii_strtoull (header + strlen ("P6"), &rest, 10);
  const guint64 height = g_ascii_strtoull (rest, NULL, 10);
  const guint64 length = width * height * NF_CHANNELS;

  if (length == 0 || length >= size || MAX (width, height) > G_MAXINT16)
    return NULL;

  NfPicture *picture = nf_picture_new ((int) width, (int) height);

  memcpy (picture->pixels, bytes + size - length, length);
  return picture;
}

NfPicture *
nf_pdf_draw_page (const NfPdf *pdf, int page, gboolean *is_flawed, GCancellable *cancellable,
                  GError **error)
{
  g_autofree char *number = g_strdup_printf ("%d", page);
  const char *const arguments[] = { "pdftoppm", "-f",        number,      "-l",      number,
                                    "-cropbox", "-scale-to", PAGE_PIXELS, FILE_NAME, NULL };
  g_autoptr (GBytes) output = NULL;
  g_autofree char *complaints = NULL;

  if (!run_poppler (pdf, arguments, &output, &complaints, cancellable, error))
    return NULL;

  NfPicture *picture = output != NULL ? take_ppm (output) : NULL;

  /* It gives the place in the file of an error in a page's contents, but not of one in a font. */
  *is_flawed = picture == NULL || strstr (complaints, "Syntax Error (") != NULL;
  return picture;
}
