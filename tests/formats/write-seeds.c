/* Writes a puzzle in every style into a folder, for the fuzzer to start from. */
#include "formats/game-styles.h"
#include "formats/styles.h"
#include "formats/workbooks.h"
#include "formats/writer.h"
#include "support/puzzles.h"

static void
write_seed (const char *folder, const char *bytes, gssize size)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, bytes, size);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents_full (path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0644, &error))
    g_error ("%s", error->message);
}

static void
write_games (const char *folder, const NfGrid *clues, const NfGrid *solution)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (const GameStyle *style = game_styles; style < game_styles + game_style_count; style++)
    {
      const NfGame game = random_game (rand, style, clues, solution);
      g_autoptr (GString) text = g_string_new (NULL);

      style->write (text, &game);
      write_seed (folder, text->str, -1);
    }
}

static void
write_workbooks (const char *folder, const NfGrid *grid)
{
  g_autofree char *rows = spell_xlsx_rows (grid, 2, 1, FALSE);
  g_autofree char *table = spell_ods_table (grid, 2, 1, TRUE);
  g_autoptr (GBytes) xlsx = pack_xlsx ("", rows, NULL);
  g_autoptr (GBytes) ods = pack_ods (table);

  write_seed (folder, rows, -1);
  write_seed (folder, table, -1);
  write_seed (folder, g_bytes_get_data (xlsx, NULL), g_bytes_get_size (xlsx));
  write_seed (folder, g_bytes_get_data (ods, NULL), g_bytes_get_size (ods));
}

int
main (int argc, char **argv)
{
  NfGrid grids[2];
  NfGrid solutions[2];
  NfPosition position;

  g_return_val_if_fail (argc == 2, 2);
  nf_grid_from_line (&grids[0], PUZZLE_EASY);
  nf_grid_from_line (&solutions[0], SOLUTION_EASY);
  nf_grid_from_line (&grids[1], PUZZLE_LONG_SEARCH);
  solutions[1] = solutions[0];
  for (const Style *style = styles; style < styles + style_count; style++)
    for (int count = 1; count <= 2; count++)
      {
        g_autofree char *text = spell (style, grids, solutions, count);

        write_seed (argv[1], text, -1);
      }

  write_games (argv[1], &grids[0], &solutions[0]);
  write_workbooks (argv[1], &grids[0]);
  nf_position_init_from_grid (&position, &grids[0]);

  NfDialect wide = nf_default_dialect;

  wide.encoding = "UTF-16LE";

  g_autofree char *marks = nf_write_pencil_marks (&position);
  g_autoptr (GBytes) encoded = nf_write_grid (&grids[0], &wide);

  write_seed (argv[1], marks, -1);
  write_seed (argv[1], g_bytes_get_data (encoded, NULL), g_bytes_get_size (encoded));
  write_seed (argv[1], "#76HA%P@]2eM*b[%A!c9a,&KEQ.Ch+HB\">dq", -1);
  write_seed (
      argv[1],
      "{\"clues\":\"" PUZZLE_EASY "\",\"entries\":\"" SOLUTION_EASY "\",\"notes\":[\"12\"]}", -1);
  write_seed (argv[1], "row,col,value\n1,2,3\n9,1,4\n", -1);
  write_seed (argv[1], "[{\"row\":0,\"col\":1,\"value\":3},{\"row\":8,\"col\":0,\"value\":4}]", -1);
  return 0;
}
