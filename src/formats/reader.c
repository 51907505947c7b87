/* Hands each part of the input to the format that recognises it (table.c), and hands out the
 * records that they leave. */
#include "formats/reader.h"

#include "formats/plain.h"
#include "formats/spelling.h"
#include "formats/table.h"
#include "formats/writer.h"

#include <glib/gi18n.h>

typedef enum
{
  STAGE_UNOPENED,
  STAGE_READING,
  STAGE_DONE,
} ReaderStage;

struct NfReader
{
  NfScan scan;
  ReaderStage stage;
  const NfFormat *format; /* the last to be recognised */
  guint taken;            /* of the scan's records */
  guint64 handed_out;
  NfRecord first; /* without its strings */
  NfRecord plain;
  NfOmissionFunc omitted;
};

NfReader *
nf_reader_new (NfReadFunc read, gpointer input)
{
  NfReader *reader = g_new0 (NfReader, 1);

  nf_scan_init (&reader->scan, read, input);
  return reader;
}

void
nf_reader_free (NfReader *reader)
{
  nf_scan_clear (&reader->scan);
  g_free (reader);
}

void
nf_reader_report_omissions (NfReader *reader, NfOmissionFunc omitted)
{
  reader->omitted = omitted;
}

void
nf_reader_set_cancellable (NfReader *reader, GCancellable *cancellable)
{
  reader->scan.cancellable = cancellable;
}

void
nf_reader_set_threads (NfReader *reader, guint n_threads)
{
  reader->scan.n_threads = n_threads;
}

/* Until there is a record, the last is kept: it may be why there is none. */
static void
report_omissions (NfReader *reader)
{
  GArray *omissions = reader->scan.omissions;
  GArray *records = reader->scan.records;

  for (guint i = reader->taken; i < records->len;)
    if (g_array_index (records, NfRecord, i).is_omission)
      {
        const NfRecord *record = &g_array_index (records, NfRecord, i);

        nf_records_refuse (omissions, record->line, "%s", record->problem);
        g_array_remove_index (records, i);
      }
    else
      i++;

  const guint kept = reader->handed_out == 0 && records->len == 0;

  if (omissions->len <= kept)
    return;
  for (guint i = 0; i < omissions->len - kept && reader->omitted != NULL; i++)
    reader->omitted (reader->scan.input.user_data, g_array_index (omissions, NfRecord, i).line,
                     g_array_index (omissions, NfRecord, i).problem);
  g_array_remove_range (omissions, 0, omissions->len - kept);
}

/* (nullable): the format that takes what comes next, unless the input has ended or failed. */
static const NfFormat *
find_next_format (NfScan *scan)
{
  NfInput *input = &scan->input;
  const NfFormat *format = NULL;

  /* Asking every format about each of a million records would double the time that they take. */
  if (scan->locator.rows->len == 0
      && !(scan->listing.place == NF_LISTING_WITHIN
           && nf_is_one_of (nf_input_peek (input, 0), ".0123456789\"")))
    format = nf_format_find (NF_SCOPE_DOCUMENT, scan);
  if (format == NULL && nf_line_read (&scan->line, input, nf_scan_get_separator (scan)))
    format = nf_format_find (NF_SCOPE_LINE, scan);
  return format;
}

static void
step (NfReader *reader)
{
  NfScan *scan = &reader->scan;
  NfInput *input = &scan->input;

  if (reader->stage == STAGE_UNOPENED)
    {
      scan->content_type = nf_input_open (input);
      reader->format = nf_format_find (NF_SCOPE_FILE, scan);
      reader->stage = STAGE_READING;
    }
  if (scan->document == NULL && (reader->format == NULL || reader->format->scope != NF_SCOPE_FILE))
    {
      if (scan->first_line == 0
          && !nf_is_one_of (nf_input_peek (input, nf_input_span (input, " \t")), "\r\n"))
        scan->first_line = input->line;
      if (nf_plain_read_grids (scan))
        return;
      reader->format = find_next_format (scan);
    }

  if (reader->format != NULL && reader->format->read != NULL && input->error == NULL)
    reader->format->read (scan);
  else if (reader->format == NULL && input->error == NULL)
    nf_scan_end_rows (scan, TRUE);

  if (reader->format == NULL || input->error != NULL
      || (reader->format->scope == NF_SCOPE_FILE && scan->document == NULL))
    reader->stage = STAGE_DONE;
  report_omissions (reader);
}

/* Whether a line that is just a puzzle would add its record, and do nothing else. */
static gboolean
is_in_plain_run (const NfScan *scan)
{
  return scan->listing.place == NF_LISTING_WITHIN && scan->listing.stray_count == 0
         && scan->locator.rows->len == 0 && scan->separator == 0 && scan->document == NULL;
}

/* A first record that is bad waits for a second: alone, it is no collection but a bad file. */
static gboolean
has_record_ready (const NfReader *reader)
{
  const GArray *records = reader->scan.records;

  return reader->taken < records->len
         && (reader->handed_out > 0 || records->len > 1 || nf_records_are_readable (records, 0));
}

static void
fail_without_records (NfReader *reader)
{
  const GArray *causes =
      reader->scan.records->len > 0 ? reader->scan.records : reader->scan.omissions;

  if (causes->len > 0)
    {
      const NfRecord *lone = &g_array_index (causes, NfRecord, 0);

      nf_input_fail (&reader->scan.input, NF_READ_ERROR_INVALID, lone->line, "%s", lone->problem);
    }
  else
    nf_input_refuse (&reader->scan.input,
                     reader->scan.first_line > 0 && reader->scan.input.bytes_read > 0
                         ? _ ("there is no puzzle in it")
                         : _ ("it is empty, so there is no puzzle in it"));
}

const NfRecord *
nf_reader_next (NfReader *reader, GError **error)
{
  if (nf_reader_next_plain (reader, &reader->plain.game.puzzle.clues, 1, &reader->plain.line) > 0)
    return &reader->plain;

  if (reader->taken == reader->scan.records->len)
    {
      g_array_set_size (reader->scan.records, 0);
      reader->taken = 0;
    }
  while (!has_record_ready (reader) && reader->stage != STAGE_DONE)
    step (reader);

  if (has_record_ready (reader))
    {
      const NfRecord *record = &g_array_index (reader->scan.records, NfRecord, reader->taken++);

      if (reader->handed_out++ == 0)
        reader->first = (NfRecord){ .game = record->game, .line = record->line };
      return record;
    }
  if (reader->handed_out == 0)
    fail_without_records (reader);
  if (reader->scan.input.error != NULL)
    g_propagate_error (error, g_error_copy (reader->scan.input.error));
  return NULL;
}

gsize
nf_reader_next_plain (NfReader *reader, NfGrid *grids, gsize capacity, guint64 *first_line)
{
  if (reader->taken < reader->scan.records->len || reader->stage == STAGE_DONE
      || !is_in_plain_run (&reader->scan))
    return 0;
  *first_line = reader->scan.input.line;

  const gsize count = nf_plain_read (&reader->scan, grids, capacity);

  reader->handed_out += count;
  return count;
}

goffset
nf_reader_get_offset (const NfReader *reader)
{
  return nf_input_get_offset (&reader->scan.input);
}

int
nf_reader_count_pages (const NfReader *reader)
{
  return reader->scan.pages;
}

NfPicture *
nf_reader_get_picture (const NfReader *reader)
{
  return reader->scan.picture;
}

guint64
nf_reader_get_error_line (const NfReader *reader)
{
  return reader->scan.input.error_line;
}

gboolean
nf_read_one_game (const char *bytes, gsize size, NfGame *game)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, size, NULL);
  g_autoptr (NfReader) reader = nf_reader_new (nf_read_stream, stream);
  const NfRecord *record = nf_reader_next (reader, NULL);

  if (record == NULL || record->problem != NULL)
    return FALSE;
  *game = record->game;
  return nf_reader_next (reader, NULL) == NULL;
}

static gboolean
reads_back (const NfGrid *grid, const NfDialect *dialect)
{
  g_autoptr (GBytes) bytes = nf_write_grid (grid, dialect);
  NfGame read;

  return nf_read_one_game (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &read)
         && nf_grid_equal (&read.puzzle.clues, grid);
}

gboolean
nf_reader_get_dialect (const NfReader *reader, NfDialect *dialect)
{
  const NfInput *input = &reader->scan.input;

  if (reader->stage != STAGE_DONE || reader->handed_out != 1 || input->error != NULL
      || input->verbatim == NULL
      || !g_utf8_validate_len (input->verbatim->str, input->verbatim->len, NULL)
      || !nf_learn_spelling (input->verbatim->str, &reader->first, dialect))
    return FALSE;
  dialect->encoding = input->encoding;
  dialect->byte_order_mark = input->has_byte_order_mark;

  /* A spelling that served for one grid may fail for another: a row that starts with the blank “#”
   * can be a comment. */
  return reads_back (&reader->first.game.puzzle.clues, dialect)
         && reads_back (&(NfGrid){ 0 }, dialect);
}
