/* Puzzles come in by every door, and nobody's work is lost. */
#include "ui/harness/window.h"

#include <glib/gstdio.h>

#define COLLECTION BOARD_EMPTY "\n" PUZZLE_EASY "\n53..7....98....\n" PUZZLE_LONG_SEARCH "\n"
#define DRAFTS ".local/state/ninefold/drafts"

static char *
replace (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  g_string_replace (result, old, new, 0);
  return g_string_free (result, FALSE);
}

static void
an_unreadable_file_gives_its_line_and_leaves_the_board (void **state)
{
  Program *program = *state;
  g_autofree char *csv = csv_from_line (PUZZLE_EASY);
  g_autofree char *broken = replace (csv, "0,0,0,0,8,7", "0,0,17,0,8,7");

  write_file (program, "broken.csv", broken);
  start_with_puzzle (program, PUZZLE_LONG_SEARCH, NULL);
  press ("ctrl+o");
  choose_file (program, "Open Puzzle", "broken.csv", BY_KEYBOARD);
  wait_for (program, ATSPI_ROLE_LABEL, "*ine 4*17*");
  answer (program, "Could Not Open “broken.csv”", "Close");
  assert_true (shows_board (program, PUZZLE_LONG_SEARCH));
  wait_for_focused_window (program, "puzzle.csv*");
}

static void
cells_are_pasted_and_the_board_is_copied (void **state)
{
  Program *program = *state;
  g_autofree char *csv = csv_from_line (PUZZLE_EASY);
  g_autofree char *without_zeros = replace (csv, "0", "");
  g_autofree char *cells = replace (without_zeros, ",", "\t");

  program_start (program, NULL);
  set_clipboard (cells);
  press ("ctrl+v");
  wait_for_board (program, PUZZLE_EASY);

  set_clipboard ("Dear all,\nthis is no puzzle.\n");
  press ("ctrl+v");
  answer (program, "Could Not Paste*", "Close");
  assert_true (shows_board (program, PUZZLE_EASY));

  wait_for_focused_window (program, "* – Ninefold");
  press ("ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);
  press ("ctrl+c");
  wait_for_text (program, "Board copied");

  g_autofree char *copied = get_clipboard ();

  assert_string_equal (copied, SOLUTION_EASY);
}

static void
a_dropped_file_opens (void **state)
{
  Program *program = *state;
  g_autofree char *path = home_path (program, "dropped.csv");

  write_puzzle (program, "dropped.csv", PUZZLE_EASY);
  program_start (program, NULL);

  const cairo_rectangle_int_t target = locate (program, ROLE_CELL, "Row 9, column 1:*");
  g_autoptr (GSubprocess) source =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, UI_BUILD_DIR "/drag-source", path, NULL);
  cairo_rectangle_int_t handle;

  wait_for_focused_window (program, "Drag Source");
  WAIT_UNTIL (program, find_surface (120, 120, &handle));
  /* Both sides must see the pointer move before a drop counts, so a hasty try may come to nothing.
   */
  for (gint64 began = g_get_monotonic_time (); !shows_board (program, PUZZLE_EASY);)
    {
      hold_mouse_at (handle.x + 60, handle.y + 60);
      for (int i = 0; i < 5; i++)
        {
          move_mouse (i == 0 ? handle.x + 20 : target.x + i, i == 0 ? handle.y + 20 : target.y + i);
          program_look (program, began, "the drop");
        }
      release_mouse ();
      program_look (program, began, "the drop");
    }
  g_subprocess_force_exit (source);
  wait_for_focused_window (program, "dropped.csv*");
}

static void
a_collection_is_browsed_past_a_bad_record (void **state)
{
  Program *program = *state;

  write_file (program, "set.sdm", COLLECTION);
  program_start (program, "set.sdm", NULL);
  wait_for_board (program, PUZZLE_EASY);
  wait_for_text (program, "Puzzle 2 of 4");

  press ("Page_Down");
  wait_for_text (program, "This record cannot be read. Line 3*");
  click_button (program, "Next Puzzle");
  wait_for_board (program, PUZZLE_LONG_SEARCH);

  click_button (program, "Pick a Puzzle*");
  click (program, ROLE_ROW, "Puzzle 2 *");
  wait_for_board (program, PUZZLE_EASY);
}

static void
save_keeps_a_plain_grids_style (void **state)
{
  Program *program = *state;
  g_autofree char *csv = csv_from_line (PUZZLE_EASY);
  g_autofree char *dotted = replace (csv, "0", ".");
  g_autofree char *before = replace (dotted, ",", ";");
  g_autofree char *after = replace (before, "5;3;.", "5;3;4");

  write_file (program, "plain.csv", before);
  program_start (program, "plain.csv", NULL);
  wait_for_board (program, PUZZLE_EASY);
  press ("Right Right 4 ctrl+s");
  wait_for_file (program, "plain.csv", after);
}

static void
save_never_overwrites_a_collection (void **state)
{
  Program *program = *state;

  write_file (program, "set.csv", COLLECTION);
  program_start (program, "set.csv", NULL);
  wait_for_board (program, PUZZLE_EASY);
  wait_for_text (program, "Puzzle 2 of 4");
  press ("ctrl+s");
  wait_for_entry (program, "set-2.csv");
  choose_file (program, "Save Puzzle", "one.csv", BY_KEYBOARD);
  wait_for_puzzle_file (program, "one.csv", PUZZLE_EASY);
  wait_for_file (program, "set.csv", COLLECTION);
}

static void
a_file_changed_on_disk_is_overwritten_only_if_asked (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  write_file (program, "puzzle.csv", "someone else’s work\n");
  press ("Right Right 4 ctrl+s");
  answer (program, "File Changed on Disk", "Cancel");
  wait_for_file (program, "puzzle.csv", "someone else’s work\n");

  wait_for_focused_window (program, "*puzzle.csv*");
  press ("ctrl+s");
  answer (program, "File Changed on Disk", "Overwrite");
  wait_for_file (program, "puzzle.csv", "5,3,4,0,7,*");
}

static void
a_failed_save_says_why_and_keeps_the_clues (void **state)
{
  Program *program = *state;
  g_autofree char *folder = home_path (program, "folder");
  g_autofree char *moved = home_path (program, "moved");

  write_puzzle (program, "folder/puzzle.csv", PUZZLE_EASY);
  program_start (program, "folder/puzzle.csv", NULL);
  wait_for_board (program, PUZZLE_EASY);
  assert_int_equal (g_rename (folder, moved), 0);

  press ("Right Right 4 ctrl+q");
  answer (program, "Save Changes?", "Save");
  wait_for (program, ATSPI_ROLE_LABEL, "*folder does not exist*");
  answer (program, "Could Not Save", "Close");
  assert_true (shows_board (program, "534.7*"));
  wait_for_focused_window (program, "*puzzle.csv*");
}

static void
unsaved_clues_are_asked_about (void **state)
{
  Program *program = *state;
  const char *const ways_to_lose_them[] = { "ctrl+n", "ctrl+v", "ctrl+w", "alt+F4" };

  program_start (program, NULL);
  set_clipboard (PUZZLE_EASY);
  type_text ("123");
  for (gsize i = 0; i < G_N_ELEMENTS (ways_to_lose_them); i++)
    {
      press (ways_to_lose_them[i]);
      wait_for_focused_window (program, "Save Changes?");
      press ("Escape");
      wait_for_focused_window (program, "* – Ninefold");
      assert_true (shows_board (program, "123......*"));
    }

  press ("ctrl+n");
  answer (program, "Save Changes?", "Save");
  choose_file (program, "Save Puzzle", "kept.csv", BY_KEYBOARD);
  wait_for_board (program, BOARD_EMPTY);
  wait_for_file (program, "kept.csv", "1,2,3,0,*");
}

static gboolean
has_draft (const Program *program, const char *pattern)
{
  g_autofree char *path = home_path (program, DRAFTS);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (DRAFTS, name, "puzzle.ini", NULL);
      g_autofree char *contents = read_file (program, file);

      if (g_pattern_match_simple (pattern, contents))
        return TRUE;
    }
  return FALSE;
}

static void
two_windows_clues_are_back_after_a_kill (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("Right Right 4 ctrl+shift+n");
  wait_for_focused_window (program, "Untitled Puzzle*");
  type_text ("987");
  WAIT_UNTIL (program, has_draft (program, "*534.7*") && has_draft (program, "*987....*"));
  program_kill (program);

  program_start (program, NULL);
  WAIT_UNTIL (program, shows_board (program, "534.7*") && shows_board (program, "987......*"));
  assert_int_equal (count (program, ATSPI_ROLE_FRAME, "*"), 2);

  /* Once discarded, they do not come back again. */
  program_quit (program);
  assert_false (has_draft (program, "*534.7*") || has_draft (program, "*987....*"));
}

static void
names_are_text_and_never_markup (void **state)
{
  Program *program = *state;

  write_puzzle (program, "<b>_a&amp;.csv", PUZZLE_EASY);
  write_file (program, "<i>&.csv", "<u>&\n");
  program_start (program, "<b>_a&amp;.csv", NULL);
  wait_for (program, ATSPI_ROLE_LABEL, "<b>_a&amp;.csv");
  press ("Right Right 4 ctrl+s");
  wait_for (program, ATSPI_ROLE_LABEL, "Saved “<b>_a&amp;.csv”");

  press ("ctrl+n");
  wait_for_board (program, BOARD_EMPTY);
  click_button (program, "Recent Files*");
  click (program, ATSPI_ROLE_LABEL, "<b>_a&amp;.csv*");
  wait_for_board (program, "534.7*");

  program_launch_again (program, "<i>&.csv", NULL);
  wait_for (program, ATSPI_ROLE_LABEL, "Could Not Open “<i>&.csv”");
  answer (program, "Could Not Open*", "Close");
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    ui_test (an_unreadable_file_gives_its_line_and_leaves_the_board),
    ui_test (cells_are_pasted_and_the_board_is_copied),
    ui_test (a_dropped_file_opens),
    ui_test (a_collection_is_browsed_past_a_bad_record),
    ui_test (save_keeps_a_plain_grids_style),
    ui_test (save_never_overwrites_a_collection),
    ui_test (a_file_changed_on_disk_is_overwritten_only_if_asked),
    ui_test (a_failed_save_says_why_and_keeps_the_clues),
    ui_test (unsaved_clues_are_asked_about),
    ui_test (two_windows_clues_are_back_after_a_kill),
    ui_test (names_are_text_and_never_markup),
  };

  return run_ui_tests (tests, argv);
}
