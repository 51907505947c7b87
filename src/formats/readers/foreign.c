/* Formats that are known but not read are refused by name, with what to do. */
#include "formats/readers/ahead.h"
#include "formats/readers/readers.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *sign;
  const char *name; /* of a site; for a document, the whole cause */
} ForeignFormat;

static const ForeignFormat sites[] = {
  { "f-puzzles.com/?", "f-puzzles" },
  { "sudokuexchange.com/play/?", "Sudoku Exchange" },
  { "sudokuexchange.com/play?", "Sudoku Exchange" },
  { "sudokupad.app/", "SudokuPad" },
  { "crackingthecryptic.com/sudoku/", "SudokuPad" },
  { "penpa-edit/", "Penpa+" },
  { "puzz.link/p?sudoku", "puzz.link" },
  { "sudoku.coach/en/s/", "sudoku.coach" },
  { "sudoku.coach/s/", "sudoku.coach" },
};

static const char html[] =
    N_ ("this is an HTML table; copy its cells from a browser, and paste them");
static const char xml_workbook[] = N_ (
    "this is a spreadsheet workbook in plain XML; save it as .xlsx, .ods or CSV, and open that");

/* By how they start. */
static const ForeignFormat documents[] = {
  { "SAVEFILE:41:Simon Tatham",
    N_ ("this is a saved game of Solo or its kin; open it there, copy the game ID, and paste that") },
  { "(dp0",
    N_ ("this is a Python pickle, as old versions of GNOME Sudoku saved; open it there, take a screenshot, and open that") },
};

/* By an element anywhere in them. */
static const ForeignFormat markups[] = {
  { "<ksudoku",
    N_ ("this is a saved game of KSudoku; open it there, take a screenshot, and open that") },
  { "<Workbook", xml_workbook },
  { "<office:spreadsheet", xml_workbook },
};

static const char workbook[] = N_ (
    "this is an old spreadsheet workbook, or one with a password; save it as CSV or .xlsx, and open that");
static const char compressed[] = N_ ("this file is compressed; unpack it first");

/* By their content type. */
static const ForeignFormat files[] = {
  { "application/vnd.ms-excel", workbook }, { "application/x-ole-storage", workbook },
  { "application/gzip", compressed },       { "application/x-xz", compressed },
  { "application/zstd", compressed },       { "application/x-7z-compressed", compressed },
};

gboolean
nf_read_foreign_file (NfScan *scan)
{
  for (gsize i = 0; scan->content_type != NULL && i < G_N_ELEMENTS (files); i++)
    if (g_content_type_is_a (scan->content_type, files[i].sign))
      {
        nf_input_refuse (&scan->input, _ (files[i].name));
        return TRUE;
      }
  return FALSE;
}

static const ForeignFormat *
find_site (NfSpan line)
{
  for (const ForeignFormat *site = sites; site < sites + G_N_ELEMENTS (sites); site++)
    {
      const char *found = strstr (line.start, site->sign);

      if (found != NULL && g_ascii_isgraph (found[strlen (site->sign)]))
        return site;
    }
  return NULL;
}

/* Inside a sentence, it may only say where the grid beside it came from. */
gboolean
nf_read_foreign_link (NfScan *scan)
{
  const ForeignFormat *site = find_site (scan->line.text);
  const gboolean is_record = scan->listing.place == NF_LISTING_WITHIN
                             || nf_span_count (nf_span_trim (scan->line.text), " ") == 0;

  if (site == NULL)
    return FALSE;
  nf_scan_note_break (scan);
  nf_records_refuse (
      is_record ? scan->records : scan->omissions, scan->line.number,
      /* Translators: the name of a web site. */
      _ ("this link to %s cannot be read; open it in a browser, and if it is a classic Sudoku, open a screenshot of it here"),
      site->name);
  return TRUE;
}

/* (nullable) XML is read whole in any case. */
static const char *
find_markup_cause (NfInput *input)
{
  if (nf_input_peek (input, NF_MAX_DOCUMENT_BYTES) >= 0)
    return NULL;

  const char *text = nf_input_bytes (input);
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (NfFind));

  for (gsize i = 0; i < G_N_ELEMENTS (markups); i++)
    if (strstr (text, markups[i].sign) != NULL)
      return markups[i].name;
  if (strcasestr (text, "<td") == NULL)
    return NULL;
  nf_find_runs (nf_span_of (text), 0, finds);
  return nf_finds_have_puzzle (finds) ? NULL : html;
}

gboolean
nf_read_foreign_document (NfScan *scan)
{
  if (scan->input.line != scan->first_line)
    return FALSE;

  const char *cause = nf_recognise_xml (scan) ? find_markup_cause (&scan->input) : NULL;

  for (const ForeignFormat *kind = documents; kind < documents + G_N_ELEMENTS (documents); kind++)
    if (nf_input_peek (&scan->input, 0) == *kind->sign
        && nf_span_starts_with (nf_ahead_first_line (&scan->input), kind->sign))
      cause = kind->name;
  if (cause != NULL)
    nf_input_refuse (&scan->input, _ (cause));
  return cause != NULL;
}

gboolean
nf_read_html_table (NfScan *scan)
{
  if (!nf_span_starts_with (nf_span_trim (scan->line.text), "<table"))
    return FALSE;
  nf_scan_note_break (scan);
  nf_records_refuse (scan->omissions, scan->line.number, "%s", _ (html));
  return TRUE;
}
