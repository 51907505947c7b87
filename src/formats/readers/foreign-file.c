/* Files that are not text are refused by name, with what to do. */
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

static const char workbook[] = N_ (
    "this is an old spreadsheet workbook, or one with a password; save it as CSV or .xlsx, and open that");
static const char compressed[] = N_ ("this file is compressed; unpack it first");

static const struct
{
  const char *content_type;
  const char *cause;
} kinds[] = {
  { "application/vnd.ms-excel", workbook }, { "application/x-ole-storage", workbook },
  { "application/gzip", compressed },       { "application/x-xz", compressed },
  { "application/zstd", compressed },       { "application/x-7z-compressed", compressed },
};

gboolean
nf_read_foreign_file (NfScan *scan)
{
  for (gsize i = 0; scan->content_type != NULL && i < G_N_ELEMENTS (kinds); i++)
    if (g_content_type_is_a (scan->content_type, kinds[i].content_type))
      {
        nf_input_fail (&scan->input, NF_READ_ERROR_NO_PUZZLE, 1, "%s", _ (kinds[i].cause));
        return TRUE;
      }
  return FALSE;
}
