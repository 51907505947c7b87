/* The reader's fast path must read random, untidy collections exactly as the slow one does. */
#include "formats/cases.h"
#include "formats/reading.h"
#include "support/puzzles.h"
#include "support/testing.h"

/* Reading a byte at a time never leaves a whole line in the window, so it is all slow path. */
static void
the_fast_path_agrees_with_the_slow_one (void **state)
{
  static const char *const lines[] = {
    P,
    Q,
    S,
    EMPTY,
    P "," S,
    P "," S,
    P ";" S,
    S "," P,
    S "," S,
    P "," Q,
    P_SHORT,
    P "1",
    P " easy",
    P_SHORT "/",
    "",
    "Title",
    "12345",
    "# comment",
    B,
    "abc," S,
    P_SHORT ":",
    "[State]",
    "[Puzzle]",
    "sep=.",
    "solution,puzzle",
    "puzzle,solution",
    "id,puzzle",
  };
  static const char *const ends[] = { "\n", "\n", "\r\n", "\r" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < 20; i++)
        g_string_append_printf (
            text, "%s%s",
            lines[g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 7 : G_N_ELEMENTS (lines))],
            ends[g_rand_int_range (rand, 0, G_N_ELEMENTS (ends))]);

      g_autofree char *fast =
          read_bytes (text->str, text->len, (ReadOptions){ 0, TRUE, TRUE, TRUE });
      g_autofree char *slow =
          read_bytes (text->str, text->len, (ReadOptions){ 1, TRUE, TRUE, TRUE });

      assert_string_equal (fast, slow);
    }
}

/* A title gets its @number, and a header or a blank row a field for the index. */
static void
append_parting (GString *text, const char *parting, int number, gboolean has_index)
{
  g_autoptr (GString) copy = g_string_new (parting);
  g_autofree char *title = g_strdup_printf ("Grid %d", number);

  g_string_replace (copy, "Grid 2", title, 0);
  if (has_index)
    {
      g_string_replace (copy, B, "," B, 0);
      g_string_replace (copy, "0,1", ",0,1", 0);
      g_string_replace (copy, "A,B", ",A,B", 0);
    }
  g_string_append (text, copy->str);
}

/* (transfer full): grids with @width fields on a line, and now and then a slip. */
static GString *
write_collection (GRand *rand, int width)
{
  static const char *const heads[] = {
    "", "", "Title\n", "a,b,c,d,e,f,g,h,i\n", "a,c,b,d,e,f,g,h,i\n", "0,1,2,3,4,5,6,7,8\n", B, "\n"
  };
  static const char *const blanks[] = { "", "", "0", "." };
  static const char *const partings[] = { "",
                                          "\n",
                                          "\n\n",
                                          B,
                                          (B B),
                                          (B "\n"),
                                          "Grid 2\n",
                                          "\nGrid 2\n",
                                          (B "Next,,,,,,,,\n"),
                                          "Next\n",
                                          "A,B,C,D,E,F,G,H,I\n",
                                          "\"Grid 2\"\n",
                                          "# 2\n",
                                          "第2题\n",
                                          "0,1,2,3,4,5,6,7,8\n",
                                          "\n0,1,2,3,4,5,6,7,8\n",
                                          ("Grid 2\n" B),
                                          "5,3\nGrid 2\n",
                                          "Grid 2\nc1,c2,c3,c4,c5,c6,c7,c8,c9\n",
                                          "-----\n" };
  /* What stands before a cell, after a clue, and after any cell. */
  static const char *const spellings[][3] = {
    { "", "", "" }, { "", "", "" }, { "\"", "", "\"" }, { "", ".0", "" }
  };
  static const char *const separators[] = { ",", ",", ";", "\t", " ", ", " };
  static const char *const slips[] = { "",       "0",    "5", ",",  "\n", "z",
                                       ("\n" B), "\n\n", ";", "\"", " ",  "." };
  const char *const *spelling = spellings[g_rand_int_range (rand, 0, G_N_ELEMENTS (spellings))];
  const char *blank = blanks[g_rand_int_range (rand, 0, G_N_ELEMENTS (blanks))];
  const char *parting =
      partings[g_rand_int_range (rand, 0, width == NF_SIDE ? G_N_ELEMENTS (partings) : 1)];
  const gboolean has_index = g_rand_int_range (rand, 0, 3) == 0;
  const int last_index = g_rand_boolean (rand) ? NF_SIDE : G_MAXINT;
  const gboolean is_sparse = g_rand_int_range (rand, 0, 4) == 0;
  const NfGrid solutions[] = { random_full_grid (rand), random_full_grid (rand) };
  GString *text = g_string_new (heads[g_rand_int_range (rand, 0, G_N_ELEMENTS (heads))]);

  for (int i = 0; i < 200; i++, append_parting (text, parting, i, has_index && width == NF_SIDE))
    {
      const int blank_row = g_rand_int_range (rand, 0, 5) * 8;
      const int blank_column = g_rand_int_range (rand, 0, 5) * 8;

      for (int cell = 0; cell < NF_CELLS; cell++)
        {
          if (has_index && cell % width == 0)
            g_string_append_printf (text, "%s%d%s,", spelling[0],
                                    (i * NF_SIDE + cell / width) % last_index + 1, spelling[2]);
          g_string_append (text, spelling[0]);
          if (nf_cell_row (cell) == blank_row || nf_cell_column (cell) == blank_column
              || g_rand_int_range (rand, 0, is_sparse ? 2 : 12) == 0)
            g_string_append (text, blank);
          else
            g_string_append_printf (text, "%d%s", solutions[i % 2].digits[cell], spelling[1]);
          g_string_append (text, spelling[2]);
          g_string_append_c (text, (cell + 1) % width == 0 ? '\n' : ',');
        }
    }
  for (int i = g_rand_int_range (rand, 0, 3); i > 0; i--)
    g_string_insert (g_string_erase (text, text->len / 3 * i, g_rand_boolean (rand)),
                     text->len / 3 * i, slips[g_rand_int_range (rand, 0, G_N_ELEMENTS (slips))]);
  g_string_replace (text, ",", separators[g_rand_int_range (rand, 0, G_N_ELEMENTS (separators))],
                    0);
  g_string_replace (text, "\n", g_rand_boolean (rand) ? "\n" : "\r\n", 0);
  return text;
}

/* Declaring an unusual separator, even one that is not used, turns the fast path off. */
static void
the_fast_path_agrees_on_tables (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int round = 0; round < rounds (160); round++)
    {
      g_autoptr (GString) text = g_string_prepend (
          write_collection (rand, round % 4 == 0 ? NF_CELLS : NF_SIDE), "sep=,\n");
      const ReadOptions options = { g_rand_int_range (rand, 0, 20000), TRUE, TRUE, FALSE };
      g_autofree char *fast = read_bytes (text->str, text->len, options);
      g_autofree char *slow =
          read_bytes (g_string_overwrite (text, 0, "sep=~")->str, text->len, options);

      assert_string_equal (fast, slow);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_fast_path_agrees_with_the_slow_one),
    cmocka_unit_test (the_fast_path_agrees_on_tables),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
