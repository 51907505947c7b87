/* How long a large photo takes, and how many of the corpus's pictures are read exactly right. */
#include "engine/engine.h"
#include "picture/drawn.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <time.h>

/* The columns of an expected.tsv that hold each thing, or 0. The first is the file. */
typedef struct
{
  const char *folder;
  const char *kind; /* (nullable) that the second column must name */
  int digits;
  int clues;
  int notes;
} PictureSet;

typedef struct
{
  int pictures;
  int right;    /* in every large digit */
  int solved;   /* the clues give the right puzzle's solution */
  int silent;   /* with a wrong cell that is not in doubt */
  int doubtful; /* cells */
  int marked;   /* cells */
  int noted;    /* those of them with just the right notes */
  double seconds;
} PictureTally;

static double
get_processor_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static NfPictureReading *
read_bytes (GBytes *bytes)
{
  g_autoptr (NfPicture) picture = load_bytes (bytes, NULL);

  return picture != NULL ? read_first_grid (picture, NULL) : NULL;
}

static void
time_photo (int cell)
{
  g_autoptr (NfPicture) picture =
      draw_picture (&(Drawing){ PUZZLE_EASY, .cell = cell, .degrees = 97, .is_photo = TRUE });
  g_autoptr (GBytes) jpeg = encode_picture (picture, "jpeg");
  double best = G_MAXDOUBLE;

  for (int run = 0; run < 3; run++)
    {
      const double start = get_processor_seconds ();
      g_autoptr (NfPictureReading) reading = read_bytes (jpeg);
      const double seconds = get_processor_seconds () - start;

      g_assert_nonnull (reading);
      g_assert_true (g_str_equal (nf_grid_to_line (&reading->game.puzzle.clues).text, PUZZLE_EASY));
      best = MIN (best, seconds);
    }
  printf ("A JPEG of %.0f megapixels: %.2f s\n", 1e-6 * picture->width * picture->height, best);
}

static void
count_notes (PictureTally *tally, const NfGame *game, const char *expected)
{
  g_auto (GStrv) lists = g_strsplit (expected, ",", NF_CELLS);

  for (int cell = 0; lists[cell] != NULL; cell++)
    {
      NfDigits digits = 0;

      for (const char *sign = lists[cell]; *sign != 0; sign++)
        digits |= nf_digit_bit (*sign - '0');
      tally->marked += digits != 0;
      tally->noted += digits != 0 && digits == game->notes.in[cell];
    }
}

static void
count_picture (PictureTally *tally, const PictureSet *set, const char *folder, char **row)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, row[0], NULL);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  const double start = get_processor_seconds ();
  g_autoptr (NfPictureReading) reading = bytes != NULL ? read_bytes (bytes) : NULL;
  NfGrid digits, clues;

  tally->seconds += get_processor_seconds () - start;
  tally->pictures++;
  if (reading == NULL || !nf_grid_from_line (&digits, g_strdelimit (row[set->digits], "m", '.')))
    return;
  if (set->clues == 0 || !nf_grid_from_line (&clues, row[set->clues]))
    clues = digits;

  const NfGrid read = nf_game_grid (&reading->game);
  const NfSolutions found = nf_engine_solve_grid (&reading->game.puzzle.clues);
  const NfSolutions truth = nf_engine_solve_grid (&clues);
  const gboolean is_right = nf_grid_equal (&read, &digits);
  gboolean is_silent = FALSE;

  tally->right += is_right;
  tally->solved +=
      found.count == 1 && truth.count == 1 && nf_grid_equal (&found.solution, &truth.solution);
  NF_FOR_EACH_CELL (cell, nf_cells_without (NF_ALL_CELLS, reading->doubtful))
    is_silent |= read.digits[cell] != digits.digits[cell];
  tally->silent += is_silent;
  if (set->notes != 0 && !g_str_equal (row[set->notes], "-"))
    count_notes (tally, &reading->game, row[set->notes]);
  tally->doubtful += nf_cells_count (reading->doubtful);
}

static void
measure_set (const PictureSet *set, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "expected.tsv", NULL);
  g_autofree char *text = NULL;
  PictureTally tally = { 0 };

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_error ("%s cannot be read", path);

  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);

  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", 0);

      if (**line != 0 && (set->kind == NULL || g_str_equal (row[1], set->kind)))
        count_picture (&tally, set, folder, row);
    }
  printf ("%-12s %8d %6d %7d %15d %20.1f %6d of %3d %13.2f\n",
          set->kind != NULL ? set->kind : set->folder, tally.pictures, tally.right, tally.solved,
          tally.silent, (double) tally.doubtful / MAX (tally.pictures, 1), tally.noted,
          tally.marked, tally.seconds / MAX (tally.pictures, 1));
}

int
main (void)
{
  static const PictureSet sets[] = {
    { "pictures", "newspaper", 2, 3, 0 }, { "pictures", "photo", 2, 3, 0 },
    { "pictures", "screen", 2, 3, 0 },    { "pictures", "hand", 2, 3, 0 },
    { "handwriting", NULL, 1, 0, 0 },     { "screens", NULL, 1, 0, 2 },
  };

  time_photo (248);
  time_photo (505);
  puts ("Kind         Pictures  Right  Solved  Silently wrong  Doubtful cells each  Marked cells  "
        "Seconds each");
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      g_autofree char *folder = corpus_path (sets[i].folder);

      if (folder == NULL)
        break;
      measure_set (&sets[i], folder);
    }
  return 0;
}
