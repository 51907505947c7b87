/* Other programs' games: read with their work kept apart, or refused by name, and never lost. */
#include "formats/cases.h"
#include "formats/decode/input.h"
#include "formats/game-styles.h"
#include "formats/reading.h"
#include "support/puzzles.h"
#include "support/testing.h"

#define SOLO "5_3b7d9_8e6b6a9a1a3e8_7a5a4_7a1b3_9a6b4c2c5_8_6a1e7f1b2b7_9"
#define ROWS                                                                                       \
  "53..7....\n98.....6.\n.6.9.1.3.\n....87.5.\n47.1..39.\n6..4...2.\n..586.1..\n...7.....\n.1..2..79\n"
#define BOXED                                                                                      \
  "53.|.7.|...\n98.|...|.6.\n.6.|9.1|.3.\n-----------\n...|.87|.5.\n47.|1..|39.\n6..|4..|.2.\n-----------\n..5|86.|1..\n...|7..|...\n.1.|.2.|.79\n"

static NfGame
make_game (GRand *rand, const GameStyle *style)
{
  for (;;)
    {
      const NfGrid solution = random_full_grid (rand);
      NfGrid clues = solution;

      for (int cell = 0; cell < NF_CELLS; cell++)
        clues.digits[cell] *= g_rand_int_range (rand, 0, 5) < 2;

      const NfGame game = random_game (rand, style, &clues, &solution);

      if (!nf_game_is_finished (&game))
        return game;
    }
}

static void
games_read_back_in_every_style (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const GameStyle *style = game_styles; style < game_styles + game_style_count; style++)
    for (int round = 0; round < 6; round++)
      {
        g_autoptr (GString) text = g_string_new (round % 2 == 0 ? "\ufeff" : "");
        g_autoptr (GString) expected = g_string_new (NULL);

        for (int i = 0; i <= round % 3; i++)
          {
            const NfGame game = make_game (rand, style);
            g_autofree char *reading =
                style->has_entries
                    ? describe_game (&game)
                    : g_strconcat (nf_grid_to_line (&game.puzzle.clues).text, "\n", NULL);

            style->write (text, &game);
            g_string_append (expected, reading);
          }
        g_string_replace (text, "\n", round < 3 ? "\r\n" : "\n", 0);

        g_autofree char *result =
            read_bytes (text->str, text->len, (ReadOptions){ round * 31, FALSE, TRUE, TRUE });

        if (!g_str_equal (result, expected->str))
          fail_msg ("%s:\n%.900s\ngave\n%s\nand not\n%s", style->name, text->str, result,
                    expected->str);
      }
}

/* clang-format off */
static void
links_are_read_wherever_they_stand (void **state)
{
  CHECK (
    { "https://example.org/js/solo.html#3x3%3A" SOLO, P },
    { "Try <3x3:" SOLO ">, or sudoku.htm?bd=" Q " today.", P "\n" Q },
    { P ",3x3:" SOLO, P },
    { Q "\n3x3:" SOLO "\n" Q "\n[\"" P "\"]\n" Q "\n{\"puzzle\":\"" P "\"}\n" Q, Q "\n" P "\n" Q "\n" P "\n" Q "\n" P "\n" Q },
    { P "\n{\"id\":7}\n" Q, P "\n2: this is not a puzzle*\n" Q },
    { "#76HA%P@]2eM*b[%A!c9a,&KEQ.Ch+HB\">dq", P },
    { "#Puzzles-of-the-week,number-12\n" Q, Q },
    { "9x9:easy\n" ROWS, P },
    { "9x9:" P, P });
}

static void
variants_and_other_formats_are_refused_by_name (void **state)
{
  CHECK (
    { "3x3x:" SOLO, "refused at 1: this is a variant (diagonal)*" },
    { "3x3k:zzzc,___aa__,4_15_14", "refused at 1: this is a variant (killer)*" },
    { "9j:" SOLO ",bab_c", "refused at 1: this is a variant (jigsaw)*" },
    { "2x3:a1b2c3d4e5f6_1_2c", "refused at 1: this is a 6×6 puzzle*" },
    { "3x3db#360685081617544", "refused at 1: this is a random seed for Solo*" },
    { "3x3:" SOLO "a", "refused at 1: this game from Solo is damaged*" },
    { "https://www.sudokuwiki.org/SudokuX.htm?bd=" P, "refused at 1: this is a variant (diagonal)*" },
    { "sudoku.htm?bd=S9B0102", "refused at 1: this game from SudokuWiki is damaged*" },
    { "SCv7_32_f2e9ajib", "refused at 1: this game from sudoku.coach is damaged*" },
    { "SCv4_32_f2e9ajib", "refused at 1: this version of the format of sudoku.coach*" },
    { "<a><game data='version: 9 1|'/></a>", "refused at 1: this version of the format of OpenSudoku*" },
    { "<a><game cells_data='version: 4 1|'/></a>", "refused at 1: this game from OpenSudoku is damaged*" },
    { "{\"cells\":[{\"position\":[9,0],\"value\":1,\"fixed\":true}]}", "refused at 1: this game from GNOME Sudoku is damaged*" },
    { "https://www.f-puzzles.com/?load=N4Igzg", "refused at 1: this link to f-puzzles cannot be read*" },
    { "Try https://sudokupad.app/abc today", "refused at 1: this link to SudokuPad cannot be read*" },
    { "https://sudokuexchange.com/play/?s=" P, P },
    { "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n", "refused at 1: this is a saved game of Solo*" },
    { "(dp0\nS'game'\n", "refused at 1: *GNOME Sudoku*" },
    { "<!DOCTYPE ksudoku>\n<ksudoku/>", "refused at 1: this is a saved game of KSudoku*" },
    { "<html><br><TABLE><TR><TD>5", "refused at 1: this is an HTML table*" },
    { "Here:\n<table>\n", "refused at 2: this is an HTML table*" });
}

#define MARKS "12 34 56 78 19 23 45 67 89\n"
#define EIGHT_MARKS MARKS MARKS MARKS MARKS MARKS MARKS MARKS MARKS

static void
annotations_leave_every_digit_a_candidate (void **state)
{
  static const char *const rows[] = {
    "| a12 3-4 (5)6 | -78 *19 [23] | 45B 67 -9 |\n",
    "A12 34 56 78 1-9 23 45 67 @9\n",
    "| 12 34 56 | 78 19 23 | 45 67 b9 |\n",
  };
  g_autofree char *plain = read_text ("12 34 56 78 19 23 45 67 9\n" EIGHT_MARKS);

  assert_contains (plain, " marks ");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strconcat (rows[i], EIGHT_MARKS, NULL);
      g_autofree char *result = read_text (text);

      assert_string_equal (result, plain);
    }
}

static void
what_is_left_out_is_said (void **state)
{
  CHECK (
    { P "\n#" Q "\n" P, P "\nomission at 2: this line is left out as a comment*\n" P },
    { "From https://sudokupad.app/abc\n" ROWS, "omission at 1: this link to SudokuPad*\n" P },
    { "[Puzzle]\n" ROWS "[State]\n" ROWS "[Colours]\n" ROWS, P "\nomission at 21: the section [Colours] cannot be read*" },
    { "[Puzzle]\n" ROWS "[State]\n1", "omission at 11: the section [State]*\n" P },
    { BOXED "\nI024\nI994\n", "warning at 14: this move cannot be read*\n" P },
    { BOXED "\n" BOXED, P "\n" P });
}
/* clang-format on */

static void
assert_state (const char *json, const char *outcome)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_coach_state (text, json);
  check_cases (&(Case){ text->str, outcome }, 1);
}

static void
a_packed_state_is_held_to_the_rules_and_limits (void **state)
{
  g_autofree char *large = g_strnfill (NF_MAX_DOCUMENT_BYTES + 1, ' ');

  assert_state ("{\"givenDigits\":\"" P "\",\"userBoxCandidates\":\"0-0-6\"}",
                "warning at 1: the game’s corner marks*\n" P);
  assert_state ("{\"givenDigits\":\"" P "\",\"givenConstraints\":[{\"type\":\"thermo\"}]}",
                "refused at 1: this is a variant (thermo)*");
  assert_state ("{\"givenDigits\":\"" P "\",\"regions\":[]}", "*variant (jigsaw)*");
  assert_state ("{\"gridSize\":6}", "*6×6*");
  assert_state (large, "*larger than the limit of 16 MiB");
}

/* It stays long enough to have held a puzzle. */
static void
damage (GRand *rand, GString *line)
{
  const int at = g_rand_int_range (rand, 0, line->len);

  switch (g_rand_int_range (rand, 0, 6))
    {
    case 0:
      g_string_prepend (line, g_rand_boolean (rand) ? "#" : "// ");
      break;
    case 1:
      g_string_erase (line, MIN (at, 20), g_rand_int_range (rand, 1, 5));
      break;
    case 2:
      g_string_truncate (line, MAX (at, (int) line->len - 8));
      break;
    case 3:
      for (int i = 0; i < 12; i++)
        g_string_insert_c (line, g_rand_int_range (rand, 0, line->len), 'Z');
      g_string_append_c (line, ':');
      break;
    case 4:
      g_string_insert_c (line, at, "\"[{(<:%"[g_rand_int_range (rand, 0, 7)]);
      break;
    default:
      line->str[at] = 'Z';
    }
}

static void
check_damaged_collection (GRand *rand, const GameStyle *style, const char *title)
{
  enum
  {
    RECORDS = 4
  };
  const int spoilt = g_rand_int_range (rand, 0, RECORDS);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < RECORDS; i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);
      const NfGame game = make_game (rand, style);

      style->write (line, &game);
      g_string_truncate (line, line->len - 1);
      if (i == spoilt)
        damage (rand, line);
      g_string_append_printf (text, "%s%s\n", title, line->str);
    }

  g_autofree char *result = g_strchomp (read_text (text->str));
  g_auto (GStrv) lines = g_strsplit (result, "\n", -1);

  if (g_strv_length (lines) < RECORDS)
    fail_msg ("%s:\n%s\ngave\n%s", style->name, text->str, result);
}

static void
write_clues (GString *out, const NfGame *game)
{
  g_string_append_printf (out, "%s\n", nf_grid_to_line (&game->puzzle.clues).text);
}

static void
puzzles_and_messages_account_for_every_record (void **state)
{
  static const char *const titles[] = { "", "\n", "Next one\n" };
  static const GameStyle plain = { "plain", write_clues, FALSE, FALSE, TRUE, FALSE };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (gsize i = 0; i <= game_style_count; i++)
    {
      const GameStyle *style = i < game_style_count ? &game_styles[i] : &plain;

      for (int round = 0; round < rounds (15) && style->is_one_line; round++)
        check_damaged_collection (rand, style, titles[round % G_N_ELEMENTS (titles)]);
    }
}

static void
no_number_of_stray_lines_is_too_many (void **state)
{
  g_autoptr (GString) text = g_string_new (P "\n");

  for (int i = 0; i < 600; i++)
    g_string_append (text, "spoilt\n");
  g_string_append (text, Q);

  g_autofree char *result = g_strchomp (read_text (text->str));
  g_auto (GStrv) lines = g_strsplit (result, "\n", -1);

  assert_int_equal (g_strv_length (lines), 602);
}

/* The fields are the file, its puzzles, the first's clues, entries and candidates, and a pattern
 * for a refusal that is right too. */
static void
check_corpus_file (char **fields)
{
  g_autofree char *relative = g_build_filename ("games", fields[0], NULL);
  g_autofree char *path = corpus_path (relative);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (NfReader) reader = nf_reader_new (nf_read_stream, stream);
  g_autoptr (GError) error = NULL;
  const NfRecord *record = nf_reader_next (reader, &error);
  NfGrid entries = { 0 };
  int count = 1;

  if (record == NULL)
    {
      if (*fields[5] == '-' || !g_regex_match_simple (fields[5], error->message, 0, 0))
        fail_msg ("%s: %s", fields[0], error->message);
      return;
    }

  const NfPosition position = nf_game_position (&record->game);

  nf_grid_from_line (&entries, fields[3]);
  assert_string_equal (nf_grid_to_line (&record->game.puzzle.clues).text, fields[2]);
  assert_true (nf_grid_equal (&record->game.entries, &entries));
  assert_int_equal (record->game.puzzle.has_marks || nf_game_has_notes (&record->game),
                    *fields[4] != '-');
  for (int i = 0; i < NF_CELLS * NF_SIDE && *fields[4] != '-'; i++)
    if (position.grid.digits[i / NF_SIDE] == 0)
      assert_int_equal (nf_digits_has (position.candidates.in[i / NF_SIDE], i % NF_SIDE + 1),
                        fields[4][i] != '.');
  for (; (record = nf_reader_next (reader, &error)) != NULL; count++)
    assert_null (record->problem);
  assert_null (error);
  assert_int_equal (count, g_ascii_strtoll (fields[1], NULL, 10));
}

static void
the_corpus_is_read_as_expected (void **state)
{
  g_autoptr (GPtrArray) rows = corpus_table ("games/expected.tsv");

  if (rows == NULL)
    {
      skip ();
      return;
    }
  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];

      check_corpus_file (fields);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (games_read_back_in_every_style),
    cmocka_unit_test (links_are_read_wherever_they_stand),
    cmocka_unit_test (variants_and_other_formats_are_refused_by_name),
    cmocka_unit_test (annotations_leave_every_digit_a_candidate),
    cmocka_unit_test (what_is_left_out_is_said),
    cmocka_unit_test (a_packed_state_is_held_to_the_rules_and_limits),
    cmocka_unit_test (puzzles_and_messages_account_for_every_record),
    cmocka_unit_test (no_number_of_stray_lines_is_too_many),
    cmocka_unit_test (the_corpus_is_read_as_expected),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
