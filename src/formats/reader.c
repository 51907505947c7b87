#include "formats/reader.h"

#include <glib/gi18n.h>
#include <string.h>

struct NfReader
{
  NfReadFunc read;
  gpointer source;
  GStrv lines;
  guint64 next;
  guint64 records;
  gboolean rows;
  NfRecord record;
};

NfReader *
nf_reader_new (NfReadFunc read, gpointer source)
{
  NfReader *reader = g_new0 (NfReader, 1);

  reader->read = read;
  reader->source = source;
  return reader;
}

void
nf_reader_free (NfReader *reader)
{
  g_strfreev (reader->lines);
  g_free (reader);
}

static gboolean
read_lines (NfReader *reader, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  char buffer[65536];
  gssize size = 0;

  while ((size = reader->read (reader->source, buffer, sizeof buffer, error)) > 0)
    g_string_append_len (text, buffer, size);
  reader->lines = g_strsplit_set (text->str, "\n", -1);
  return size == 0;
}

const NfRecord *
nf_reader_next (NfReader *reader, GError **error)
{
  g_autoptr (GString) cells = g_string_new (NULL);

  if (reader->lines == NULL && !read_lines (reader, error))
    return NULL;
  reader->record = (NfRecord){ .line = reader->next + 1 };
  while (reader->lines[reader->next] != NULL && cells->len < NF_CELLS)
    {
      g_auto (GStrv) fields = g_strsplit (g_strstrip (reader->lines[reader->next++]), ",", -1);

      reader->rows = g_strv_length (fields) == NF_SIDE;
      for (int i = 0; fields[i] != NULL && fields[0][0] != '#' && (i == 0 || reader->rows); i++)
        g_string_append (cells, fields[i][0] == '\0' ? "0" : fields[i]);
    }
  if (cells->len == 0 && reader->records > 0)
    return NULL;
  if (!nf_grid_from_line (&reader->record.puzzle.clues, cells->str))
    reader->record.problem = _("there is no puzzle in it");
  if (reader->record.problem != NULL && reader->records == 0)
    {
      g_set_error_literal (error, NF_READ_ERROR, NF_READ_ERROR_INVALID, reader->record.problem);
      return NULL;
    }
  reader->records++;
  return &reader->record;
}

gsize
nf_reader_next_plain (NfReader *reader, NfGrid *grids, gsize capacity, guint64 *first_line)
{
  gsize count = 0;

  *first_line = reader->next + 1;
  while (reader->lines != NULL && count < capacity && reader->lines[reader->next] != NULL
         && nf_grid_from_line (&grids[count], reader->lines[reader->next]))
    {
      reader->next++;
      count++;
    }
  reader->records += count;
  return count;
}

guint64
nf_reader_get_error_line (const NfReader *reader)
{
  return reader->record.line;
}

gboolean
nf_reader_get_dialect (const NfReader *reader, NfDialect *dialect)
{
  *dialect = nf_default_dialect;
  return reader->records == 1 && reader->rows;
}

goffset
nf_reader_get_offset (const NfReader *reader)
{
  return reader->next * (NF_CELLS + 1);
}
