/* ZIP archives: a workbook is read sheet by sheet, and any other is refused by name. */
#include "formats/readers/readers.h"
#include "formats/readers/workbook/sheet.h"

#include <glib/gi18n.h>

#define ODS_TYPE "application/vnd.oasis.opendocument.spreadsheet"
#define HODOKU_MEMBER "SudokuData"

enum
{
  /* With more problems than this before its first puzzle, a sheet is a spoilt collection. */
  MOST_PROBLEMS_HELD = 256,
  LONGEST_SHEET_NAME = 32,
};

typedef struct
{
  NfBook book;
  guint index; /* of the sheet under way */
  NfSheetReading sheet;
  gboolean sheet_has_puzzles;
  gboolean has_puzzles;
  GArray *others; /* the first problem of each sheet that has no puzzle */
} Workbook;

static gboolean
is_ods (NfZip *zip)
{
  char type[sizeof ODS_TYPE] = { 0 };

  if (!nf_zip_find (zip, "mimetype"))
    return nf_zip_find (zip, NF_ODS_CONTENT);
  nf_zip_read (zip, type, strlen (ODS_TYPE));
  return g_str_equal (type, ODS_TYPE);
}

static void
unpack (NfBook *book)
{
  g_autoptr (NfZip) zip = nf_zip_open (book->input);

  if (zip == NULL)
    return;
  if (nf_zip_find (zip, NF_XLSX_INDEX))
    nf_xlsx_read (book, zip);
  else if (is_ods (zip))
    nf_ods_read (book, zip);
  else
    nf_input_refuse (
        book->input,
        nf_zip_find (zip, HODOKU_MEMBER)
            ? _ (
                "this is a saved game of HoDoKu; open it there, copy it in the library format, and paste that")
            : _ (
                "this is a ZIP archive or a document, but no .xlsx or .ods workbook; unpack it, or copy the puzzle out of it"));
  if (book->sheets->len == 0)
    nf_book_add_sheet (book, NULL, FALSE);
}

static void
clear_workbook (gpointer document)
{
  Workbook *workbook = document;

  if (workbook->sheet.book != NULL)
    nf_scan_clear (&workbook->sheet.scan);
  nf_book_clear (&workbook->book);
  g_array_unref (workbook->others);
}

gboolean
nf_open_workbook (NfScan *scan)
{
  if (!g_str_has_prefix (scan->input.raw->str, "PK\3\4"))
    return FALSE;

  Workbook *workbook = nf_scan_start_document (scan, sizeof *workbook, clear_workbook);

  workbook->others = nf_records_new ();
  nf_book_init (&workbook->book, &scan->input);
  scan->first_line = 1;
  unpack (&workbook->book);
  return TRUE;
}

static void
name_sheet (const Workbook *workbook, char **message)
{
  const NfBook *book = &workbook->book;

  if (*message == NULL || book->sheets->len == 1)
    return;

  const guint offset = g_array_index (book->sheets, NfSheet, workbook->index).name;
  g_autofree char *whole = g_utf8_make_valid (book->text->str + offset, -1);
  g_autofree char *name =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), LONGEST_SHEET_NAME));
  g_autofree char *cause = *message;

  for (char *c = name; *c != '\0'; c++)
    *c = g_ascii_iscntrl (*c) ? ' ' : *c;
  /* Translators: the name of a sheet in a workbook, and what is wrong in it. */
  *message = g_strdup_printf (_ ("in the sheet “%s”, %s"), name, cause);
}

static void
hand_over (const Workbook *workbook, GArray *found, GArray *records)
{
  for (guint i = 0; i < found->len; i++)
    {
      name_sheet (workbook, &g_array_index (found, NfRecord, i).problem);
      name_sheet (workbook, &g_array_index (found, NfRecord, i).warning);
    }
  nf_records_move (records, found);
}

/* Beside a sheet with puzzles, one with only problems is likely about something else. It is
 * mentioned, but is no bad record. */
void
nf_read_workbook (NfScan *scan)
{
  Workbook *workbook = scan->document;

  if (workbook->sheet.book == NULL)
    nf_sheet_reading_init (&workbook->sheet, &workbook->book, workbook->index);

  const gboolean has_more = nf_sheet_reading_step (&workbook->sheet);
  GArray *found = workbook->sheet.scan.records;

  for (guint i = 0; i < found->len; i++)
    workbook->sheet_has_puzzles |= g_array_index (found, NfRecord, i).problem == NULL;
  workbook->has_puzzles |= workbook->sheet_has_puzzles;
  hand_over (workbook, workbook->sheet.scan.omissions, scan->omissions);
  if (workbook->sheet_has_puzzles || found->len > MOST_PROBLEMS_HELD)
    hand_over (workbook, found, scan->records);
  if (has_more)
    return;

  g_array_set_size (found, MIN (found->len, 1));
  hand_over (workbook, found, workbook->others);
  nf_scan_clear (&workbook->sheet.scan);
  workbook->sheet.book = NULL;
  workbook->sheet_has_puzzles = FALSE;
  if (++workbook->index < workbook->book.sheets->len)
    return;
  nf_records_move (workbook->has_puzzles ? scan->omissions : scan->records, workbook->others);
  nf_scan_end_document (scan);
}
