/* Random grids, written in every style and read back. */
#include "formats/cases.h"
#include "formats/reading.h"
#include "formats/styles.h"
#include "formats/writer.h"
#include "support/puzzles.h"
#include "support/testing.h"

enum
{
  MANY = 130, /* more grids than the reader holds rows for */
};

typedef struct
{
  NfGrid grids[MANY];
  NfGrid solutions[MANY];
} Sample;

/* Often with a blank row or column, where the traps are. */
static NfGrid
thin_out (GRand *rand, const NfGrid *solution, gboolean keeps_edges)
{
  const double share = g_rand_double_range (rand, 0.3, 0.7);
  const int blank_row = g_rand_int_range (rand, 0, 2 * NF_SIDE);
  const int blank_column = g_rand_int_range (rand, 0, 2 * NF_SIDE);
  NfGrid grid = *solution;

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (!(keeps_edges && (cell == 0 || cell == NF_CELLS - 1))
        && (g_rand_double (rand) > share || nf_cell_row (cell) == blank_row
            || nf_cell_column (cell) == blank_column))
      grid.digits[cell] = 0;
  return grid;
}

static void
fill_sample (Sample *sample, GRand *rand, int count, gboolean keeps_edges)
{
  for (int i = 0; i < count; i++)
    {
      sample->solutions[i] = i < 3 ? random_full_grid (rand) : sample->solutions[i % 3];
      sample->grids[i] = thin_out (rand, &sample->solutions[i], keeps_edges);
    }
}

static char *
expected_lines (const Style *style, const Sample *sample, int count)
{
  GString *lines = g_string_new (NULL);

  for (int i = 0; i < (style->between != NULL ? count : 1); i++)
    g_string_append_printf (lines, "%s\n", nf_grid_to_line (&sample->grids[i]).text);
  return g_string_free (lines, FALSE);
}

/* With a random line end, in a random encoding that can spell it. */
static GBytes *
encode (GRand *rand, const char *text, const char **encoding)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r", "\r\r\n" };
  static const char *const encodings[] = { "UTF-8",   "UTF-8",        "UTF-16LE", "UTF-16BE",
                                           "GB18030", "WINDOWS-1252", "UTF-32LE" };
  g_autoptr (GString) copy = g_string_new (text);
  gsize size = 0;

  *encoding = encodings[g_rand_int_range (rand, 0, G_N_ELEMENTS (encodings))];
  g_string_replace (copy, "\n", line_ends[g_rand_int_range (rand, 0, G_N_ELEMENTS (line_ends))], 0);
  if (g_rand_boolean (rand) || g_str_has_prefix (*encoding, "UTF-32"))
    g_string_prepend (copy, "\ufeff");

  char *bytes = g_convert (copy->str, copy->len, *encoding, "UTF-8", NULL, &size, NULL);

  return bytes != NULL ? g_bytes_new_take (bytes, size) : g_bytes_new (copy->str, copy->len);
}

static int
check_style (GRand *rand, const Style *style, int count, gboolean may_doubt)
{
  Sample sample;
  const char *encoding = NULL;

  fill_sample (&sample, rand, count, style->needs_edges && !may_doubt);

  g_autofree char *text = spell (style, sample.grids, sample.solutions, count);
  g_autofree char *expected = expected_lines (style, &sample, count);
  g_autoptr (GBytes) bytes = encode (rand, text, &encoding);
  g_autofree char *result = read_bytes (
      g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
      (ReadOptions){ .chunk = g_rand_int_range (rand, 0, 200), .with_warnings = may_doubt });

  if (g_str_equal (result, expected) || (may_doubt && strchr (result, ':') != NULL))
    return 0;
  print_error ("%s, in %s:\n%.1200s\ngave\n%.500s\n", style->name, encoding, text, result);
  return 1;
}

static void
check_styles (guint32 seed, int round_count, int count, gboolean may_doubt)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  int failures = 0;

  for (const Style *style = styles; style < styles + style_count; style++)
    {
      int failed = 0;

      if ((count == 1 || style->between != NULL) && (!may_doubt || style->needs_edges))
        for (int round = 0; round < round_count && failed == 0; round++)
          failed = check_style (rand, style, count, may_doubt);
      failures += failed;
    }
  assert_int_equal (failures, 0);
}

static void
a_grid_is_read_in_every_style (void **state)
{
  check_styles (1, rounds (12), 1, FALSE);
}

static void
several_grids_are_read_in_every_style_that_holds_them (void **state)
{
  check_styles (2, rounds (4), 2, FALSE);
  check_styles (3, rounds (4), 9, FALSE);
}

static void
long_collections_are_read_across_the_window_of_rows (void **state)
{
  check_styles (4, rounds (1), MANY, FALSE);
}

static void
an_ambiguous_grid_is_read_rightly_or_doubted (void **state)
{
  check_styles (5, rounds (60), 1, TRUE);
}

/* A digit turns into a letter or goes missing, or a line is lost or doubled. */
static void
make_slip (GRand *rand, GString *text)
{
  gsize at = 0;

  do
    at = g_rand_int_range (rand, 0, text->len);
  while (!g_ascii_isdigit (text->str[at]));

  const char *line_break = g_strrstr_len (text->str, at, "\n");
  const gsize start = line_break != NULL ? line_break + 1 - text->str : 0;
  g_autofree char *line =
      g_strdup_printf ("%.*s\n", (int) strcspn (text->str + start, "\n"), text->str + start);

  switch (g_rand_int_range (rand, 0, 4))
    {
    case 0:
      text->str[at] = 'z';
      break;
    case 1:
      g_string_erase (text, at, 1);
      break;
    case 2:
      g_string_erase (text, start, MIN (strlen (line), text->len - start));
      break;
    default:
      g_string_insert (text, start, line);
    }
}

static int
count_differences (const char *line, const NfGrid *grid)
{
  const NfGridLine expected = nf_grid_to_line (grid);
  int count = 0;

  for (int cell = 0; cell < NF_CELLS; cell++)
    count += line[cell] != expected.text[cell];
  return count;
}

/* With empty fields for blanks, padding or a margin makes a lost row look like a blank edge. */
static gboolean
may_hide_lost_row (const Style *style)
{
  return *style->blank == '\0'
         && ((style->tail != NULL && g_str_has_prefix (style->tail, "\n,"))
             || (style->head != NULL && g_str_has_prefix (style->head, ",,")));
}

static void
a_slip_never_moves_clues_in_silence (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  const NfGrid grid = puzzle_from_line (PUZZLE_EASY).clues;
  const NfGrid solution = puzzle_from_line (SOLUTION_EASY).clues;
  int failures = 0;

  for (const Style *style = styles; style < styles + style_count; style++)
    for (int round = 0; round < rounds (20) && !may_hide_lost_row (style); round++)
      {
        g_autofree char *spelled = spell (style, &grid, &solution, 1);
        g_autoptr (GString) text = g_string_new (spelled);

        make_slip (rand, text);

        g_autofree char *result = read_text (text->str);

        if (strchr (result, ':') == NULL && count_differences (result, &grid) > 1)
          {
            print_error ("%s:\n%s\ngave\n%s\n", style->name, text->str, result);
            failures++;
            break;
          }
      }
  assert_int_equal (failures, 0);
}

static void
a_title_inside_a_grid_never_gives_an_error_and_a_puzzle (void **state)
{
  const NfGrid grid = puzzle_from_line (PUZZLE_EASY).clues;
  const NfGrid solution = puzzle_from_line (SOLUTION_EASY).clues;
  int failures = 0;

  for (const Style *style = styles; style < styles + style_count; style++)
    {
      g_autofree char *spelled = spell (style, &grid, &solution, 1);
      int lines = 0;

      for (const char *end = spelled;
           (end = strchr (end, '\n')) != NULL && end[1] != 0 && lines++ < 24; end++)
        {
          g_autofree char *text =
              g_strdup_printf ("%.*s\nSunday special%s", (int) (end - spelled), spelled, end);
          g_autofree char *result = read_bytes (text, strlen (text), (ReadOptions){ 0 });

          if (g_regex_match_simple ("^[1-9.]{81}$", result, G_REGEX_MULTILINE, 0)
              && !g_str_equal (result, PUZZLE_EASY "\n"))
            {
              print_error ("%s, after line %d, gave\n%s\n", style->name, lines, result);
              failures++;
            }
        }
    }
  assert_int_equal (failures, 0);
}

static NfDialect
random_dialect (GRand *rand)
{
  static const char *const separators[] = { ",", ";", "\t", "|", " ", "", ", ", "，", ":" };
  static const char *const blanks[] = { "0", ".", "_", "x", "-", "*", "?", "", "NA", "-1", "null" };
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  const char *separator = separators[g_rand_int_range (rand, 0, G_N_ELEMENTS (separators))];
  const gboolean is_separated = *separator != '\0' && *separator != ' ';
  const char *blank = blanks[g_rand_int_range (rand, 0, is_separated ? G_N_ELEMENTS (blanks) : 7)];
  const char *quote = is_separated && g_rand_int_range (rand, 0, 4) == 0 ? "\"" : "";
  NfDialect dialect = {
    .encoding = (const char *[]){ "UTF-8", "UTF-16LE", "UTF-16BE" }[g_rand_int_range (rand, 0, 3)],
    .byte_order_mark = g_rand_boolean (rand),
    .full_width_digits = g_rand_int_range (rand, 0, 8) == 0,
    .trailing_separator = is_separated && *blank != '\0' && g_rand_boolean (rand),
  };

  g_strlcpy (dialect.separator, separator, sizeof dialect.separator);
  g_strlcpy (dialect.line_end, line_ends[g_rand_int_range (rand, 0, 3)], sizeof dialect.line_end);
  g_strlcpy (dialect.digit_prefix, quote, sizeof dialect.digit_prefix);
  g_snprintf (dialect.blank, sizeof dialect.blank, "%s%s%s", quote, blank, quote);
  g_snprintf (dialect.digit_suffix, sizeof dialect.digit_suffix, "%s%s",
              is_separated && g_rand_int_range (rand, 0, 4) == 0 ? ".0" : "", quote);
  return dialect;
}

/* Whatever can be typed: nothing, one clue, clashes, and rows or columns that look like labels. */
static NfGrid
awkward_grid (GRand *rand)
{
  const int kind = g_rand_int_range (rand, 0, 8);
  const int from = g_rand_int_range (rand, 0, 2);
  NfGrid grid = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (kind >= 5 && g_rand_int_range (rand, 0, 3) == 0)
      grid.digits[cell] = g_rand_int_range (rand, 1, 10);
    else if (kind == 2)
      grid.digits[cell] = nf_cell_column (cell) + from;
  if (kind == 1)
    grid.digits[g_rand_int_range (rand, 0, NF_CELLS)] = 5;
  for (int i = 0; i < NF_SIDE && kind >= 3 && kind <= 6; i++)
    grid.digits[kind % 2 == 0 ? nf_cell_at (0, i) : nf_cell_at (i, 0)] = i + from;
  return grid;
}

static void
assert_reads_back (const NfGrid *grid, const NfDialect *dialect, NfDialect *learned)
{
  g_autoptr (GBytes) bytes = nf_write_grid (grid, dialect);
  NfPuzzle puzzle = { 0 };
  gboolean is_plain = FALSE;

  if (!read_one (bytes, &puzzle, learned, &is_plain) || !nf_grid_equal (&puzzle.clues, grid)
      || !is_plain)
    fail_msg ("%s with “%s”, “%s”, “%s”, %d in %s", nf_grid_to_line (grid).text, dialect->separator,
              dialect->blank, dialect->digit_suffix, dialect->trailing_separator,
              dialect->encoding);
}

static void
saving_keeps_the_dialect_and_reads_back (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  const NfGrid usual = puzzle_from_line (PUZZLE_EASY).clues;

  for (int round = 0; round < rounds (1500); round++)
    {
      const NfDialect dialect = random_dialect (rand);
      const NfGrid awkward = awkward_grid (rand);
      NfDialect learned;
      NfDialect relearned;

      assert_reads_back (&usual, &dialect, &learned);

      assert_string_equal (learned.separator, dialect.separator);
      assert_string_equal (learned.blank, dialect.blank);
      assert_string_equal (learned.digit_suffix, dialect.digit_suffix);
      assert_string_equal (learned.line_end, dialect.line_end);

      g_autoptr (GBytes) original = nf_write_grid (&usual, &dialect);
      g_autoptr (GBytes) saved = nf_write_grid (&usual, &learned);

      assert_int_equal (g_bytes_get_size (saved), g_bytes_get_size (original));
      assert_memory_equal (g_bytes_get_data (saved, NULL), g_bytes_get_data (original, NULL),
                           g_bytes_get_size (saved));
      assert_reads_back (&awkward, &learned, &relearned);
      assert_reads_back (&usual, &relearned, &learned);
    }
}

static void
assert_same_marks (const char *text, const NfPosition *position)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  NfPuzzle puzzle = { 0 };
  NfDialect dialect;
  gboolean is_plain = FALSE;

  if (!read_one (bytes, &puzzle, &dialect, &is_plain))
    fail_msg ("cannot read\n%s", text);
  assert_false (is_plain);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfDigits marks = position->candidates.in[cell];
      const gboolean is_lone = nf_digits_count (marks) == 1
                               && !nf_cells_overlap (nf_candidates_places (&position->candidates,
                                                                           nf_digits_first (marks)),
                                                     nf_peer_sets[cell]);

      assert_int_equal (puzzle.clues.digits[cell],
                        is_lone ? nf_digits_first (marks) : position->grid.digits[cell]);
      assert_int_equal (puzzle.marks.in[cell], is_lone ? 0 : marks);
    }
}

static void
pencil_marks_read_back_as_a_grid_and_as_a_line (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < rounds (60); round++)
    {
      const NfGrid solution = random_full_grid (rand);
      const NfGrid grid = round == 0 ? (NfGrid){ 0 } : thin_out (rand, &solution, FALSE);
      char line[NF_CELLS * NF_SIDE + 1] = { 0 };
      NfPosition position;

      nf_position_init_from_grid (&position, &grid);
      for (int i = 0; i < round % 60 * 2; i++)
        position.candidates.in[g_rand_int_range (rand, 0, NF_CELLS)] &=
            ~nf_digit_bit (g_rand_int_range (rand, 1, 10));
      for (int i = 0; i < NF_CELLS * NF_SIDE; i++)
        {
          const int digit = i % NF_SIDE + 1;

          line[i] = grid.digits[i / NF_SIDE] == digit
                            || nf_digits_has (position.candidates.in[i / NF_SIDE], digit)
                        ? '0' + digit
                        : '.';
        }

      g_autofree char *forum = nf_write_pencil_marks (&position);

      assert_same_marks (forum, &position);
      assert_same_marks (line, &position);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_grid_is_read_in_every_style),
    cmocka_unit_test (several_grids_are_read_in_every_style_that_holds_them),
    cmocka_unit_test (long_collections_are_read_across_the_window_of_rows),
    cmocka_unit_test (an_ambiguous_grid_is_read_rightly_or_doubted),
    cmocka_unit_test (a_slip_never_moves_clues_in_silence),
    cmocka_unit_test (a_title_inside_a_grid_never_gives_an_error_and_a_puzzle),
    cmocka_unit_test (saving_keeps_the_dialect_and_reads_back),
    cmocka_unit_test (pencil_marks_read_back_as_a_grid_and_as_a_line),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
