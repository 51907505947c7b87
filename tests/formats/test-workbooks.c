/* Grids in .xlsx and .ods files, and what such a file may unpack to. */
#include "formats/reading.h"
#include "formats/workbooks.h"
#include "support/puzzles.h"
#include "support/testing.h"

#define P PUZZLE_EASY
#define Q PUZZLE_LONG_SEARCH
#define TOO_LARGE "refused at 1: this workbook is too large*"
#define NUMBERS "<row><c><v>120</v></c><c><v>5</v></c><c><v>3</v></c><c><v>7</v></c></row>"
#define ODS_ROW(rows, columns)                                                                     \
  "<table:table><table:table-row table:number-rows-repeated='" rows "'>"                           \
  "<table:table-cell office:value='1' table:number-columns-repeated='" columns "'/>"               \
  "</table:table-row></table:table>"

/* Takes @book. */
static void
assert_book (GBytes *book, const char *pattern)
{
  g_autofree char *result = read_book (book);

  g_bytes_unref (book);
  if (!g_pattern_match_simple (pattern, result))
    fail_msg ("%.400s\n-- and not\n%s", result, pattern);
}

static void
assert_found (const NfGrid *grid, int top, int left, gboolean has_borders)
{
  g_autofree char *rows = spell_xlsx_rows (grid, top, left, has_borders);
  g_autofree char *table = spell_ods_table (grid, top, left, has_borders);
  g_autofree char *line = g_strconcat (nf_grid_to_line (grid).text, "\n", NULL);

  assert_book (pack_xlsx ("", rows, NULL), line);
  assert_book (pack_ods (table), line);
}

static void
a_grid_is_found_anywhere_on_a_sheet (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 24; round++)
    {
      NfGrid grid = random_full_grid (rand);
      const int edge = round / 2 % 2 * (NF_SIDE - 1);

      for (int cell = 1; cell < NF_CELLS - 1; cell++)
        grid.digits[cell] *= g_rand_boolean (rand);
      assert_found (&grid, g_rand_int_range (rand, 0, 100), g_rand_int_range (rand, 0, 17), FALSE);

      /* With a blank edge, it takes the sheet's corner or borders to place it. */
      for (int i = 0; i < NF_SIDE; i++)
        grid.digits[round % 2 == 0 ? nf_cell_at (edge, i) : nf_cell_at (i, edge)] = 0;
      assert_found (&grid, 0, 0, FALSE);
      assert_found (&grid, 3, 2, TRUE);
    }
}

static void
a_grid_that_cannot_be_placed_comes_with_its_doubt (void **state)
{
  NfGrid grid = puzzle_from_line (P).clues;

  grid.digits[NF_CELLS - 1] = 0;

  g_autofree char *rows = spell_xlsx_rows (&grid, 3, 2, FALSE);

  assert_book (
      pack_xlsx ("", rows, NULL),
      "warning at 4: the grid was taken to start in field 3, but could start in field 2\n53..7*");
}

static void
every_sheet_is_read_in_order (void **state)
{
  const NfGrid grid = puzzle_from_line (P).clues;
  g_autofree char *rows = spell_xlsx_rows (&grid, 1, 1, FALSE);
  const char *strings = "<si><t>puzzle</t></si><si><r><t>" Q "</t></r><rPh><t>1</t></rPh></si>";
  const char *listing = "<row><c t='s'><v>0</v></c></row><row><c t='s'><v>1</v></c></row>";

  assert_book (pack_xlsx (strings, rows, listing), P "\n" Q "\n");
  assert_book (pack_xlsx (strings, "", rows), P "\n");
  assert_book (pack_xlsx ("", NUMBERS NUMBERS NUMBERS, rows),
               "omission at 1: in the sheet “First”, *\n" P "\n");
  assert_book (pack_xlsx ("", "", NUMBERS NUMBERS NUMBERS),
               "refused at 1: in the sheet “Second”, *");
  assert_book (pack_xlsx (strings, "<row><c t='s'><v>0</v></c></row>", NULL),
               "refused at 1: there is no puzzle in it\n");
}

static void
a_hidden_sheet_is_left_out (void **state)
{
  const NfGrid grid = puzzle_from_line (P).clues;
  g_autofree char *rows = spell_xlsx_rows (&grid, 0, 0, FALSE);
  g_autofree char *sheet = g_strconcat ("<s>", rows, "</s>", NULL);
  g_autofree char *table = spell_ods_table (&grid, 0, 0, FALSE);
  g_autofree char *tables = g_strconcat (
      "<style:style style:name='h'><style:table-properties table:display='false'/></style:style>"
      "<table:table table:name='Key' table:style-name='h'>",
      strchr (table, '>') + 1, table, NULL);
  const char *const members[] = {
    "xl/workbook.xml",
    "<w><sheet name='Key' state='hidden' id='a'/><sheet state='visible' id='b'/></w>",
    "xl/_rels/workbook.xml.rels",
    "<r><R Id='a' Target='worksheets/a'/><R Id='b' Target='worksheets/b'/></r>",
    "xl/worksheets/a",
    sheet,
    "xl/worksheets/b",
    sheet,
    NULL,
  };
  const char *said =
      "omission at 1: in the sheet “Key”, nothing is read, since the sheet is hidden\n" P "\n";

  assert_book (pack_zip (members), said);
  assert_book (pack_ods (tables), said);
}

static void
a_sheet_may_be_larger_than_a_document (void **state)
{
  const NfGrid grid = puzzle_from_line (P).clues;
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int top = 0; rows->len <= NF_MAX_DOCUMENT_BYTES; top += NF_SIDE + 1)
    {
      g_autofree char *one = spell_xlsx_rows (&grid, top, 0, FALSE);

      g_string_append_printf (rows, "%s%30000s", one, "");
      g_string_append (lines, P "\n");
    }
  assert_book (pack_xlsx ("", rows->str, NULL), lines->str);
}

static void
a_narrow_sheet_is_a_list (void **state)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (const char *row = P; *row != '\0'; row += NF_SIDE)
    g_string_append_printf (rows, "<row><c t='str'><v>%.9s</v></c></row>", row);
  assert_book (pack_xlsx ("", rows->str, NULL), P "\n");
}

static void
a_formula_without_a_value_is_no_blank (void **state)
{
  const NfGrid grid = puzzle_from_line (P).clues;
  g_autofree char *rows = spell_xlsx_rows (&grid, 0, 0, FALSE);
  g_autoptr (GString) unworked = g_string_new (rows);

  g_string_replace (unworked, "</f><v>3</v>", "</f><v/>", 1);
  assert_book (pack_xlsx ("", unworked->str, NULL), "refused at 1: field 2 is not a digit: “=…”\n");
}

static void
what_is_unpacked_is_limited (void **state)
{
  g_autofree char *spaces = g_strnfill (NF_MAX_DOCUMENT_BYTES / 2, ' ');
  g_autofree char *string = g_strdup_printf ("<si><t>%100000d</t></si>", 1);
  g_autoptr (GString) uses = g_string_new (NULL);

  for (int i = 0; i < 400; i++)
    g_string_append (uses, "<row><c t='s'><v>0</v></c></row>");
  assert_book (pack_xlsx ("", spaces, spaces), TOO_LARGE);
  assert_book (pack_xlsx (string, uses->str, NULL), TOO_LARGE);
  assert_book (pack_ods (ODS_ROW ("99999999999", "9")), TOO_LARGE);
  assert_book (pack_ods (ODS_ROW ("9", "9")), "111111111111111111*\n");
}

static void
other_archives_are_refused_by_name (void **state)
{
  g_autoptr (GBytes) book = pack_ods (ODS_ROW ("9", "9"));
  NfPuzzle puzzle;
  NfDialect dialect;
  gboolean is_plain = TRUE;

  assert_book (pack_zip ((const char *const[]){ "SudokuData", "<java/>", NULL }), "*HoDoKu*");
  assert_book (pack_zip ((const char *const[]){ "hard.csv", P, NULL }), "*this is a ZIP archive*");
  assert_book (pack_ods ("<table:table>"), "*this workbook is damaged*");
  assert_book (g_bytes_new_from_bytes (book, 0, g_bytes_get_size (book) / 2), "*cut off\n");

  /* And Save writes only over what is plain. */
  assert_true (read_one (book, &puzzle, &dialect, &is_plain));
  assert_false (is_plain);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_grid_is_found_anywhere_on_a_sheet),
    cmocka_unit_test (a_grid_that_cannot_be_placed_comes_with_its_doubt),
    cmocka_unit_test (every_sheet_is_read_in_order),
    cmocka_unit_test (a_hidden_sheet_is_left_out),
    cmocka_unit_test (a_sheet_may_be_larger_than_a_document),
    cmocka_unit_test (a_narrow_sheet_is_a_list),
    cmocka_unit_test (a_formula_without_a_value_is_no_blank),
    cmocka_unit_test (what_is_unpacked_is_limited),
    cmocka_unit_test (other_archives_are_refused_by_name),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
