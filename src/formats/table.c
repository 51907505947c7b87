#include "formats/table.h"

#include "formats/readers/readers.h"

#define PLAIN_CELLS ".0123456789"

enum
{
  SHORTEST_LINK = 8
};

static gboolean recognise_words (NfScan *scan);
static void read_words (NfScan *scan);

/* The particular comes before the general, and the last line takes whatever is left. */
static const NfFormat formats[] = {
  { "picture", NF_SCOPE_FILE, nf_recognise_picture, nf_read_picture },
  { "PDF", NF_SCOPE_FILE, nf_recognise_pdf, nf_read_pdf },
  { "workbook", NF_SCOPE_FILE, nf_recognise_workbook, nf_read_workbook },
  { "file that is not text", NF_SCOPE_FILE, nf_recognise_foreign_file, nf_read_foreign_file },

  { "foreign document", NF_SCOPE_DOCUMENT, nf_recognise_foreign_document,
    nf_read_foreign_document },
  { "XML", NF_SCOPE_DOCUMENT, nf_recognise_xml, nf_read_xml },
  { "GNOME Sudoku", NF_SCOPE_DOCUMENT, nf_recognise_gnome_sudoku, nf_read_gnome_sudoku },
  { "JSON", NF_SCOPE_DOCUMENT, nf_recognise_json, nf_read_json },
  { "SadMan", NF_SCOPE_DOCUMENT, nf_recognise_sadman, nf_read_sadman },
  { "Simple Sudoku", NF_SCOPE_DOCUMENT, nf_recognise_simple_sudoku, nf_read_simple_sudoku },
  { "three grids", NF_SCOPE_DOCUMENT, nf_recognise_three_grids, nf_read_three_grids },
  { "SudoCue", NF_SCOPE_DOCUMENT, nf_recognise_sudocue, nf_read_sudocue },
  { "MiniZinc", NF_SCOPE_DOCUMENT, nf_recognise_minizinc, nf_read_minizinc },

  { ".sdk section", NF_SCOPE_LINE, nf_recognise_section, nf_read_section },
  { "sep= declaration", NF_SCOPE_LINE, nf_recognise_declaration, nf_read_declaration },
  { "empty line", NF_SCOPE_LINE, nf_recognise_empty_line, nf_scan_note_empty_line },
  { "GNOME Sudoku's Share", NF_SCOPE_LINE, nf_recognise_gnome_share, nf_read_gnome_share },
  { "comment", NF_SCOPE_LINE, nf_recognise_comment, nf_read_comment },
  { "game's line", NF_SCOPE_LINE, nf_recognise_game_line, nf_read_game_line },
  { "links", NF_SCOPE_LINE, recognise_words, read_words },
  { "puzzle on a line", NF_SCOPE_LINE, nf_recognise_puzzle_line, nf_read_puzzle_line },
  { "annotated pencil marks", NF_SCOPE_LINE, nf_recognise_annotated_marks, nf_read_row },
  { "LaTeX", NF_SCOPE_LINE, nf_recognise_latex, nf_read_latex },
  { "nested lists", NF_SCOPE_LINE, nf_recognise_lists, nf_read_lists },
  { "quoted rows", NF_SCOPE_LINE, nf_recognise_quoted_rows, nf_read_quoted_rows },
  { "words beside a grid", NF_SCOPE_LINE, nf_recognise_aside, nf_read_aside },
  { "row of a grid", NF_SCOPE_LINE, nf_recognise_row, nf_read_row },
  { "ruler", NF_SCOPE_LINE, nf_recognise_ruler, nf_read_ruler },
  { "foreign link", NF_SCOPE_LINE, nf_recognise_foreign_link, nf_read_foreign_link },
  { "HTML table", NF_SCOPE_LINE, nf_recognise_html_table, nf_read_html_table },
  { "text", NF_SCOPE_LINE, nf_recognise_text, nf_read_text },

  { "SudokuWiki", NF_SCOPE_WORD, nf_recognise_sudokuwiki, nf_read_sudokuwiki },
  { "sudoku.coach", NF_SCOPE_WORD, nf_recognise_sudoku_coach, nf_read_sudoku_coach },
  { "Solo", NF_SCOPE_WORD, nf_recognise_solo, nf_read_solo },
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

static gboolean
recognise_words (NfScan *scan)
{
  for (NfSpan rest = scan->line.text; take_word (scan, &rest, PLAIN_CELLS);)
    if (nf_format_find (NF_SCOPE_WORD, scan) != NULL)
      return TRUE;
  return FALSE;
}

/* Neither a solution, nor the puzzle of one of the last few records from @start on. */
static gboolean
is_new (const GArray *records, guint start, const NfGrid *clues)
{
  for (guint i = records->len; i > start && i + NF_SIDE > records->len; i--)
    if (nf_grid_equal (&g_array_index (records, NfRecord, i - 1).game.puzzle.clues, clues))
      return FALSE;
  return memchr (clues->digits, 0, NF_CELLS) != NULL;
}

/* A plain puzzle beside the links counts too, unless it is the puzzle of one of them. */
static void
read_words (NfScan *scan)
{
  nf_scan_note_puzzle (scan);

  const guint start = scan->records->len;
  const NfFormat *format = NULL;
  NfFind find;

  for (NfSpan rest = scan->line.text; take_word (scan, &rest, PLAIN_CELLS);)
    if ((format = nf_format_find (NF_SCOPE_WORD, scan)) != NULL)
      format->read (scan);

  const gboolean are_readable = nf_records_are_readable (scan->records, start);

  for (NfSpan rest = scan->line.text; take_word (scan, &rest, "");)
    if (nf_format_find (NF_SCOPE_WORD, scan) == NULL
        && nf_find_in_text (nf_span_of (scan->word), &find)
        && (find.kind == NF_FIND_PUZZLE ? is_new (scan->records, start, &find.puzzle.clues)
                                        : are_readable && find.kind == NF_FIND_WRONG_LENGTH))
      nf_records_add_find (scan->records, scan->line.number, &find);
}

const NfFormat *
nf_format_find (NfFormatScope scope, NfScan *scan)
{
  for (const NfFormat *format = formats; format < formats + G_N_ELEMENTS (formats); format++)
    if (format->scope == scope && format->recognise (scan))
      {
        if (scope < NF_SCOPE_LINE)
          g_debug ("Line %" G_GUINT64_FORMAT ": %s", scan->input.line, format->name);
        return format;
      }
  return NULL;
}
