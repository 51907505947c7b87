/* Puzzles with a blank edge, anywhere in a table and among other things, as CSV and as workbooks.
 */
#include "formats/cases.h"
#include "formats/reading.h"
#include "formats/workbooks.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <gio/gio.h>

enum
{
  SIDE = 26,
  SAMPLES = 24,
};

typedef enum
{
  AROUND_NOTHING,
  AROUND_TITLE,
  AROUND_HEADERS,
  AROUND_SUMS, /* from here on, something is left out */
  AROUND_NOTES,
  AROUND_MOVES,
  AROUND_COUNTS,
  SURROUNDINGS,
} Surroundings;

typedef struct
{
  char cells[SIDE][SIDE][12];
  int rows;
  int columns;
} Table;

static void
put (Table *table, int row, int column, const char *text)
{
  g_strlcpy (table->cells[row][column], text, sizeof table->cells[row][column]);
  table->rows = MAX (table->rows, row + 1);
  table->columns = MAX (table->columns, column + 1);
}

static void
put_number (Table *table, int row, int column, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  put (table, row, column, text);
}

static Table
lay_out (GRand *rand, const NfGrid *grid, Surroundings around)
{
  const int least = around == AROUND_TITLE || around == AROUND_HEADERS;
  const int top = g_rand_int_range (rand, least, 5);
  const int left = g_rand_int_range (rand, least, 5);
  const int beyond = NF_SIDE + g_rand_boolean (rand);
  Table table = { 0 };

  for (int i = 0; i < NF_SIDE; i++)
    {
      int across = 0;
      int down = 0;

      for (int j = 0; j < NF_SIDE; j++)
        {
          across += grid->digits[nf_cell_at (i, j)];
          down += grid->digits[nf_cell_at (j, i)];
          if (grid->digits[nf_cell_at (i, j)] != 0)
            put_number (&table, top + i, left + j, grid->digits[nf_cell_at (i, j)]);
        }
      if (around == AROUND_TITLE)
        put (&table, 0, 0, "Sudoku");
      if (around == AROUND_HEADERS)
        {
          put_number (&table, top - 1, left + i, i + 1);
          put_number (&table, top + i, left - 1, i + 1);
        }
      if (around == AROUND_SUMS)
        {
          put_number (&table, top + i, left + beyond, across);
          put_number (&table, top + beyond, left + i, down);
        }
      if (around == AROUND_NOTES && i % 4 == 1)
        put (&table, top + i, left + beyond, "No guessing");
      if (around == AROUND_MOVES)
        put_number (&table, top + beyond + i / 3, left + i % 3, g_rand_int_range (rand, 1, 10));
      if (around == AROUND_COUNTS)
        {
          put_number (&table, top + i, left + beyond + 1, i + 1);
          put_number (&table, top + i, left + beyond + 2, g_rand_int_range (rand, 1, 5));
        }
    }
  return table;
}

/* As spreadsheets save it: from the corner to the last cell that holds something. */
static GBytes *
save (const Table *table, int kind)
{
  /* The start and end of a row; an empty cell; and the start and end of any other. */
  static const char *const spellings[][5] = {
    { "", "\n", ",", "", "," },
    { "<row>", "</row>", "<c s='0'/>", "<c t='str'><v>", "</v></c>" },
    { "<table:table-row>", "</table:table-row>", "<table:table-cell/>",
      "<table:table-cell><text:p>", "</text:p></table:table-cell>" },
  };
  const char *const *spelling = spellings[kind];
  g_autoptr (GString) text = g_string_new (kind == 2 ? "<table:table>" : "");

  for (int row = 0; row < table->rows; row++)
    {
      g_string_append (text, spelling[0]);
      for (int column = 0; column < table->columns; column++)
        if (*table->cells[row][column] != '\0')
          g_string_append_printf (text, "%s%s%s", spelling[3], table->cells[row][column],
                                  spelling[4]);
        else
          g_string_append (text, spelling[2]);
      g_string_append (g_string_truncate (text, text->len - (kind == 0)), spelling[1]);
    }
  if (kind == 0)
    return g_bytes_new (text->str, text->len);
  return kind == 1 ? pack_xlsx ("", text->str, NULL)
                   : pack_ods (g_string_append (text, "</table:table>")->str);
}

/* One solution, and no clue in one of its four edges. */
static NfGrid
blank_edged_puzzle (GRand *rand, int edge)
{
  for (;;)
    {
      NfGrid grid = random_full_grid (rand);
      NfPosition position;

      for (int i = 0; i < NF_SIDE; i++)
        grid.digits[edge < 2 ? nf_cell_at (edge * 8, i) : nf_cell_at (i, (edge - 2) * 8)] = 0;
      for (int i = 0; i < 70; i++)
        {
          NfGrid thinner = grid;

          thinner.digits[g_rand_int_range (rand, 0, NF_CELLS)] = 0;
          nf_position_init_from_grid (&position, &thinner);
          if (reference_count (&position, 2, NULL) == 1)
            grid = thinner;
        }
      if (nf_cells_count (nf_grid_filled_cells (&grid)) < NF_CELLS - NF_SIDE)
        return grid;
    }
}

static void
make_typo (GRand *rand, NfGrid *grid)
{
  int cell = 0;

  do
    cell = g_rand_int_range (rand, 0, NF_CELLS);
  while (grid->digits[cell] == 0);
  grid->digits[cell] = (grid->digits[cell] + g_rand_int_range (rand, 0, NF_SIDE - 1)) % NF_SIDE + 1;
}

/* The percentage that is read right. What is not must come with a doubt or a refusal. */
static int
measure (gboolean has_typos)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (has_typos);
  int right = 0;
  int count = 0;

  for (int round = 0; round < rounds (SAMPLES); round++)
    {
      NfGrid grid = blank_edged_puzzle (rand, round % 4);

      if (has_typos)
        make_typo (rand, &grid);

      g_autofree char *line = g_strconcat (nf_grid_to_line (&grid).text, "\n", NULL);

      for (int i = 0; i < 3 * SURROUNDINGS; i++, count++)
        {
          const Table table = lay_out (rand, &grid, i / 3);
          g_autoptr (GBytes) bytes = save (&table, i % 3);
          g_autoptr (GBytes) csv = save (&table, 0);
          g_autofree char *result = read_book (bytes);
          const gboolean is_right =
              g_str_has_suffix (result, line) && strstr (result, "refused") == NULL;

          right += is_right;
          if (is_right ? i / 3 >= AROUND_SUMS && strstr (result, "left out") == NULL
                       : !g_regex_match_simple ("taken|^refused|^\\d+: ", result, 0, 0))
            fail_msg ("%.*s\nof kind %d gave\n%s", (int) g_bytes_get_size (csv),
                      (const char *) g_bytes_get_data (csv, NULL), i % 3, result);
        }
    }
  print_message ("%d of %d right\n", right, count);
  return right * 100 / MAX (count, 1);
}

static void
a_blank_edged_puzzle_is_found (void **state)
{
  assert_in_range (measure (FALSE), 95, 100);
}

static void
a_puzzle_with_a_typo_opens_where_it_stands (void **state)
{
  assert_in_range (measure (TRUE), 90, 100);
}

/* Each number looks just like a row with one clue. */
static void
puzzles_are_found_under_their_numbers (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < rounds (SAMPLES); round++)
    {
      const int first = g_rand_int_range (rand, 0, 10);
      const int left = g_rand_int_range (rand, 0, 2);
      const int step = g_rand_int_range (rand, NF_SIDE + 1, NF_SIDE + 4);
      g_autoptr (GString) lines = g_string_new (NULL);
      Table table = { 0 };

      for (int i = 0; i < 2; i++)
        {
          const NfGrid grid = blank_edged_puzzle (rand, round % 4);

          put_number (&table, i * step, left, first + i);
          NF_FOR_EACH_CELL (cell, nf_grid_filled_cells (&grid))
            put_number (&table, i * step + 1 + nf_cell_row (cell), left + nf_cell_column (cell),
                        grid.digits[cell]);
          g_string_append_printf (lines, "%s\n", nf_grid_to_line (&grid).text);
        }

      g_autoptr (GBytes) bytes = save (&table, round % 3);
      g_autofree char *result =
          read_bytes (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), (ReadOptions){ 0 });

      assert_string_equal (result, lines->str);
    }
}

static void
the_corpus_is_read_as_expected (void **state)
{
  g_autoptr (GPtrArray) rows = corpus_table ("tables/expected.tsv");

  if (rows == NULL)
    {
      skip ();
      return;
    }
  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autofree char *folder = corpus_path ("tables");
      g_autoptr (GFile) file = g_file_new_build_filename (folder, fields[0], NULL);
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autofree char *result = read_book (bytes);
      g_autofree char *puzzles =
          read_bytes (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), (ReadOptions){ 0 });

      if (!g_str_equal (g_strchomp (puzzles), fields[2])
          || (*fields[3] == 'y' && strchr (result, ':') == NULL))
        fail_msg ("%s gave %s", fields[0], result);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_blank_edged_puzzle_is_found),
    cmocka_unit_test (a_puzzle_with_a_typo_opens_where_it_stands),
    cmocka_unit_test (puzzles_are_found_under_their_numbers),
    cmocka_unit_test (the_corpus_is_read_as_expected),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
