/* The explanation in Explain, and how the reader steers it. */
#include "window/harness.h"

#include "app/window/window.h"
#include "words/names.h"

/* Its path has a forcing net of more than ten links. */
#define PUZZLE_EXTREME                                                                             \
  "8.7.19..2...6....9...3..71....17.8.6..8...9..1.4.6.....71..6...9....1...3..79...8"
#define PUZZLE_X_WING                                                                              \
  "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5"

static void
go_on_until (Kind kind, const char *pattern)
{
  while (find (kind, pattern) == NULL)
    {
      const gint64 step = get_step ();

      press ("n");
      WAIT_UNTIL (get_step () > step);
    }
}

static float
get_bottom (Kind kind, const char *pattern)
{
  const graphene_rect_t bounds = get_bounds (kind, pattern);

  return bounds.origin.y + bounds.size.height;
}

static gboolean
has_picture_on_clipboard (void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (get_front_window ()));

  return gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                            GDK_TYPE_TEXTURE);
}

WINDOW_TEST (a_chain_has_room_and_is_walked_through_and_copied)
{
  start_with_puzzle (PUZZLE_EXTREME, NULL);
  resize_window (1366, 768);
  solve ();
  press ("Home");
  wait_for_step (1);
  go_on_until (ROW, "Link 10:*");
  assert_true (get_bottom (ROW, "Link 10:*") < get_bounds (BUTTON, "Steps").origin.y);

  const gint64 step = get_step ();

  press ("l l");
  WAIT_UNTIL (is_selected (ROW, "Link 2:*"));
  click_along (ROW, "Link 1:*", 0.1, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (is_selected (ROW, "Link 1:*"));
  assert_int_equal (get_step (), step);

  gtk_label_select_region (GTK_LABEL (wait_for (LABEL, "Suppose that*")), 0, 7);
  press ("ctrl+c");
  WAIT_UNTIL (gdk_clipboard_is_local (gtk_widget_get_clipboard (find (WINDOW, "*"))));

  g_autofree char *selected = get_clipboard ();
  assert_string_equal (selected, "Suppose");

  press ("Home");
  wait_for_step (1);
  click (BUTTON, "How It Works");
  go_on_until (LABEL, "(?)r* => *");
  wait_for (LABEL, "*Eureka*");
  click (BUTTON, "Copy");
  click (BUTTON, "Copy Step");
  wait_for (LABEL, "Step copied*");
  wait_for_no (BUTTON, "Copy Step");
  wait_for_window ("puzzle.csv*");
  settle ();

  g_autofree char *post = get_clipboard ();
  assert_contains (post, "=> ");
  assert_false (has_picture_on_clipboard ());
  press ("shift+c");
  WAIT_UNTIL (has_picture_on_clipboard ());
}

WINDOW_TEST (another_deduction_is_found_taken_and_undone)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  solve ();
  press ("Home Right");
  wait_for_step (2);

  g_autofree char *second = get_name (wait_for (ROW, "Step 2:*"));

  click (BUTTON, "Other Deductions");
  wait_for_text ("* other deductions here");
  wait_for (ROW, "Hidden Single, * deductions");
  click (ENTRY, "");
  type_text ("r5c5 5");
  wait_for_text ("? of * other deductions");
  wait_for (STATUS, "*r5c5*");
  click (BUTTON, "Take");
  wait_for_text ("Step 2 is your choice");
  wait_for (ROW, "Step 2:*r5c5 = 5*");
  wait_for (ROW, "Step 1:*r1c6 = 8*");
  press ("End");
  wait_for_board (SOLUTION_EASY);

  press ("ctrl+z");
  WAIT_UNTIL (is_selected (ROW, second));
  assert_null (find (ANY, "*your choice"));

  press ("o");
  wait_for_text ("* other deductions here");
  press ("Escape");
  WAIT_UNTIL (is_selected (ROW, second));
}

static void
switch_off (const char *name)
{
  g_autoptr (GPtrArray) named = find_all (ANY, name);
  guint i = 0;

  while (i < named->len && !GTK_IS_SWITCH (named->pdata[i]))
    i++;
  assert_true (i < named->len);
  gtk_switch_set_active (named->pdata[i], FALSE);
}

WINDOW_TEST (a_path_obeys_the_preferences_and_says_what_would_help)
{
  start_with_puzzle (PUZZLE_X_WING, NULL);
  solve ();
  click (BUTTON, "Path: Shortest");
  click (ROW, "Easiest First");
  wait_for (BUTTON, "Path: Easiest First");

  activate ("app.preferences");
  wait_for_window ("Preferences");

  GtkWindow *dialog = get_front_window ();

  for (NfFamily family = NF_FAMILY_FISH; nf_family_techniques (family) != 0; family++)
    switch_off (nf_family_name (family));
  gtk_window_close (dialog);
  wait_for_window ("puzzle.csv*");
  wait_for (STATUS, "Stuck*X-Wing would help*");
  click (BUTTON, "Allow It");
  wait_for (STATUS, "Solved*");
}

WINDOW_TEST (a_game_is_explained_from_where_it_stands)
{
  start_with_puzzle (PUZZLE_EASY, NULL);
  activate ("win.mode::play");
  press ("4 Right 6");
  activate ("win.explain-from-here");
  wait_for_step (1);
  assert_int_equal (get_step_count (), 49);
  assert_null (find (CELL, "Row 1, column 3: clue*"));
  activate ("win.mode::play");
  press ("Right Right 8");
  activate ("win.mode::explain");
  WAIT_UNTIL (get_step_count () == 48);
  click (BUTTON, "Start from the Clues");
  WAIT_UNTIL (get_step_count () == 51);
}
