/* The argument is the file of examples that training wrote. */
#include "engine/engine.h"
#include "picture/drawn.h"
#include "picture/games.h"
#include "picture/judge/judge.h"
#include "support/puzzles.h"
#include "support/testing.h"

#include <math.h>

static const char *examples_path;

static NfPictureReading *
read_drawing (const Drawing *drawing, GError **error)
{
  g_autoptr (NfPicture) picture = draw_picture (drawing);

  return read_first_grid (picture, error);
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
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const gboolean is_blank = nf_game_grid (&reading->game).digits[cell] == 0;
      const NfDigits marks = is_blank ? get_drawn_marks (drawing, cell) : 0;
      const gboolean are_written = drawing->mark_style == MARKS_WRITTEN;

      assert_int_equal (reading->game.notes.in[cell], are_written ? 0 : marks);
      assert_int_equal (nf_cells_has (reading->unread_marks, cell), are_written && marks != 0);
    }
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
      nf_digit_net_run (&patch, outputs);
      for (int i = 0; i < NF_NET_OUTPUTS; i++)
        {
          memcpy (&expected, &(guint32){ GUINT32_FROM_LE (example->outputs[i]) }, sizeof expected);
          assert_true (fabsf (outputs[i] - expected) < 0.001f);
        }
    }
}

static void
test_a_dark_screenshot_gives_its_game (void **state)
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

static NfSight
see_plainly (const NfGrid *clues)
{
  NfSight sight = { 0 };

  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      sight.cells[cell] = (NfCellSight){ .digit = clues->digits[cell], .handwritten = -9 };
      sight.cells[cell].chances[clues->digits[cell]] = 1;
    }
  return sight;
}

/* PUZZLE_EASY, whose 5 in r1c1 looks like a 6 with @chance. */
static NfSettlement
settle_misreading (float chance)
{
  const NfGrid clues = puzzle_from_line (PUZZLE_EASY).clues;
  NfSight sight = see_plainly (&clues);

  sight.cells[0].digit = 6;
  sight.cells[0].chances[6] = chance;
  sight.cells[0].chances[5] = 1 - chance;
  return nf_settle (&sight, FALSE);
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
test_marks_become_notes_in_any_style (void **state)
{
  for (DrawnMarks style = MARKS_LIT; style <= MARKS_IN_A_ROW; style++)
    assert_reads (&(Drawing){ PUZZLE_EASY, .marks = MARKS, .mark_style = style, .cell = 60 });
}

static void
test_written_marks_and_rubbed_out_digits_are_no_digits (void **state)
{
  assert_reads (&(Drawing){ PUZZLE_EASY, ENTRIES, MARKS, .mark_style = MARKS_WRITTEN,
                            .ghosts = EMPTY_BAND EMPTY_BAND "..................2.4..71..",
                            .has_handwriting = TRUE, .is_photo = TRUE });
  assert_reads (&(Drawing){ PUZZLE_EASY, .marks = MARKS, .mark_style = MARKS_WRITTEN });
}

static void
test_a_sparse_grid_with_diagonals_may_be_a_variant (void **state)
{
  for (gboolean has_diagonals = FALSE; has_diagonals <= TRUE; has_diagonals++)
    {
      g_autoptr (NfPictureReading) reading =
          read_drawing (&(Drawing){ SPARSE_CLUES, .has_diagonals = has_diagonals }, NULL);

      assert_game (&reading->game, SPARSE_CLUES, NO_ENTRIES);
      assert_int_equal (reading->may_be_variant, has_diagonals);
    }
}

static void
test_grids_come_in_rows_with_small_and_finished_ones_last (void **state)
{
  const Drawing drawings[] = {
    { PUZZLE_LONG_SEARCH, .cell = 28 },
    { PUZZLE_EASY, .cell = 28 },
    { SPARSE_CLUES, .cell = 18 },
    { SOLUTION_EASY, .cell = 28 },
  };
  const NfPicturePoint places[] = { { 0, 360 }, { 340, 340 }, { 400, 0 }, { 0, 0 } };
  g_autoptr (NfPicture) page = draw_page (drawings, places, 4, 700);
  g_autoptr (GPtrArray) readings = nf_picture_read (page, NULL, NULL);

  assert_int_equal (readings->len, 4);
  for (int i = 0; i < 4; i++)
    assert_game (&((NfPictureReading *) readings->pdata[i])->game, drawings[i].clues, NO_ENTRIES);
}

static void
test_weak_evidence_adds_no_clue (void **state)
{
  const NfGrid clues = puzzle_from_line (PUZZLE_TWO_SOLUTIONS).clues;
  const NfGrid solution = nf_engine_solve_grid (&clues).solution;
  NfSight sight = see_plainly (&clues);

  for (int cell = 0; cell < NF_CELLS; cell++)
    if (clues.digits[cell] == 0)
      {
        sight.cells[cell].chances[0] = 0.95f;
        sight.cells[cell].chances[solution.digits[cell]] = 0.05f;
      }

  const NfSettlement settlement = nf_settle (&sight, FALSE);

  assert_game (&settlement.game, PUZZLE_TWO_SOLUTIONS, NO_ENTRIES);
  assert_false (settlement.has_one_solution);
}

static void
test_the_solutions_digit_may_be_doubtful (void **state)
{
  NfGrid digits = puzzle_from_line (PUZZLE_EASY).clues;

  digits.digits[2] = 4;

  NfSight sight = see_plainly (&digits);

  sight.cells[2].handwritten = 20;
  sight.cells[2].chances[4] = 0.7f;
  sight.cells[2].chances[9] = 0.3f;

  const NfSettlement settlement = nf_settle (&sight, FALSE);

  assert_int_equal (settlement.game.entries.digits[2], 4);
  assert_true (nf_cells_equal (settlement.doubtful, nf_cells_of (2)));
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_the_net_gives_the_trained_outputs),
    cmocka_unit_test (test_a_dark_screenshot_gives_its_game),
    cmocka_unit_test (test_weight_tells_entries_from_clues),
    cmocka_unit_test (test_small_digits_need_no_closed_cells),
    cmocka_unit_test (test_a_turned_photo_gives_its_handwriting_as_entries),
    cmocka_unit_test (test_a_clash_among_the_clues_stands),
    cmocka_unit_test (test_other_grids_are_refused),
    cmocka_unit_test (test_dragged_corners_may_be_rough_and_in_any_order),
    cmocka_unit_test (test_reading_can_be_cancelled),
    cmocka_unit_test (test_the_rules_change_only_a_doubtful_reading_and_say_so),
    cmocka_unit_test (test_marks_become_notes_in_any_style),
    cmocka_unit_test (test_written_marks_and_rubbed_out_digits_are_no_digits),
    cmocka_unit_test (test_a_sparse_grid_with_diagonals_may_be_a_variant),
    cmocka_unit_test (test_grids_come_in_rows_with_small_and_finished_ones_last),
    cmocka_unit_test (test_weak_evidence_adds_no_clue),
    cmocka_unit_test (test_the_solutions_digit_may_be_doubtful),
  };

  examples_path = argv[1];
  return cmocka_run_group_tests (tests, NULL, NULL);
}
