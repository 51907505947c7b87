/* Puzzles come in by every door, and nobody's work is lost. */
#include "window/harness.h"

#include "formats/writer.h"
#include "picture/drawn.h"
#include "ui/desktop.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define COLLECTION BOARD_EMPTY "\n" PUZZLE_EASY "\n53..7....98....\n" PUZZLE_LONG_SEARCH "\n"

static char *
replace (const char *text, const char *old, const char *new)
{
  GString *result = g_string_new (text);

  g_string_replace (result, old, new, 0);
  return g_string_free (result, FALSE);
}

WINDOW_TEST (an_unreadable_file_gives_its_line_and_leaves_the_board)
{
  g_autofree char *csv = csv_from_line (PUZZLE_EASY);
  g_autofree char *broken = replace (csv, "0,0,0,0,8,7", "0,0,17,0,8,7");

  write_file ("broken.csv", broken);
  start_with_puzzle (PUZZLE_LONG_SEARCH, NULL);
  press ("ctrl+o");
  choose_file ("Open Puzzle", "broken.csv");
  wait_for (LABEL, "*ine 4*17*");
  answer ("Could Not Open “broken.csv”", "Close");
  assert_true (shows_board (PUZZLE_LONG_SEARCH));
  wait_for_window ("puzzle.csv*");
}

WINDOW_TEST (saving_marks_that_would_read_back_otherwise_asks_first)
{
  const NfPosition position =
      nf_game_position (&(NfGame){ .puzzle = puzzle_from_line (PUZZLE_LONG_SEARCH) });
  g_autofree char *marks = nf_write_pencil_marks (&position);

  write_file ("marks.txt", marks);
  launch ("marks.txt", NULL);
  wait_for_board (PUZZLE_LONG_SEARCH);
  press ("1 ctrl+s");
  wait_for (LABEL, "*2 digits that clash, the first in r1c1*");
  answer ("This Will Not Open the Same", "Save Anyway");
  choose_file ("Save *", "clash.txt");
  wait_for_window ("clash.txt*");
}

WINDOW_TEST (cells_are_pasted_and_the_board_is_copied)
{
  g_autofree char *csv = csv_from_line (PUZZLE_EASY);
  g_autofree char *without_zeros = replace (csv, "0", "");
  g_autofree char *cells = replace (without_zeros, ",", "\t");

  launch (NULL, NULL);
  set_clipboard (cells);
  press ("ctrl+v");
  wait_for_board (PUZZLE_EASY);

  set_clipboard ("Dear all,\nthis is no puzzle.\n");
  press ("ctrl+v");
  answer ("Could Not Paste*", "Close");
  assert_true (shows_board (PUZZLE_EASY));

  wait_for_window ("* – Ninefold");
  press ("ctrl+Return");
  wait_for_board (SOLUTION_EASY);
  press ("ctrl+c");
  wait_for_text ("Board copied");

  g_autofree char *copied = get_clipboard ();

  assert_string_equal (copied, SOLUTION_EASY);
}

static GdkContentProvider *
offer_uri (const char *uri)
{
  g_autofree char *list = g_strconcat (uri, "\r\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (list, strlen (list));

  return gdk_content_provider_new_for_bytes ("text/uri-list", bytes);
}

/* Stands in for a file manager or a browser. */
static GtkWidget *
show_drag_source (GdkContentProvider *content)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Files", "decorated", FALSE, NULL);

  gtk_widget_add_controller (window, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (window));
  wait_for_window ("Files");
  settle ();
  return window;
}

/* GTK 4.8 on X11 forgets a finished drop when the next one comes, without freeing it. The leak
 * checker passes over what can still be reached. */
static gboolean
remember_drop (GtkWidget *target)
{
  static GSList *drops;
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (target);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        drops = g_slist_prepend (drops,
                                 gtk_drop_target_get_current_drop (GTK_DROP_TARGET (controller)));
    }
  return drops != NULL;
}

/* A drag begins, and is answered, only as the pointer moves. */
static gboolean
drag_over_board (void)
{
  GtkWidget *cell = wait_for (CELL, "Row 9, column 1:*");

  point_at (wait_for (CELL, "Row 9, column 2:*"));
  settle ();
  point_at (cell);
  settle ();
  for (GtkWidget *above = cell; above != NULL; above = gtk_widget_get_parent (above))
    if (gtk_widget_get_state_flags (above) & GTK_STATE_FLAG_DROP_ACTIVE)
      return remember_drop (above);
  return FALSE;
}

/* Takes @content. */
static void
launch_and_drop (GdkContentProvider *content)
{
  launch (NULL, NULL);
  wait_for_window ("Untitled Puzzle*");
  point_at (show_drag_source (content));
  g_object_unref (content);
  desktop_set_button (GDK_BUTTON_PRIMARY, TRUE);
  WAIT_UNTIL (drag_over_board ());
  handle_events ();
  desktop_set_button (GDK_BUTTON_PRIMARY, FALSE);
}

WINDOW_TEST (a_dropped_file_opens)
{
  g_autoptr (GFile) file = g_file_new_for_path ("dropped.csv");
  g_autofree char *uri = g_file_get_uri (file);

  write_puzzle ("dropped.csv", PUZZLE_EASY);
  launch_and_drop (offer_uri (uri));
  wait_for_board (PUZZLE_EASY);
  wait_for (WINDOW, "dropped.csv*");
}

WINDOW_TEST (a_dropped_link_is_read_as_text)
{
  launch_and_drop (offer_uri ("https://puzzles.invalid/sudoku.htm?bd=" PUZZLE_EASY));
  wait_for_board (PUZZLE_EASY);
}

WINDOW_TEST (a_picture_from_a_browser_is_taken_from_its_pixels)
{
  g_autoptr (GBytes) png = draw_png (&(Drawing){ .clues = PUZZLE_EASY });
  GdkContentProvider *offers[] = { offer_uri ("https://puzzles.invalid/today.png"),
                                   gdk_content_provider_new_for_bytes ("image/png", png) };

  launch_and_drop (gdk_content_provider_new_union (offers, G_N_ELEMENTS (offers)));
  wait_for_board (PUZZLE_EASY);
}

WINDOW_TEST (a_collection_is_browsed_past_a_bad_record)
{
  write_file ("set.sdm", COLLECTION);
  launch ("set.sdm", NULL);
  wait_for_board (PUZZLE_EASY);
  wait_for_text ("Puzzle 2 of 4");

  press ("Page_Down");
  wait_for_text ("This record cannot be read. Line 3*");
  click (BUTTON, "Next Puzzle");
  wait_for_board (PUZZLE_LONG_SEARCH);

  click (BUTTON, "Pick a Puzzle*");
  click (ROW, "Puzzle 2 *");
  wait_for_board (PUZZLE_EASY);
}

WINDOW_TEST (save_keeps_a_plain_grids_style)
{
  g_autofree char *csv = csv_from_line (PUZZLE_EASY);
  g_autofree char *dotted = replace (csv, "0", ".");
  g_autofree char *before = replace (dotted, ",", ";");
  g_autofree char *after = replace (before, "5;3;.", "5;3;4");

  write_file ("plain.csv", before);
  launch ("plain.csv", NULL);
  wait_for_board (PUZZLE_EASY);
  press ("Right Right 4 ctrl+s");
  WAIT_UNTIL (file_matches ("plain.csv", after));
}

WINDOW_TEST (save_never_overwrites_a_collection)
{
  write_file ("set.csv", COLLECTION);
  launch ("set.csv", NULL);
  wait_for_board (PUZZLE_EASY);
  wait_for_text ("Puzzle 2 of 4");
  press ("ctrl+s");

  g_autofree char *offered = gtk_file_chooser_get_current_name (wait_for_chooser ("Save Puzzle"));

  assert_string_equal (offered, "set-2.csv");
  choose_file ("Save Puzzle", "one.csv");
  WAIT_UNTIL (file_holds_puzzle ("one.csv", PUZZLE_EASY));
  WAIT_UNTIL (file_matches ("set.csv", COLLECTION));
}

WINDOW_TEST (a_file_changed_on_disk_is_overwritten_only_if_asked)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  write_file ("puzzle.csv", "someone else’s work\n");
  press ("Right Right 4 ctrl+s");
  answer ("File Changed on Disk", "Cancel");
  WAIT_UNTIL (file_matches ("puzzle.csv", "someone else’s work\n"));

  wait_for_window ("*puzzle.csv*");
  press ("ctrl+s");
  answer ("File Changed on Disk", "Overwrite");
  WAIT_UNTIL (file_matches ("puzzle.csv", "5,3,4,0,7,*"));
}

WINDOW_TEST (a_failed_save_says_why_and_keeps_the_clues)
{
  write_puzzle ("folder/puzzle.csv", PUZZLE_EASY);
  launch ("folder/puzzle.csv", NULL);
  wait_for_board (PUZZLE_EASY);
  assert_int_equal (g_rename ("folder", "moved"), 0);

  press ("Right Right 4 ctrl+q");
  answer ("Save Changes?", "Save");
  wait_for (LABEL, "*folder does not exist*");
  answer ("Could Not Save", "Close");
  assert_true (shows_board ("534.7*"));
  wait_for_window ("*puzzle.csv*");
}

WINDOW_TEST (unsaved_clues_are_asked_about)
{
  const char *const ways_to_lose_them[] = { "ctrl+n", "ctrl+v", "ctrl+w", "alt+F4" };

  launch (NULL, NULL);
  set_clipboard (PUZZLE_EASY);
  type_text ("123");
  for (gsize i = 0; i < G_N_ELEMENTS (ways_to_lose_them); i++)
    {
      press (ways_to_lose_them[i]);
      wait_for_window ("Save Changes?");
      press ("Escape");
      wait_for_window ("* – Ninefold");
      assert_true (shows_board ("123......*"));
    }

  press ("ctrl+n");
  answer ("Save Changes?", "Save");
  choose_file ("Save Puzzle", "kept.csv");
  wait_for_board (BOARD_EMPTY);
  WAIT_UNTIL (file_matches ("kept.csv", "1,2,3,0,*"));
}

WINDOW_TEST (names_are_text_and_never_markup)
{
  write_puzzle ("<b>_a&amp;.csv", PUZZLE_EASY);
  write_file ("<i>&.csv", "<u>&\n");
  launch ("<b>_a&amp;.csv", NULL);
  wait_for (LABEL, "<b>_a&amp;.csv");
  press ("Right Right 4 ctrl+s");
  wait_for (LABEL, "Saved “<b>_a&amp;.csv”");

  press ("ctrl+n");
  wait_for_board (BOARD_EMPTY);
  click (BUTTON, "Recent Files*");
  click (LABEL, "<b>_a&amp;.csv*");
  wait_for_board ("534.7*");

  launch ("<i>&.csv", NULL);
  wait_for (LABEL, "Could Not Open “<i>&.csv”");
  answer ("Could Not Open*", "Close");
}

WINDOW_TEST (open_solve_and_save_by_keyboard)
{
  write_file ("in.csv", "5,3,,,7,,,,\n9,8,,,,,,6,\n,6,,9,,1,,3,\n,,,,8,7,,5,\n4,7,,1,,,3,9,\n"
                        "6,,,4,,,,2,\n,,5,8,6,,1,,\n,,,7,,,,,\n,1,,,2,,,7,9\n");
  launch (NULL, NULL);
  press ("ctrl+o");
  choose_file ("Open Puzzle", "in.csv");
  wait_for_board (PUZZLE_EASY);
  wait_for_window ("in.csv*");

  press ("ctrl+Return");
  wait_for_board (SOLUTION_EASY);
  assert_int_equal (count (CELL, "*: clue ?"), 30);

  press ("ctrl+e");
  choose_file ("Export Solution", "solution.csv");
  WAIT_UNTIL (file_holds_puzzle ("solution.csv", SOLUTION_EASY));

  /* Saving gives the clues, though the solution is on show. */
  press ("Escape ctrl+n");
  wait_for_board (BOARD_EMPTY);
  paste_puzzle (PUZZLE_EASY);
  press ("ctrl+Return");
  wait_for_board (SOLUTION_EASY);
  press ("ctrl+s");
  choose_file ("Save Puzzle", "clues.csv");
  WAIT_UNTIL (file_holds_puzzle ("clues.csv", PUZZLE_EASY));
}

WINDOW_TEST (open_solve_and_save_by_mouse)
{
  write_puzzle ("in.csv", PUZZLE_EASY);
  launch (NULL, NULL);
  click (BUTTON, "Open");
  choose_file ("Open Puzzle", "in.csv");
  wait_for_board (PUZZLE_EASY);

  click (BUTTON, "Solve");
  wait_for_board (SOLUTION_EASY);

  click_main_menu ("Save As…", NULL);
  choose_file ("Save Puzzle", "clues.csv");
  WAIT_UNTIL (file_holds_puzzle ("clues.csv", PUZZLE_EASY));

  click_main_menu ("Export", "Solution…", NULL);
  choose_file ("Export Solution", "solution.csv");
  WAIT_UNTIL (file_holds_puzzle ("solution.csv", SOLUTION_EASY));
}

WINDOW_TEST (a_paste_replaces_an_untouched_paste_without_asking)
{
  launch (NULL, NULL);
  paste_puzzle (PUZZLE_LONG_SEARCH);
  set_clipboard (PUZZLE_EASY);
  press ("ctrl+v");
  wait_for_board (PUZZLE_EASY);

  press ("Delete ctrl+v");
  answer ("Save Changes?", "Cancel");
  assert_true (shows_board (".3..7*"));
}

static gboolean
is_offered (GtkFileChooser *chooser, const char *name)
{
  g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (chooser);
  g_autoptr (GtkFilter) first = g_list_model_get_item (filters, 0);
  g_autoptr (GFileInfo) info = g_file_info_new ();
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  g_file_info_set_display_name (info, name);
  g_file_info_set_content_type (info, type);
  return gtk_filter_match (first, info);
}

WINDOW_TEST (saving_a_solved_board_says_what_it_wrote_and_names_get_their_extension)
{
  write_file ("taken.csv", "someone else’s work\n");
  start_with_puzzle (PUZZLE_EASY, NULL);
  press ("ctrl+o");
  assert_true (is_offered (wait_for_chooser ("Open Puzzle"), "set.SDM"));
  assert_false (is_offered (wait_for_chooser ("Open Puzzle"), "song.ogg"));
  choose_file ("Open Puzzle", NULL);

  press ("ctrl+Return");
  wait_for_board (SOLUTION_EASY);
  press ("ctrl+shift+s");
  assert_true (is_offered (wait_for_chooser ("Save Puzzle"), "other.csv"));
  assert_false (is_offered (wait_for_chooser ("Save Puzzle"), "other.txt"));
  choose_file ("Save Puzzle", "25.12.2026");
  wait_for_text ("Saved only the clues to “25.12.2026.csv”");
  assert_true (file_holds_puzzle ("25.12.2026.csv", PUZZLE_EASY));

  click (BUTTON, "Save Solution…");
  choose_file ("Export Solution", "taken");
  answer ("Replace the File?", "Cancel");
  wait_for_window ("25.12.2026.csv*");
  assert_true (file_matches ("taken.csv", "someone else’s work\n"));
  press ("ctrl+e");
  choose_file ("Export Solution", "taken");
  answer ("Replace the File?", "Replace");
  WAIT_UNTIL (file_holds_puzzle ("taken.csv", SOLUTION_EASY));
}

WINDOW_TEST (slow_opening_can_be_stopped)
{
  assert_int_equal (mkfifo ("slow.csv", 0600), 0);

  const int pipe = open ("slow.csv", O_RDWR | O_CLOEXEC);

  launch ("slow.csv", NULL);
  wait_for_text ("Opening “slow.csv”…");
  click (BUTTON, "Stop");
  wait_for_no (LABEL, "Opening*");
  assert_int_equal (close (pipe), 0);
  paste_puzzle (PUZZLE_EASY);
  wait_for_board (PUZZLE_EASY);
}
