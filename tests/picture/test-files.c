/* Pictures and PDFs as files: their kinds, their limits, and what the command line makes of them.
 */
#include "picture/drawn.h"
#include "picture/games.h"
#include "picture/outline.h"
#include "picture/pdf.h"
#include "support/cli.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <dlfcn.h>
#include <glib/gstdio.h>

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
                  "20000 × 20000 pixels, and the limit for its kind is 40 megapixels");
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
  g_autoptr (GBytes) png = draw_png (&(Drawing){
      PUZZLE_EASY, ENTRIES, MARKS, .mark_style = MARKS_WRITTEN, .entry_colour = 0x1c71d8 });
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

static void
assert_loads_as_easy (GBytes *bytes)
{
  g_autoptr (GString) head =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_autofree char *type = g_content_type_guess (NULL, (guchar *) head->str, head->len, NULL);
  g_autoptr (NfPicture) picture = load_bytes (bytes, NULL);

  assert_true (nf_is_picture (head, type));
  assert_non_null (picture);

  g_autoptr (NfPictureReading) reading = read_first_grid (picture, NULL);

  assert_non_null (reading);
  assert_string_equal (nf_grid_to_line (&reading->game.puzzle.clues).text, PUZZLE_EASY);
}

static void
test_any_kind_that_has_a_loader_is_read (void **state)
{
  g_autoptr (NfPicture) picture = draw_picture (&(Drawing){ PUZZLE_EASY, .cell = 20 });
  g_autoptr (GBytes) bmp = encode_picture (picture, "bmp");
  g_autoptr (GBytes) tiff = encode_picture (picture, "tiff");
  g_autoptr (GBytes) most = g_bytes_new_from_bytes (bmp, 0, g_bytes_get_size (bmp) * 2 / 3);

  assert_loads_as_easy (bmp);
  assert_loads_as_easy (tiff);
  assert_refused (most, NF_PICTURE_ERROR_DAMAGED, "damaged");
}

static void
test_a_title_is_no_signature (void **state)
{
  const char *const texts[] = { "P1\n" PUZZLE_EASY "\n数独\n",
                                "BM Sudoku Club(数独)\n" PUZZLE_EASY "\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_auto (CliResult) result = run_cli (texts[i], "solve", NULL);

      assert_string_equal (result.out, SOLUTION_EASY "\n");
    }
}

static void
test_a_mirrored_photo_is_read (void **state)
{
  /* EXIF, with the orientation 5: rows and columns are exchanged. */
  static const guint8 exif[] = "\xff\xd8\xff\xe1\0\x22"
                               "Exif\0\0MM\0\x2a\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\5\0\0\0\0\0\0";
  g_autoptr (NfPicture) picture = draw_picture (&(Drawing){ PUZZLE_EASY, .cell = 24 });
  g_autoptr (NfPicture) mirrored = nf_picture_new (picture->height, picture->width);

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      memcpy (nf_picture_pixel (mirrored, y, x), nf_picture_pixel (picture, x, y), NF_CHANNELS);

  g_autoptr (GBytes) plain = encode_picture (mirrored, "jpeg");
  GByteArray *array = g_byte_array_append (g_byte_array_new (), exif, sizeof exif - 1);

  g_byte_array_append (array, (const guint8 *) g_bytes_get_data (plain, NULL) + 2,
                       g_bytes_get_size (plain) - 2);

  g_autoptr (GBytes) jpeg = g_byte_array_free_to_bytes (array);

  assert_loads_as_easy (jpeg);
}

/* Takes @bytes. */
static CliResult
run_on (const char *command, GBytes *bytes)
{
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL));
  g_bytes_unref (bytes);

  const CliResult result = run_cli ("", command, path, NULL);

  g_remove (path);
  return result;
}

static void
test_the_command_line_asks_before_it_blames (void **state)
{
  g_autoptr (NfPicture) picture =
      draw_picture (&(Drawing){ PUZZLE_EASY, ENTRIES, .has_handwriting = TRUE, .is_photo = TRUE });
  g_auto (CliResult) result = run_on ("check", encode_picture (picture, "png"));

  assert_string_equal (result.out, "Puzzle 1: One solution\n"
                                   "  Was r1c4 read right? It was read as 2, but that is not sure. "
                                   "If it is right, it is a mistake.\n");
}

static void
test_a_pdf_gives_the_grids_of_its_pages (void **state)
{
  const Drawing pages[] = { { .clues = PUZZLE_EASY },
                            { 0 },
                            { SPARSE_CLUES, .has_diagonals = TRUE } };
  g_auto (CliResult) result = run_on ("convert", draw_pdf (pages, 3));

  assert_string_equal (result.out, PUZZLE_EASY "\n" SPARSE_CLUES "\n");
  assert_contains (result.err, ":3: warning: this grid has diagonals or regions");
}

/* Takes @pdf. */
static void
assert_pdf_refused (GBytes *pdf, const char *cause)
{
  g_auto (CliResult) result = run_on ("solve", pdf);

  assert_int_equal (result.status, 2);
  assert_string_equal (result.out, "");
  assert_contains (result.err, cause);
}

static void
test_a_pdf_that_cannot_be_read_says_why (void **state)
{
#define KEY "(0123456789abcdef0123456789abcdef)"
  static const char locked[] = "%PDF-1.4\n1 0 obj <</Type/Catalog>> endobj\n"
                               "trailer <</Root 1 0 R /ID [(a)(a)] /Encrypt <</Filter/Standard "
                               "/V 1 /R 2 /P -4 /O" KEY "/U" KEY ">> >>\n";
  g_autofree Drawing *empty = g_new0 (Drawing, NF_MAX_PDF_PAGES + 1);
  g_autoptr (GBytes) whole = draw_pdf (&(Drawing){ .clues = PUZZLE_EASY }, 1);
  g_autofree char *path = g_strdup (g_getenv ("PATH"));

  assert_pdf_refused (draw_pdf (empty, 1), "no 9×9 Sudoku grid was found on any page");
  assert_pdf_refused (draw_pdf (empty, NF_MAX_PDF_PAGES + 1), "more pages than the limit of 1000");
  assert_pdf_refused (g_bytes_new_from_bytes (whole, 0, 600), "this PDF is damaged");
  assert_pdf_refused (g_bytes_new_static (locked, sizeof locked - 1), "locked with a password");
  g_setenv ("PATH", "/nonexistent", TRUE);
  assert_pdf_refused (g_bytes_ref (whole), "install the package poppler-utils");
  g_setenv ("PATH", path, TRUE);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_what_is_transparent_contrasts_with_what_is_drawn),
    cmocka_unit_test (test_a_file_that_is_cut_short_is_refused),
    cmocka_unit_test (test_a_huge_picture_is_refused_from_its_header),
    cmocka_unit_test (test_every_kind_of_header_gives_its_size),
    cmocka_unit_test (test_a_jpeg_ends_only_at_its_own_end_mark),
    cmocka_unit_test (test_the_command_line_takes_a_picture),
    cmocka_unit_test (test_any_kind_that_has_a_loader_is_read),
    cmocka_unit_test (test_a_title_is_no_signature),
    cmocka_unit_test (test_a_mirrored_photo_is_read),
    cmocka_unit_test (test_the_command_line_asks_before_it_blames),
    cmocka_unit_test (test_a_pdf_gives_the_grids_of_its_pages),
    cmocka_unit_test (test_a_pdf_that_cannot_be_read_says_why),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
