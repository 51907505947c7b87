/* The argument is the file of examples that training wrote. */
#include "picture/drawn.h"
#include "picture/judge/settle.h"
#include "picture/load.h"
#include "picture/outline.h"
#include "picture/reading.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <dlfcn.h>
#include <glib/gstdio.h>
#include <math.h>

#define EMPTY_BAND "..........................."
#define NO_ENTRIES EMPTY_BAND EMPTY_BAND EMPTY_BAND
/* For PUZZLE_EASY. The 2 in r1c4 is a mistake, and the other digits are the solution's. */
#define ENTRIES                                                                                    \
  "..42...12..1..24.72.7.4...."                                                                    \
  "1..2....4"                                                                                      \
  "..2......"                                                                                      \
  "......7.1" EMPTY_BAND
#define MARKS                                                                                      \
  EMPTY_BAND EMPTY_BAND "xx...5.xx"                                                                \
                        "xxx.x5xxx"                                                                \
                        "........."

static const char *examples_path;

static NfPictureReading *
read_drawing (const Drawing *drawing, GError **error)
{
  g_autoptr (NfPicture) picture = draw_picture (drawing);

  return nf_picture_read (picture, NULL, error);
}

static NfPicture *
load_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return nf_picture_load_stream (stream, NULL, error);
}

static void
assert_game (const NfGame *game, const char *clues, const char *entries)
{
  assert_string_equal (nf_grid_to_line (&game->puzzle.clues).text, clues);
  assert_string_equal (nf_grid_to_line (&game->entries).text, entries);
}

static void
assert_reads (const Drawing *drawing)
{
  g_autoptr (NfPictureReading) reading = read_drawing (drawing, NULL);
  NfPicturePoint corners[4];

  assert_non_null (reading);
  assert_game (&reading->game, drawing->clues,
               drawing->entries != NULL ? drawing->entries : NO_ENTRIES);
  assert_int_equal (reading->has_marks, drawing->marks != NULL);
  assert_true (nf_cells_is_empty (reading->changed));
  assert_in_range (nf_cells_count (reading->doubtful), 0, drawing->has_handwriting ? 2 : 0);
  get_drawn_corners (drawing, corners);
  for (int i = 0; i < 4; i++)
    assert_true (hypot (corners[i].x - reading->corners[i].x, corners[i].y - reading->corners[i].y)
                 < 10);
}

static void
test_the_net_gives_the_trained_outputs (void **state)
{
  typedef struct
  {
    gint8 sixtieths[NF_PATCH_SIDE][NF_PATCH_SIDE];
    guint32 outputs[NF_NET_OUTPUTS];
  } NetExample;
  g_autoptr (NfDigitNet) net = nf_digit_net_new ();
  g_autofree NetExample *examples = NULL;
  gsize size = 0;

  assert_true (g_file_get_contents (examples_path, (char **) &examples, &size, NULL));
  assert_int_equal (size, 8 * sizeof *examples);
  for (const NetExample *example = examples; example < examples + 8; example++)
    {
      float outputs[NF_NET_OUTPUTS], expected = 0;
      NfPatch patch;

      for (int y = 0; y < NF_PATCH_SIDE; y++)
        for (int x = 0; x < NF_PATCH_SIDE; x++)
          patch.pixels[y][x] = example->sixtieths[y][x] / 60.0f;
      nf_digit_net_run (net, &patch, outputs);
      for (int i = 0; i < NF_NET_OUTPUTS; i++)
        {
          memcpy (&expected, &(guint32){ GUINT32_FROM_LE (example->outputs[i]) }, sizeof expected);
          assert_true (fabsf (outputs[i] - expected) < 0.001f);
        }
    }
}

static void
test_a_dark_screenshot_gives_its_game_without_the_marks (void **state)
{
  assert_reads (&(Drawing){ PUZZLE_EASY, ENTRIES, MARKS, .is_dark = TRUE, .has_highlight = TRUE,
                            .has_keypad = TRUE, .entry_colour = 0x62a0ea });
}

static void
test_weight_tells_entries_from_clues (void **state)
{
  assert_reads (&(Drawing){ PUZZLE_EASY, ENTRIES, .lines = LINES_TILES, .has_bold_clues = TRUE });
}

static void
test_small_digits_need_no_closed_cells (void **state)
{
  assert_reads (&(Drawing){ PUZZLE_EASY, .lines = LINES_BOXES, .digit_size = 0.42 });
}

static void
test_a_turned_photo_gives_its_handwriting_as_entries (void **state)
{
  assert_reads (&(Drawing){ PUZZLE_EASY, ENTRIES, .has_handwriting = TRUE, .is_photo = TRUE,
                            .degrees = 110 });
}

static void
test_a_clash_among_the_clues_stands (void **state)
{
  char clues[] = PUZZLE_EASY;

  clues[2] = '5';
  assert_reads (&(Drawing){ clues, .cell = 24, .degrees = 180 });
}

static void
test_other_grids_are_refused (void **state)
{
  const Drawing drawings[] = {
    { "1..4...2..5...3..64..1...5..2...6..3", .rows = 6, .cell = 24 },
    { "CRANE.HAM"
      "A.X.RED.A"
      "FLEW.MUSK"
      "E..HAP..E"
      ".MAY.TRY."
      "W..YES..K"
      "HERD.HAZE"
      "E.U.FAN.Y"
      "NUN.PLUMS",
      .cell = 20 },
    { NO_ENTRIES, .cell = 20 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (read_drawing (&drawings[i], &error));
      assert_true (g_error_matches (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_NO_GRID));
    }
}

static void
test_dragged_corners_may_be_rough_and_in_any_order (void **state)
{
  const Drawing drawing = { PUZZLE_EASY, .cell = 28 };
  g_autoptr (NfPicture) picture = draw_picture (&drawing);
  g_autoptr (GError) error = NULL;
  NfPicturePoint at[4];

  get_drawn_corners (&drawing, at);
  at[1].x += 7;
  at[3].y -= 7;

  const NfPicturePoint backwards[] = { at[1], at[0], at[3], at[2] };
  const NfPicturePoint crossed[] = { at[0], at[2], at[1], at[3] };
  g_autoptr (NfPictureReading) reading = nf_picture_read_within (picture, backwards, NULL, NULL);

  assert_non_null (reading);
  assert_game (&reading->game, PUZZLE_EASY, NO_ENTRIES);
  assert_memory_equal (reading->corners, at, sizeof at);
  assert_null (nf_picture_read_within (picture, crossed, NULL, &error));
  assert_true (g_error_matches (error, NF_PICTURE_ERROR, NF_PICTURE_ERROR_CORNERS));
}

static void
test_reading_can_be_cancelled (void **state)
{
  g_autoptr (NfPicture) picture = draw_picture (&(Drawing){ PUZZLE_EASY, .cell = 20 });
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  assert_null (nf_picture_read (picture, cancellable, &error));
  assert_true (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

/* PUZZLE_EASY, whose 5 in r1c1 looks like a 6 with @chance. */
static NfSettlement
settle_misreading (float chance)
{
  const NfGrid clues = puzzle_from_line (PUZZLE_EASY).clues;
  NfSight sight = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      sight.cells[cell] = (NfCellSight){ .digit = clues.digits[cell], .handwritten = -9 };
      sight.cells[cell].chances[clues.digits[cell]] = 1;
    }
  sight.cells[0].digit = 6;
  sight.cells[0].chances[6] = chance;
  sight.cells[0].chances[5] = 1 - chance;
  return nf_settle (&sight);
}

static void
test_the_rules_change_only_a_doubtful_reading_and_say_so (void **state)
{
  const NfSettlement doubtful = settle_misreading (0.7f), confident = settle_misreading (0.99f);

  assert_game (&doubtful.game, PUZZLE_EASY, NO_ENTRIES);
  assert_true (nf_cells_equal (doubtful.changed, nf_cells_of (0)));
  assert_true (nf_cells_equal (doubtful.doubtful, nf_cells_of (0)));
  assert_int_equal (confident.game.puzzle.clues.digits[0], 6);
  assert_true (nf_cells_is_empty (confident.changed));
  assert_true (nf_cells_has (confident.doubtful, 0));
}

static void
test_what_is_transparent_contrasts_with_what_is_drawn (void **state)
{
  for (gboolean is_dark = FALSE; is_dark <= TRUE; is_dark++)
    {
      g_autoptr (GBytes) png = draw_png (
          &(Drawing){ PUZZLE_EASY, .cell = 20, .is_dark = is_dark, .is_transparent = TRUE });
      g_autoptr (NfPicture) picture = load_bytes (png, NULL);

      assert_non_null (picture);
      assert_int_equal (picture->pixels[0], is_dark ? 0 : 255);
    }
}

static void
assert_refused (GBytes *bytes, NfPictureError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  assert_null (load_bytes (bytes, &error));
  assert_true (g_error_matches (error, NF_PICTURE_ERROR, code));
  assert_contains (error->message, cause);
}

static void
test_a_file_that_is_cut_short_is_refused (void **state)
{
  g_autoptr (NfPicture) picture = draw_picture (&(Drawing){ PUZZLE_EASY, .cell = 20 });

  for (const char *const *type = (const char *const[]){ "png", "jpeg", NULL }; *type != NULL;
       type++)
    {
      g_autoptr (GBytes) whole = encode_picture (picture, *type);
      g_autoptr (GBytes) most = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) * 2 / 3);
      g_autoptr (GBytes) start = g_bytes_new_from_bytes (whole, 0, 24);
      g_autoptr (NfPicture) loaded = load_bytes (whole, NULL);

      assert_non_null (loaded);
      assert_int_equal (loaded->width, picture->width);
      assert_refused (most, NF_PICTURE_ERROR_DAMAGED, "damaged");
      assert_refused (start, NF_PICTURE_ERROR_DAMAGED, "damaged");
    }
}

static void
test_a_huge_picture_is_refused_from_its_header (void **state)
{
  static const char gif[] =
      "GIF89a\x20\x4e\x20\x4e\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x20\x4e\x20\x4e";
  g_autoptr (GBytes) bytes = g_bytes_new_static (gif, sizeof gif);

  assert_refused (bytes, NF_PICTURE_ERROR_TOO_LARGE,
                  "20000 × 20000 pixels, and the limit is 120 megapixels");
}

#define BYTES(literal) (const guint8 *) (literal), sizeof (literal) - 1
/* A thumbnail of 8 × 8 in a segment, a table, and a frame of 16000 × 12000. */
#define JPEG_HEADER                                                                                \
  "\xff\xd8\xff\xe1\0\x0f\xff\xd8\xff\xc0\0\x07\x08\0\x08\0\x08\xff\xd9\xff\xc4\0\x02"             \
  "\xff\xff\xc2\0\x0b\x08\x2e\xe0\x3e\x80\x01\x01\x11\0"

static void
test_every_kind_of_header_gives_its_size (void **state)
{
  const struct
  {
    const guint8 *bytes;
    gsize size;
  } headers[] = {
    { BYTES (JPEG_HEADER) },
    { BYTES ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3e\x80\0\0\x2e\xe0") },
    { BYTES ("GIF89a\x80\x3e\xe0\x2e") },
    { BYTES ("RIFF\0\1\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\x01\x2a\x80\x3e\xe0\x2e") },
    { BYTES ("RIFF\0\1\0\0WEBPVP8L\0\0\0\0\x2f\x7f\xfe\xb7\x0b\0\0\0\0\0") },
    { BYTES ("RIFF\0\1\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x7f\x3e\0\xdf\x2e\0") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (headers[i].bytes, headers[i].size);
      NfOutline outline = { 0 };

      for (gsize at = 0; at < headers[i].size; at++)
        nf_outline_add (&outline, headers[i].bytes + at, 1);
      assert_int_equal (outline.width, 16000);
      assert_int_equal (outline.height, 12000);
      assert_refused (bytes, NF_PICTURE_ERROR_TOO_LARGE, "16000 × 12000 pixels");
    }
}

static void
test_a_jpeg_ends_only_at_its_own_end_mark (void **state)
{
  NfOutline outline = { 0 };

  nf_outline_add (&outline, BYTES (JPEG_HEADER "\xff\xda\0\x02pixels\xff\0\xd9\xff\xd0\xd9\xff"));
  assert_true (outline.lacks_end);
  /* Phones put a film after the picture. */
  nf_outline_add (&outline, BYTES ("\xd9"
                                   "film\xff\xd8"));
  assert_false (outline.lacks_end);
}

static void
test_the_command_line_takes_a_picture (void **state)
{
  g_autoptr (GBytes) png =
      draw_png (&(Drawing){ PUZZLE_EASY, ENTRIES, MARKS, .entry_colour = 0x1c71d8 });
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  assert_true (
      g_file_set_contents (path, g_bytes_get_data (png, NULL), g_bytes_get_size (png), NULL));

  g_auto (CliResult) result = run_cli ("", "convert", "--json", path, NULL);

  /* Where gdk-pixbuf is built on glycin, that has the loaders. */
  const gboolean has_glycin = dlsym (RTLD_DEFAULT, "gly_loader_new") != NULL;

  g_setenv ("GDK_PIXBUF_MODULE_FILE", "/dev/null", TRUE);
  g_setenv ("GLYCIN_DATA_DIR", "/dev/null", TRUE);
  assert_true (g_file_set_contents (path, "RIFF\x20\0\0\0WEBPVP8L\0\0\0\0", 20, NULL));

  g_auto (CliResult) without_loader = run_cli ("", "solve", path, NULL);

  g_unsetenv ("GDK_PIXBUF_MODULE_FILE");
  g_unsetenv ("GLYCIN_DATA_DIR");
  g_remove (path);
  assert_int_equal (result.status, 0);
  assert_string_equal (result.out, "{\"puzzle\":1,\"clues\":\"" PUZZLE_EASY
                                   "\",\"entries\":\"" ENTRIES "\",\"doubtful\":[]}\n");
  assert_contains (result.err, ":1: warning: the picture’s pencil marks are left out\n");
  assert_int_equal (without_loader.status, 2);
  assert_contains (without_loader.err, has_glycin ? "the picture loader does not work: "
                                                  : "install the package webp-pixbuf-loader");
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_the_net_gives_the_trained_outputs),
    cmocka_unit_test (test_a_dark_screenshot_gives_its_game_without_the_marks),
    cmocka_unit_test (test_weight_tells_entries_from_clues),
    cmocka_unit_test (test_small_digits_need_no_closed_cells),
    cmocka_unit_test (test_a_turned_photo_gives_its_handwriting_as_entries),
    cmocka_unit_test (test_a_clash_among_the_clues_stands),
    cmocka_unit_test (test_other_grids_are_refused),
    cmocka_unit_test (test_dragged_corners_may_be_rough_and_in_any_order),
    cmocka_unit_test (test_reading_can_be_cancelled),
    cmocka_unit_test (test_the_rules_change_only_a_doubtful_reading_and_say_so),
    cmocka_unit_test (test_what_is_transparent_contrasts_with_what_is_drawn),
    cmocka_unit_test (test_a_file_that_is_cut_short_is_refused),
    cmocka_unit_test (test_a_huge_picture_is_refused_from_its_header),
    cmocka_unit_test (test_every_kind_of_header_gives_its_size),
    cmocka_unit_test (test_a_jpeg_ends_only_at_its_own_end_mark),
    cmocka_unit_test (test_the_command_line_takes_a_picture),
  };

  examples_path = argv[1];
  return cmocka_run_group_tests (tests, NULL, NULL);
}
