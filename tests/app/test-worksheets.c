#include "app/fixture.h"
#include "app/model/products/products.h"
#include "app/model/products/worksheets.h"
#include "generate/generate.h"

enum
{
  LETTER_WIDTH = 612,
  LETTER_HEIGHT = 792,
  /* Pixels, at 96 to the inch. */
  PAGE_WIDTH = 816,
  PAGE_HEIGHT = 1056,
};

/* (transfer full): what one of Poppler's programs prints for @pdf. */
static GBytes *
run_poppler (const char *const *argv, GBytes *pdf)
{
  g_autoptr (GSubprocess) program = g_subprocess_newv (
      argv, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  GBytes *output = NULL;

  assert_non_null (program);
  assert_true (g_subprocess_communicate (program, pdf, NULL, &output, NULL, NULL));
  assert_true (g_subprocess_get_successful (program));
  return output;
}

/* (transfer full): the text of each page, in the order of drawing and without white space. */
static GStrv
read_pages (GBytes *pdf)
{
  g_autoptr (GBytes) output =
      run_poppler ((const char *[]){ "pdftotext", "-raw", "-", "-", NULL }, pdf);
  g_autofree char *text =
      g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output) - 1);
  g_auto (GStrv) words = g_strsplit_set (text, " \n", -1);
  g_autofree char *joined = g_strjoinv ("", words);

  return g_strsplit (joined, "\f", -1);
}

static void
assert_has_grid (const char *page, guint number, const char *note, const NfGrid *grid)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  g_string_printf (expected, "%u%s%s", number, note, nf_grid_to_line (grid).text);
  g_string_replace (expected, ".", "", 0);
  assert_contains (page, expected->str);
}

static GBytes *
make_pdf (const GArray *puzzles, const NfWorksheetLayout *layout)
{
  g_autoptr (NfBooklet) booklet = nf_worksheets_lay_out (puzzles, layout);

  return nf_booklet_to_pdf (booklet, LETTER_WIDTH, LETTER_HEIGHT, NULL);
}

static GArray *
gather_new (guint count)
{
  const NfWorksheetSource source = { .count = count,
                                     .spec = nf_puzzle_spec_for_level (NF_LEVEL_MEDIUM) };
  int done = 0;
  GArray *puzzles = nf_worksheets_gather (&source, &done, NULL, NULL);

  assert_int_equal (done, count);
  assert_int_equal (puzzles->len, count);
  return puzzles;
}

static void
the_pdf_holds_the_puzzles_and_their_answers (void **state)
{
  const NfWorksheetLayout layout = { 4, "<b>5&6</b>", TRUE, TRUE };
  g_autoptr (GArray) puzzles = gather_new (13);
  g_autoptr (GBytes) pdf = make_pdf (puzzles, &layout);
  g_auto (GStrv) pages = read_pages (pdf);

  assert_int_equal (g_strv_length (pages), 4 + 2);
  assert_int_equal (nf_worksheets_count_pages (&(NfWorksheetSource){ .count = 13 }, &layout),
                    4 + 2);
  assert_true (g_str_has_prefix (pages[3], "<b>5&6</b>Name13Medium"));
  assert_true (g_str_has_prefix (pages[4], "Answers:<b>5&6</b>1Medium"));
  for (guint i = 0; i < puzzles->len; i++)
    {
      const NfPuzzle *puzzle = &g_array_index (puzzles, NfWorksheetPuzzle, i).puzzle;
      NfPosition position;
      NfGrid solution;

      nf_position_init (&position, puzzle);
      assert_int_equal (reference_count (&position, 2, &solution), 1);
      assert_has_grid (pages[i / 4], i + 1, "Medium", &puzzle->clues);
      assert_has_grid (pages[4 + i / 12], i + 1, "Medium", &solution);
    }
}

static NfCollection *
load (GBytes *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  NfCollection *collection = nf_collection_new ();

  assert_true (nf_collection_load_stream (collection, stream, NULL, NULL));
  return collection;
}

static void
a_range_of_a_collection_keeps_its_numbers (void **state)
{
  static const char lines[] =
      SOLUTION_EASY "\n" PUZZLE_EASY "\n" PUZZLE_EASY "1\n" PUZZLE_TWO_SOLUTIONS "\n" PUZZLE_ENDLESS
                    "\n" PUZZLE_LONG_SEARCH "\n";
  const NfWorksheetLayout layout = { .per_page = 6, .title = "" };
  const NfPuzzle easy = puzzle_from_line (PUZZLE_EASY);
  g_autoptr (GBytes) text = g_bytes_new_static (lines, sizeof lines - 1);
  g_autoptr (NfCollection) collection = load (text);
  const NfWorksheetSource source = { .count = 4, .collection = collection, .first = 1 };
  g_autoptr (GArray) puzzles = nf_worksheets_gather (&source, &(int){ 0 }, NULL, NULL);
  g_autoptr (GBytes) pdf = make_pdf (puzzles, &layout);
  g_auto (GStrv) pages = read_pages (pdf);

  assert_int_equal (puzzles->len, 3);
  assert_int_equal (g_strv_length (pages), 1);
  assert_has_grid (pages[0], 2, "Easy", &easy.clues);
  assert_true (g_pattern_match_simple ("2Easy*4Severalsolutions*5Nosolution*", pages[0]));
}

static void
a_set_reads_back_as_a_collection (void **state)
{
  g_autoptr (GArray) puzzles = gather_new (9);
  g_autoptr (GBytes) text = nf_worksheets_to_collection (puzzles);
  g_autoptr (NfCollection) collection = load (text);
  g_auto (NfEntry) last = { 0 };

  assert_int_equal (nf_collection_get_status (collection).records, 9);
  nf_collection_get_entry (collection, 8, &last);
  assert_true (
      nf_puzzle_equal (&last.game.puzzle, &g_array_index (puzzles, NfWorksheetPuzzle, 8).puzzle));
}

static void
assert_reads_back (int per_page, gboolean has_answers)
{
  const NfWorksheetLayout layout = { per_page, "Class 4", TRUE, has_answers };
  g_autoptr (GArray) puzzles = gather_new (has_answers ? 12 : per_page);
  g_autoptr (GBytes) pdf = make_pdf (puzzles, &layout);
  g_autoptr (NfCollection) collection = load (pdf);

  assert_int_equal (nf_collection_get_status (collection).records,
                    puzzles->len * (1 + has_answers));
  for (guint i = 0; i < puzzles->len * (1 + has_answers); i++)
    {
      const NfWorksheetPuzzle *puzzle =
          &g_array_index (puzzles, NfWorksheetPuzzle, i % puzzles->len);
      g_autoptr (NfPictureReading) reading = nf_collection_dup_reading (collection, i);
      const NfGrid digits = nf_game_grid (&reading->game);

      assert_true (
          nf_grid_equal (&digits, i < puzzles->len ? &puzzle->puzzle.clues : &puzzle->solution));
      assert_true (nf_puzzle_equal (&reading->game.puzzle, &puzzle->puzzle));
      assert_true (nf_cells_is_empty (reading->doubtful));
    }
}

static void
the_pdf_reads_back_at_each_number_to_a_page (void **state)
{
  assert_reads_back (1, FALSE);
  assert_reads_back (2, FALSE);
  assert_reads_back (4, FALSE);
  assert_reads_back (6, TRUE);
}

/* Across a pixel row without digits, two grids side by side have ten lines each. */
static void
every_line_shows_at_screen_resolution (void **state)
{
  const NfWorksheetLayout layout = { .per_page = 6, .title = "" };
  g_autoptr (GArray) puzzles = gather_new (2);
  g_autoptr (GBytes) pdf = make_pdf (puzzles, &layout);
  g_autoptr (GBytes) image =
      run_poppler ((const char *[]){ "pdftoppm", "-r", "96", "-gray", "-", NULL }, pdf);
  const guint8 *end = (const guint8 *) g_bytes_get_data (image, NULL) + g_bytes_get_size (image);
  const guint8 *row = end - (gsize) (PAGE_HEIGHT - 84) * PAGE_WIDTH;
  int lines = 0;

  for (int x = 1; x < PAGE_WIDTH; x++)
    lines += row[x] < 200 && row[x - 1] >= 200;
  assert_int_equal (lines, 20);
}

static void
a_walkthrough_prints_a_range_with_difficulties (void **state)
{
  g_autoptr (NfWorkspace) workspace = workspace_for (PUZZLE_EASY);
  g_autoptr (NfExcerpt) excerpt = nf_excerpt_new (workspace);

  excerpt->first_step = 40;
  excerpt->last_step = 42;

  g_autoptr (GBytes) pdf =
      nf_product_make_file (nf_product_from_id ("walkthrough-pdf"), excerpt, NULL, NULL);
  g_auto (GStrv) pages = read_pages (pdf);

  assert_true (
      g_pattern_match_simple ("*40.*(1.?):*41.*42.*Onlysteps40to42aregivenhere.", pages[0]));
  assert_false (g_pattern_match_simple ("*39.*", pages[0]));
  assert_false (g_pattern_match_simple ("*43.*", pages[0]));
}

static void
searches_to_trace_have_their_trees_as_answers (void **state)
{
  const NfWorksheetSource source = { .count = 6,
                                     .spec = nf_puzzle_spec_for_level (NF_LEVEL_EASY),
                                     .are_searches = TRUE };
  const NfWorksheetLayout layout = { .per_page = 6, .title = "", .has_answers = TRUE };
  g_autoptr (GArray) puzzles = nf_worksheets_gather (&source, &(int){ 0 }, NULL, NULL);
  g_autoptr (GBytes) pdf = make_pdf (puzzles, &layout);
  g_auto (GStrv) pages = read_pages (pdf);

  assert_int_equal (g_strv_length (pages), 3);
  assert_int_equal (nf_worksheets_count_pages (&source, &layout), 3);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const NfWorksheetPuzzle *puzzle = &g_array_index (puzzles, NfWorksheetPuzzle, i);
      const NfCounts cost = g_array_index (puzzle->tree, NfTreeNode, 0).cost;
      g_autofree char *answer = g_strdup_printf ("%u%uguesses,%dbacktracks", i + 1,
                                                 puzzle->tree->len - 1, (int) cost.backtracks);

      assert_in_range (cost.backtracks, 3, 6);
      assert_has_grid (pages[0], i + 1, "Drawthetreeofplainbacktracking", &puzzle->puzzle.clues);
      assert_contains (pages[1 + i / 4], answer);
    }
  assert_contains (pages[1], "Nothingfitsr");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_pdf_holds_the_puzzles_and_their_answers),
    cmocka_unit_test (a_range_of_a_collection_keeps_its_numbers),
    cmocka_unit_test (searches_to_trace_have_their_trees_as_answers),
    cmocka_unit_test (a_set_reads_back_as_a_collection),
    cmocka_unit_test (the_pdf_reads_back_at_each_number_to_a_page),
    cmocka_unit_test (every_line_shows_at_screen_resolution),
    cmocka_unit_test (a_walkthrough_prints_a_range_with_difficulties),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
