/* A photo or a screenshot: getting it in, and checking the puzzle against it. */
#include "picture/drawn.h"
#include "window/harness.h"

#define NO_MORE "........................................................................"
/* With PUZZLE_EASY: r1c3 is right, and r1c4 should be 6. */
#define ENTRIES "..42....." NO_MORE

static const Drawing half_done = {
  .clues = PUZZLE_EASY,
  .entries = ENTRIES,
  .marks = "......xxx..x.xx..x...............................................................",
  .mark_style = MARKS_WRITTEN,
  .entry_colour = 0x2050d0,
};

/* Takes @bytes. */
static void
write_bytes (const char *name, GBytes *bytes)
{
  assert_true (g_file_set_contents (name, g_bytes_get_data (bytes, NULL),
                                    (gssize) g_bytes_get_size (bytes), NULL));
  g_bytes_unref (bytes);
}

static void
write_picture (const char *name, const Drawing *drawing)
{
  write_bytes (name, draw_png (drawing));
}

static void
paste_picture (const Drawing *drawing)
{
  g_autoptr (GBytes) png = draw_png (drawing);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
  press ("ctrl+v");
}

WINDOW_TEST (a_pasted_screenshot_is_corrected_and_checked)
{
  launch (NULL, NULL);
  paste_picture (&half_done);
  wait_for (CELL, "Row 1, column 4: entry 2*");
  wait_for (STATUS, "*2 digits are taken to be your own.*pencil marks are left out.");
  wait_for (STATUS, "One solution · 30 clues*");

  click (BUTTON, "Make It My Own");
  wait_for (CELL, "Row 1, column 1: entry 5*");
  press ("ctrl+z");
  wait_for (CELL, "Row 1, column 1: clue 5*");
  press ("Right Right g");
  wait_for (CELL, "Row 1, column 3: clue 4*");
  press ("Right 1");
  wait_for (CELL, "Row 1, column 4: entry 1*");
  wait_for (STATUS, "One solution · 31 clues*");

  click (BUTTON, "Check My Digits");
  wait_for_text ("Something is wrong.");
  assert_true (is_selected (BUTTON, "Play"));
  wait_for (CELL, "Row 1, column 4: entry 1*");

  /* A later correction reaches the game that is under way. */
  press ("alt+c");
  click (CELL, "Row 1, column 4: entry 1*");
  press ("6 alt+p");
  WAIT_UNTIL (is_selected (BUTTON, "Play"));
  wait_for (CELL, "Row 1, column 4: entry 6");
}

WINDOW_TEST (a_corrected_entry_is_kept_and_can_be_undone)
{
  write_picture ("photo.png", &half_done);
  launch ("photo.png", NULL);
  click (CELL, "Row 1, column 4: entry 2*");
  press ("6 ctrl+z");
  wait_for (CELL, "Row 1, column 4: entry 2*");
  press ("Delete 6");
  wait_for (CELL, "Row 1, column 4: entry 6*");

  press ("ctrl+n");
  wait_for (ROW, "photo.png*");
  paste_picture (&half_done);
  wait_for (CELL, "Row 1, column 4: entry 6*");
}

WINDOW_TEST (the_same_picture_goes_on_with_its_game)
{
  write_picture ("photo.png", &half_done);
  launch ("photo.png", NULL);
  wait_for (CELL, "Row 1, column 4: entry 2*");
  activate ("win.mode::play");
  press ("8 ctrl+n");
  wait_for (ROW, "photo.png*");

  press ("ctrl+o");
  choose_file ("Open Puzzle", "photo.png");
  click (BUTTON, "Continue");
  WAIT_UNTIL (is_selected (BUTTON, "Play"));
  wait_for (CELL, "Row 1, column 6: entry 8");
}

WINDOW_TEST (a_picture_is_never_saved_over_and_its_corners_can_be_moved)
{
  write_picture ("photo.png", &(Drawing){ .clues = PUZZLE_EASY });
  launch ("photo.png", NULL);
  wait_for_board (PUZZLE_EASY);
  press ("ctrl+s");
  choose_file ("Save*", NULL);

  g_auto (GStrv) recent = g_settings_get_strv (get_settings (), "recent-files");

  assert_null (recent[0]);
  assert_true (file_matches ("photo.png", "?PNG*"));

  /* The second corner is taken across to the first, and beyond. */
  click (BUTTON, "Place Corners…");
  wait_for_window ("Place Corners");
  click (ANY, "Corner 2");
  for (int i = 0; i < 100; i++)
    press ("Down Left");
  click (BUTTON, "Read");
  wait_for (STATUS, "The corners must go round*");
  press ("Escape");
  wait_for_no (WINDOW, "Place Corners");
  assert_true (shows_board (PUZZLE_EASY));

  press ("Delete");
  click (BUTTON, "Place Corners…");
  wait_for_window ("Place Corners");
  click (BUTTON, "Read");
  discard_until_board (PUZZLE_EASY);
}

WINDOW_TEST (a_picture_without_a_grid_leaves_the_board_alone)
{
  start_with_puzzle (PUZZLE_LONG_SEARCH, NULL);
  paste_picture (&(Drawing){ .clues = PUZZLE_EASY, .rows = 4 });
  answer ("No Sudoku Found", "Place Corners…");
  wait_for_window ("Place Corners");
  click (BUTTON, "Cancel");
  wait_for_no (WINDOW, "Place Corners");
  assert_true (shows_board (PUZZLE_LONG_SEARCH));

  write_file ("broken.png", "\x89PNG\r\n\x1a\ncut short");
  press ("ctrl+o");
  choose_file ("Open Puzzle", "broken.png");
  wait_for_text ("*damaged*");
  answer ("Could Not Open “broken.png”", "Close");
  assert_true (shows_board (PUZZLE_LONG_SEARCH));
}

WINDOW_TEST (a_doubtful_digit_is_asked_about_before_it_is_blamed)
{
  g_autoptr (NfPicture) photo = draw_picture (&(Drawing){ .clues = PUZZLE_EASY,
                                                          .entries = "..42.7..1" NO_MORE,
                                                          .has_handwriting = TRUE,
                                                          .is_photo = TRUE });

  write_bytes ("photo.png", encode_picture (photo, "png"));
  launch ("photo.png", NULL);
  resize_window (360, 720);
  click (BUTTON, "Check My Digits");
  wait_for_text ("Was r1c4 read right? It was read as 2*");
  wait_for_cursor (1, 4);
  click (BUTTON, "6*");
  wait_for (CELL, "Row 1, column 4: entry 6");

  /* The 7 that was read clashes with a clue. */
  wait_for (CELL, "Row 1, column 6: entry 7, doubtful");
  wait_for (CELL, "Row 1, column 5: clue 7");

  /* Asking for a hint is no answer. */
  activate ("win.hint");
  activate ("win.hint");
  wait_for_text ("Was r1c6 read right?*");
  click (BUTTON, "Yes, Go On");
  wait_for_text ("Was r1c9 read right?*");
  wait_for (ANY, "That cell in the picture");

  /* The game keeps the one doubt that is left, though not the picture. */
  press ("ctrl+n");
  click (ROW, "photo.png*");
  wait_for (CELL, "Row 1, column 4: entry 6");
  activate ("win.check");
  wait_for_text ("Was r1c9 read right?*");
  assert_null (find (ANY, "That cell in the picture"));
  click (BUTTON, "Yes, Go On");
  wait_for_text ("Something is wrong.");
}

WINDOW_TEST (a_pdf_is_a_collection_with_its_pictures)
{
  const Drawing pages[] = {
    { .clues = PUZZLE_LONG_SEARCH },
    { 0 },
    { .clues = PUZZLE_EASY, .marks = ".....5..." NO_MORE },
  };

  write_bytes ("book.pdf", draw_pdf (pages, 3));
  launch ("book.pdf", NULL);
  wait_for_board (PUZZLE_LONG_SEARCH);
  wait_for_text ("Puzzle 1 of 2");
  activate ("win.next-puzzle");
  wait_for (STATUS, "No cell is in doubt.*The pencil marks are your notes in Play.");
  assert_false (is_enabled ("win.place-corners"));
  activate ("win.mode::play");
  wait_for (CELL, "Row 1, column 6: *note*5*");
}
