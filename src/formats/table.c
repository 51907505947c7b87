#include "formats/table.h"

#include "formats/readers/readers.h"

enum
{
  SHORTEST_LINK = 8
};

static gboolean read_links (NfScan *scan);

/* The particular comes before the general, and the last line takes whatever is left. */
static const NfFormat formats[] = {
  { "picture", NF_SCOPE_FILE, nf_recognise_picture, nf_read_picture },
  { "PDF", NF_SCOPE_FILE, nf_recognise_pdf, nf_read_pdf },
  { "workbook", NF_SCOPE_FILE, nf_open_workbook, nf_read_workbook },
  { "file that is not text", NF_SCOPE_FILE, nf_read_foreign_file, NULL },

  { "foreign document", NF_SCOPE_DOCUMENT, nf_read_foreign_document, NULL },
  { "XML", NF_SCOPE_DOCUMENT, nf_recognise_xml, nf_read_xml },
  { "GNOME Sudoku", NF_SCOPE_DOCUMENT, nf_read_gnome_sudoku, NULL },
  { "JSON", NF_SCOPE_DOCUMENT, nf_recognise_json, nf_read_json },
  { "SadMan", NF_SCOPE_DOCUMENT, nf_read_sadman, NULL },
  { "Simple Sudoku", NF_SCOPE_DOCUMENT, nf_read_simple_sudoku, NULL },
  { "three grids", NF_SCOPE_DOCUMENT, nf_read_three_grids, NULL },
  { "SudoCue", NF_SCOPE_DOCUMENT, nf_read_sudocue, NULL },
  { "MiniZinc", NF_SCOPE_DOCUMENT, nf_read_minizinc, NULL },

  { ".sdk section", NF_SCOPE_LINE, nf_read_section, NULL },
  { "sep= declaration", NF_SCOPE_LINE, nf_read_declaration, NULL },
  { "empty line", NF_SCOPE_LINE, nf_read_empty_line, NULL },
  { "GNOME Sudoku's Share", NF_SCOPE_LINE, nf_read_gnome_share, NULL },
  { "comment", NF_SCOPE_LINE, nf_read_comment, NULL },
  { "game's line", NF_SCOPE_LINE, nf_read_game_line, NULL },
  { "links", NF_SCOPE_LINE, read_links, NULL },
  { "puzzle on a line", NF_SCOPE_LINE, nf_read_puzzle_line, NULL },
  { "annotated pencil marks", NF_SCOPE_LINE, nf_read_annotated_marks, NULL },
  { "LaTeX", NF_SCOPE_LINE, nf_read_latex, NULL },
  { "nested lists", NF_SCOPE_LINE, nf_read_lists, NULL },
  { "quoted rows", NF_SCOPE_LINE, nf_read_quoted_rows, NULL },
  { "words beside a grid", NF_SCOPE_LINE, nf_read_aside, NULL },
  { "row of a grid", NF_SCOPE_LINE, nf_read_row, NULL },
  { "ruler", NF_SCOPE_LINE, nf_read_ruler, NULL },
  { "foreign link", NF_SCOPE_LINE, nf_read_foreign_link, NULL },
  { "HTML table", NF_SCOPE_LINE, nf_read_html_table, NULL },
  { "text", NF_SCOPE_LINE, nf_read_text, NULL },

  { "SudokuWiki", NF_SCOPE_WORD, nf_read_sudokuwiki, NULL },
  { "sudoku.coach", NF_SCOPE_WORD, nf_read_sudoku_coach, NULL },
  { "Solo", NF_SCOPE_WORD, nf_read_solo, NULL },
};

/* Makes the next word of @rest the scan's, passing those that are all @dull. */
static gboolean
take_word (NfScan *scan, NfSpan *rest, const char *dull)
{
  for (gsize length = 0; rest->start < rest->end; rest->start += length + 1)
    {
      length = strcspn (rest->start, " \t\n,;|\"'`*<>()[]{}");
      if (length < SHORTEST_LINK || strspn (rest->start, dull) >= length)
        continue;
      g_free (scan->word);
      scan->word = g_uri_unescape_segment (rest->start, rest->start + length, NULL);
      if (scan->word == NULL)
        scan->word = g_strndup (rest->start, length);
      rest->start += length;
      return TRUE;
    }
  return FALSE;
}

/* Neither a solution, nor the puzzle of one of the last few records from @start on. */
static gboolean
is_new (const GArray *records, guint start, const NfGrid *clues)
{
  for (guint i = records->len; i > start && i + NF_SIDE > records->len; i--)
    if (nf_grid_equal (&g_array_index (records, NfRecord, i - 1).game.puzzle.clues, clues))
      return FALSE;
  return !nf_grid_is_full (clues);
}

/* A plain puzzle beside the links counts too, unless it is the puzzle of one of them. */
static gboolean
read_links (NfScan *scan)
{
  NfFind find;

  for (NfSpan rest = scan->line.text; take_word (scan, &rest, ".0123456789");)
    nf_format_find (NF_SCOPE_WORD, scan);

  const guint count = scan->found->len;

  if (!nf_scan_add_found (scan))
    return FALSE;

  const guint start = scan->records->len - count;
  const gboolean are_readable = nf_records_are_readable (scan->records, start);

  for (NfSpan rest = scan->line.text; take_word (scan, &rest, "");)
    if (nf_format_find (NF_SCOPE_WORD, scan) == NULL
        && nf_find_in_text (nf_span_of (scan->word), &find)
        && (find.kind == NF_FIND_PUZZLE ? is_new (scan->records, start, &find.puzzle.clues)
                                        : are_readable && find.kind == NF_FIND_WRONG_LENGTH))
      nf_records_add_find (scan->records, scan->line.number, &find);
  g_array_set_size (scan->found, 0);
  return TRUE;
}

const NfFormat *
nf_format_find (NfFormatScope scope, NfScan *scan)
{
  const gboolean is_first = scope == NF_SCOPE_FILE || scan->input.line == scan->first_line;

  for (const NfFormat *format = formats; format < formats + G_N_ELEMENTS (formats); format++)
    if (format->scope == scope && format->take (scan))
      {
        if (is_first && scope < NF_SCOPE_LINE)
          g_debug ("Format: %s", format->name);
        return format;
      }
  return NULL;
}
