/* The modes, and how the window shares out its room. */
#include "window/harness.h"

static graphene_rect_t
get_grid (void)
{
  const graphene_rect_t first = get_bounds (CELL, "Row 1, column 1:*");
  const graphene_rect_t last = get_bounds (CELL, "Row 9, column 9:*");
  graphene_rect_t grid;

  graphene_rect_union (&first, &last, &grid);
  return grid;
}

static gboolean
is_in_mode (const char *id)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (get_front_window ()), "mode");

  return g_str_equal (g_variant_get_string (state, NULL), id);
}

static void
expect_grid (graphene_rect_t expected)
{
  const graphene_rect_t grid = get_grid ();

  assert_int_equal (grid.origin.x, expected.origin.x);
  assert_int_equal (grid.origin.y, expected.origin.y);
  assert_int_equal (grid.size.width, expected.size.width);
}

WINDOW_TEST (changing_mode_loses_nothing_and_the_board_stands_still)
{
  start_with_puzzle (PUZZLE_EASY, NULL);

  const graphene_rect_t grid = get_grid ();
  const graphene_rect_t nine = get_bounds (BUTTON, "9");

  assert_float_equal (grid.size.width, grid.size.height, 1);
  assert_float_equal (get_bounds (BUTTON, "1").origin.x, grid.origin.x, 4);
  assert_float_equal (nine.origin.x + nine.size.width, grid.origin.x + grid.size.width, 4);

  solve ();
  press ("Home Right Right");
  wait_for_step (3);
  assert_true (is_in_mode ("explain"));
  expect_grid (grid);

  click (BUTTON, "Compare");
  WAIT_UNTIL (get_grid ().size.width < grid.size.width * 0.6);
  press ("alt+p");
  WAIT_UNTIL (is_in_mode ("play"));
  activate ("win.mode::nonsense");
  assert_true (is_in_mode ("play"));
  activate ("win.edit");
  wait_for_board (PUZZLE_EASY);
  activate ("win.mode::explain");
  wait_for_step (3);

  press ("F9");
  WAIT_UNTIL (get_grid ().origin.x > grid.origin.x);
  assert_true (get_grid ().size.width >= grid.size.width);

  /* The focus does not stay on the menu's button, which would take Space for itself. */
  click_main_menu ("Side Panel", NULL);
  WAIT_UNTIL (get_grid ().origin.x == grid.origin.x);
  press ("space");
  wait_for (BUTTON, "Pause");

  /* The run was of the old clues. */
  press ("Escape 4");
  wait_for_board ("43..7*");
  press ("ctrl+z");
  wait_for_board (PUZZLE_EASY);
  activate ("win.mode::explain");
  wait_for_step (1);
}

WINDOW_TEST (at_360_pixels_the_panel_is_a_sheet_and_a_toast_covers_nothing)
{
  start_with_puzzle (PUZZLE_SLIP, NULL);
  resize_window (360, 740);
  WAIT_UNTIL (get_bounds (BUTTON, "Compare").origin.y > 640);

  const graphene_rect_t grid = get_grid ();
  const graphene_rect_t repair = get_bounds (BUTTON, "Should r5c4 be 1?");

  assert_in_range (grid.size.width, 315, 360);
  assert_float_equal (grid.size.width, grid.size.height, 1);
  assert_true (repair.origin.y > get_bounds (BUTTON, "Blank").origin.y);
  assert_true (repair.origin.y + repair.size.height < get_bounds (BUTTON, "Compare").origin.y);

  press ("ctrl+c");

  const graphene_rect_t toast = get_bounds (LABEL, "Board copied");

  assert_true (toast.origin.y + toast.size.height < grid.origin.y);
  assert_true (toast.origin.y > get_bounds (BUTTON, "Solve").size.height);

  click (BUTTON, "Raise or Lower the Panel");
  WAIT_UNTIL (get_bounds (BUTTON, "Should r5c4 be 1?").origin.y < repair.origin.y - 100);
  press ("Escape ctrl+r");
  wait_for (STATUS, "One solution*");
  press ("ctrl+Return");
  wait_for_board (SOLUTION_EASY);
  expect_grid (grid);

  /* The counts stand above the board now. */
  press ("ctrl+c");

  const graphene_rect_t lower = get_bounds (LABEL, "Board copied");

  assert_true (lower.origin.y > grid.origin.y + grid.size.height);
  assert_true (lower.origin.y + lower.size.height <= get_bounds (BUTTON, "Watch How").origin.y);
}

WINDOW_TEST (in_full_screen_the_text_grows)
{
  launch (NULL, NULL);

  const float height = get_bounds (LABEL, "Type a Puzzle").size.height;

  press ("F11");
  WAIT_UNTIL (get_bounds (LABEL, "Type a Puzzle").size.height > height * 1.2);
  press ("Escape");
  WAIT_UNTIL (get_bounds (LABEL, "Type a Puzzle").size.height == height);
}

/* Returns how many stops there are. */
static int
tab_round (void)
{
  int stops = 0;

  settle ();
  activate ("win.focus-board");

  GtkWidget *board = gtk_widget_get_parent (gtk_window_get_focus (get_front_window ()));
  do
    {
      gtk_widget_child_focus (GTK_WIDGET (get_front_window ()), GTK_DIR_TAB_FORWARD);

      GtkWidget *focus = gtk_window_get_focus (get_front_window ());
      g_autofree char *name = focus != NULL ? get_name (focus) : NULL;

      if (focus != NULL && *name == '\0')
        fail_msg ("Tab stops on an unnamed %s in a %s", G_OBJECT_TYPE_NAME (focus),
                  G_OBJECT_TYPE_NAME (gtk_widget_get_parent (focus)));
      assert_in_range (++stops, 1, 100);
    }
  while (gtk_widget_get_focus_child (board) == NULL);
  return stops;
}

WINDOW_TEST (in_every_mode_tab_stops_only_on_what_has_a_name)
{
  const char *const ways[] = { "win.hint", "win.solve", "win.show-page::search",
                               "win.mode::compare", "win.new" };

  start_with_puzzle (PUZZLE_EASY, "backtracking");
  wait_for (ROW, "Watch It Being Solved");
  assert_in_range (tab_round (), 20, 100);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      activate (ways[i]);
      assert_in_range (tab_round (), 10, 100);
    }

  /* The panel has only text now. */
  type_text ("1");
  wait_for (STATUS, "1 clue so far");
  assert_in_range (tab_round (), 20, 100);
}

WINDOW_TEST (shortcuts_fit_a_narrow_window)
{
  launch (NULL, NULL);
  resize_window (360, 720);
  activate ("app.shortcuts");
  wait_for_window ("Keyboard Shortcuts");

  const graphene_rect_t row = get_bounds (ROW, "Enter and Check the Puzzle");

  assert_in_range (row.origin.x + row.size.width, 300, 360);
}
