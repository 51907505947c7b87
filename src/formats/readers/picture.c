/* A photo, a screenshot or a PDF, a page at each step. A record's line is its page, and what is
 * unsure in it becomes its warning. */
#include "core/fact.h"
#include "core/pipeline.h"
#include "formats/readers/readers.h"
#include "picture/pdf.h"
#include "picture/reading.h"

#include <glib/gi18n.h>

typedef struct
{
  NfPdf *pdf;        /* (nullable) */
  NfPipeline *pages; /* (nullable) */
  NfPicture *picture;
  GPtrArray *readings; /* of the last page, which its records borrow */
  int page;
  goffset size;
  gboolean has_grids;
} PictureDocument;

typedef struct
{
  GPtrArray *readings; /* (nullable) */
  gboolean is_flawed;
  GError *error;
} ReadPage;

/* TGA has no signature, and a short first line of text can pass for one. */
gboolean
nf_recognise_picture (NfScan *scan)
{
  return nf_is_picture (scan->input.raw, scan->content_type)
         && g_strcmp0 (scan->content_type, "image/x-tga") != 0;
}

gboolean
nf_recognise_pdf (NfScan *scan)
{
  return g_strcmp0 (scan->content_type, "application/pdf") == 0;
}

static void
clear_document (gpointer data)
{
  PictureDocument *document = data;

  g_clear_pointer (&document->pages, nf_pipeline_free);
  g_clear_pointer (&document->pdf, nf_pdf_free);
  g_clear_pointer (&document->picture, nf_picture_unref);
  g_clear_pointer (&document->readings, g_ptr_array_unref);
}

static gssize
read_rest (gpointer user_data, void *buffer, gsize size, GError **error)
{
  NfInput *input = user_data;
  const gssize count = input->at_end ? 0 : input->read (input->user_data, buffer, size, error);

  input->bytes_read += MAX (count, 0);
  return count;
}

static void
fail (NfInput *input, const GError *error)
{
  if (error->domain == NF_PICTURE_ERROR)
    nf_input_refuse (input, error->message);
  else if (input->error == NULL)
    input->error = g_error_copy (error);
}

static void
add_remark (GString *remarks, const char *remark, NfCellSet cells)
{
  const char *separator = " ";

  g_string_append_printf (remarks, "%s%s", remarks->len > 0 ? "; " : "", remark);
  NF_FOR_EACH_CELL (cell, cells)
    {
      g_string_append_printf (remarks, "%s%s", separator,
                              nf_fact_id (nf_fact_for_cell (cell)).text);
      separator = ", ";
    }
}

static char *
list_remarks (const NfPictureReading *reading)
{
  GString *remarks = g_string_new (NULL);

  if (reading->may_be_variant)
    add_remark (remarks,
                _ ("this grid has diagonals or regions drawn in it, so it may be a variant, and "
                   "only classic Sudoku can be solved"),
                NF_NO_CELLS);
  if (!nf_cells_is_empty (reading->doubtful))
    add_remark (remarks, _ ("compare these doubtful cells with the picture:"), reading->doubtful);
  if (!nf_cells_is_empty (reading->changed))
    add_remark (remarks, _ ("the rules chose the reading of these:"), reading->changed);
  if (!nf_cells_is_empty (reading->unread_marks) && nf_game_has_notes (&reading->game))
    add_remark (remarks, _ ("the pencil marks of these are unclear, and left out:"),
                reading->unread_marks);
  else if (!nf_cells_is_empty (reading->unread_marks))
    add_remark (remarks, _ ("the picture’s pencil marks are left out"), NF_NO_CELLS);
  return g_string_free (remarks, remarks->len == 0);
}

static void
add_records (GArray *records, int page, const GPtrArray *readings)
{
  for (guint i = 0; readings != NULL && i < readings->len; i++)
    {
      const NfPictureReading *reading = readings->pdata[i];
      g_autofree char *remarks = list_remarks (reading);

      nf_records_add_game (records, page, &reading->game);
      g_array_index (records, NfRecord, records->len - 1).reading = reading;
      if (remarks != NULL && readings->len > 1)
        /* Translators: which of a page's grids it is, and what is unsure in it. */
        nf_records_warn (records, page, _ ("grid %u: %s"), i + 1, remarks);
      else if (remarks != NULL)
        nf_records_warn (records, page, "%s", remarks);
    }
}

void
nf_read_picture (NfScan *scan)
{
  if (scan->document != NULL)
    {
      scan->picture = NULL;
      nf_scan_end_document (scan);
      return;
    }

  PictureDocument *document = nf_scan_start_document (scan, sizeof *document, clear_document);
  g_autoptr (GError) error = NULL;

  scan->picture = document->picture =
      nf_picture_load (scan->input.raw, read_rest, &scan->input, &error);
  if (document->picture != NULL)
    document->readings = nf_picture_read (document->picture, scan->cancellable, &error);
  add_records (scan->records, 1, document->readings);
  if (error != NULL)
    fail (&scan->input, error);
}

static void
read_page (gpointer data, guint64 index, gpointer pdf, GCancellable *stop)
{
  ReadPage *page = data;
  g_autoptr (NfPicture) picture =
      nf_pdf_draw_page (pdf, (int) index + 1, &page->is_flawed, stop, &page->error);

  if (picture != NULL)
    page->readings = nf_picture_read (picture, stop, NULL);
}

static void
clear_page (gpointer data)
{
  ReadPage *page = data;

  g_clear_pointer (&page->readings, g_ptr_array_unref);
  g_clear_error (&page->error);
}

static void
take_page (NfScan *scan, PictureDocument *document, GError **error)
{
  static const NfTaskKind kind = { read_page, clear_page, sizeof (ReadPage), .lead = 4 };
  const int page = ++document->page;
  ReadPage read;

  if (document->pages == NULL)
    document->pages = nf_pipeline_new (&kind, document->pdf, scan->pages, scan->n_threads);
  if (!nf_pipeline_take (document->pages, &read, scan->cancellable, error))
    return;
  *error = read.error;
  g_clear_pointer (&document->readings, g_ptr_array_unref);
  document->readings = read.readings;
  add_records (scan->records, page, document->readings);
  document->has_grids |= document->readings != NULL;
  if (read.is_flawed)
    nf_records_refuse (scan->omissions, page,
                       _ ("this page is damaged or too intricate, and not all of it can be drawn"));
  /* The file was taken in at once, so how far it has been read is told by its pages. */
  scan->input.bytes_read = document->size * page / scan->pages;
}

void
nf_read_pdf (NfScan *scan)
{
  PictureDocument *document = scan->document;
  NfInput *input = &scan->input;
  g_autoptr (GError) error = NULL;

  if (document == NULL)
    {
      document = nf_scan_start_document (scan, sizeof *document, clear_document);
      document->pdf = nf_pdf_open (input->raw, read_rest, input, scan->cancellable, &error);
      document->size = input->bytes_read;
      scan->pages = document->pdf != NULL ? nf_pdf_count_pages (document->pdf) : 0;
    }
  else if (document->page < scan->pages)
    take_page (scan, document, &error);
  else if (document->has_grids || scan->omissions->len > 0)
    nf_scan_end_document (scan);
  else
    nf_input_refuse (input, _ ("no 9×9 Sudoku grid was found on any page of this PDF"));
  if (error != NULL)
    fail (input, error);
}
