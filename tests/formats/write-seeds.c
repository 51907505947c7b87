/* Writes a puzzle in every style into a folder, for the fuzzer to start from. */
#include "formats/styles.h"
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

  nf_position_init_from_grid (&position, &grids[0]);

  NfDialect wide = nf_default_dialect;

  wide.encoding = NF_ENCODING_UTF16LE;

  g_autofree char *marks = nf_write_pencil_marks (&position);
  g_autoptr (GBytes) encoded = nf_write_grid (&grids[0], &wide);

  write_seed (argv[1], marks, -1);
  write_seed (argv[1], g_bytes_get_data (encoded, NULL), g_bytes_get_size (encoded));
  write_seed (argv[1], "row,col,value\n1,2,3\n9,1,4\n", -1);
  write_seed (argv[1], "[{\"row\":0,\"col\":1,\"value\":3},{\"row\":8,\"col\":0,\"value\":4}]", -1);
  return 0;
}
