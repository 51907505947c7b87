/* libarchive is bound when the first archive comes. Linked in, it and the eleven libraries that it
 * brings would nearly double the time that any command takes to start. */
#include "formats/readers/workbook/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <gmodule.h>

#define FUNCTIONS(X)                                                                               \
  X (entry_pathname)                                                                               \
  X (entry_size)                                                                                   \
  X (read_data)                                                                                    \
  X (read_free)                                                                                    \
  X (read_new)                                                                                     \
  X (read_next_header)                                                                             \
  X (read_open_memory)                                                                             \
  X (read_support_format_zip_seekable)

enum
{
  MOST_UNPACKED_BYTES = 256 * 1024 * 1024,
  /* Sheets shrink to a fiftieth or so, and bombs to a thousandth. */
  HIGHEST_RATIO = 400,
  /* What passing a member counts for, so that empty ones are limited too. */
  MEMBER_COST = 256,
};

static struct
{
#define DECLARE(name) __typeof__ (archive_##name) *(name);
  FUNCTIONS (DECLARE)
#undef DECLARE
} library;

struct NfZip
{
  NfInput *input;
  struct archive *archive;
  gint64 bytes_left;
};

static gpointer
bind_library (gpointer unused)
{
  GModule *module = g_module_open ("libarchive.so.13", G_MODULE_BIND_LAZY);
  gboolean is_bound = module != NULL;

#define BIND(name)                                                                                 \
  is_bound = is_bound && g_module_symbol (module, "archive_" #name, (gpointer *) &library.name);
  FUNCTIONS (BIND)
#undef BIND
  return is_bound ? &library : NULL;
}

gboolean
nf_zip_fail_size (NfInput *input)
{
  return nf_input_fail (input, NF_READ_ERROR_LIMIT, 1,
                        _ ("this workbook is too large; save it as CSV, and open that"));
}

/* The sizes that an archive states may be false, so the bytes are counted as they come. */
static gboolean
account (NfZip *zip, gboolean is_sound, gint64 bytes)
{
  zip->bytes_left -= bytes;
  if (zip->bytes_left < 0)
    nf_zip_fail_size (zip->input);
  else if (!is_sound)
    nf_input_fail (zip->input, NF_READ_ERROR_INVALID, 1,
                   _ ("this workbook or ZIP archive is damaged or cut off"));
  return zip->input->error == NULL;
}

static void
rewind_archive (NfZip *zip)
{
  const GString *raw = zip->input->raw;

  library.read_free (zip->archive);
  zip->archive = library.read_new ();
  library.read_support_format_zip_seekable (zip->archive);
  account (zip, library.read_open_memory (zip->archive, raw->str, raw->len) == ARCHIVE_OK, 0);
}

NfZip *
nf_zip_open (NfInput *input)
{
  static GOnce once = G_ONCE_INIT;
  NfZip zip = { .input = input };

  if (g_once (&once, bind_library, NULL) == NULL)
    nf_input_refuse (
        input,
        _ ("this is a workbook or a ZIP archive; install libarchive to open it, or save it as CSV"));
  if (!nf_input_read_all (input))
    {
      nf_zip_fail_size (input);
      return NULL;
    }
  zip.bytes_left =
      CLAMP ((gint64) input->raw->len * HIGHEST_RATIO, NF_MAX_DOCUMENT_BYTES, MOST_UNPACKED_BYTES);
  rewind_archive (&zip);
  return g_memdup2 (&zip, sizeof zip);
}

void
nf_zip_free (NfZip *zip)
{
  library.read_free (zip->archive);
  g_free (zip);
}

/* Sheets mostly lie in their order, so the search goes on from the last, and then starts over. */
gboolean
nf_zip_find (NfZip *zip, const char *name)
{
  for (int ends = 0; ends < 2 && zip->input->error == NULL;)
    {
      struct archive_entry *entry = NULL;
      const int status = library.read_next_header (zip->archive, &entry);

      if (status == ARCHIVE_EOF)
        {
          rewind_archive (zip);
          ends++;
        }
      else if (account (zip, status == ARCHIVE_OK || status == ARCHIVE_WARN, MEMBER_COST)
               && library.entry_pathname (entry) != NULL
               && g_ascii_strcasecmp (library.entry_pathname (entry), name) == 0)
        return library.entry_size (entry) <= zip->bytes_left || nf_zip_fail_size (zip->input);
    }
  return FALSE;
}

gsize
nf_zip_read (NfZip *zip, char *buffer, gsize size)
{
  const gssize count = library.read_data (zip->archive, buffer, size);

  return account (zip, count >= 0, MAX (count, 0)) ? count : 0;
}
