/* A good citizen of the desktop: accessible, translated, adaptive, printable, and with a memory. */
#include "ui/harness/window.h"

#include <string.h>

/* Without a label, GTK reads out a widget's type; with two, it reads out both. */
static gboolean
is_proper_name (const char *name)
{
  const gsize half = strlen (name) / 2;
  const gboolean doubled = name[half] == ' ' && strncmp (name, name + half + 1, half) == 0;

  return !doubled && !g_regex_match_simple ("^$|^(Gtk|Adw|Nf)[A-Z]|_", name, 0, 0);
}

static void
expect_proper_names (const Program *program)
{
  g_autoptr (GString) nameless = g_string_new (NULL);

  for (guint i = 0; i < program->tree->len; i++)
    {
      const Accessible *accessible = program->tree->pdata[i];
      const gboolean is_control = accessible_has_state (accessible, ATSPI_STATE_FOCUSABLE)
                                  && accessible->role != ATSPI_ROLE_SCROLL_PANE
                                  && accessible->role != ATSPI_ROLE_FILLER;

      if ((is_control || accessible->role == ROLE_BUTTON || accessible->role == ROLE_STATUS)
          && !is_proper_name (accessible->name))
        g_string_append_printf (nameless, " “%s” (role %d)", accessible->name, accessible->role);
    }
  assert_string_equal (nameless->str, "");
}

static void
every_cell_button_and_step_has_a_proper_name (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_SLIP, NULL);
  wait_for (program, ROLE_BUTTON, "Should*");
  assert_int_equal (count (program, ROLE_CELL, "Row ?, column ?: *"), NF_CELLS);
  expect_proper_names (program);

  paste_puzzle (program, PUZZLE_EASY);
  press ("ctrl+Return");
  WAIT_UNTIL (program, count (program, ROLE_ROW, "Step *: *, r?c? = ?, difficulty *") == 51);
  expect_proper_names (program);

  press ("alt+2");
  wait_until_gone (program, ROLE_ROW, "Step 1:*");
  expect_proper_names (program);
  press ("alt+3");
  wait_for_text (program, "*saves*");
  expect_proper_names (program);
}

static gboolean
was_announced (const Program *program, const char *pattern)
{
  const GPtrArray *names = reader_get_announcements (program->reader);

  for (guint i = 0; i < names->len; i++)
    if (g_pattern_match_simple (pattern, names->pdata[i]))
      return TRUE;
  return FALSE;
}

static void
the_verdict_and_the_step_are_announced_as_they_change (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("Right Right 3");
  WAIT_UNTIL (program, was_announced (program, "Clues clash*Row 1 has 3 twice*"));
  press ("ctrl+z ctrl+Return");
  wait_for_text (program, "Solved in*");
  press ("Home");
  WAIT_UNTIL (program, was_announced (program, "*only r1c6 can hold an 8*"));
  press ("Right");
  WAIT_UNTIL (program, was_announced (program, "*only r1c4 can hold a 6*"));
}

static const char *
get_focused_name (const Program *program)
{
  for (guint i = 0; i < program->tree->len; i++)
    if (accessible_has_state (program->tree->pdata[i], ATSPI_STATE_FOCUSED))
      return ((const Accessible *) program->tree->pdata[i])->name;
  return "";
}

static void
tab_goes_round_the_controls_and_back_to_the_board (void **state)
{
  Program *program = *state;
  g_autoptr (GString) visited = g_string_new (NULL);

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("ctrl+Return");
  wait_for_text (program, "Solved in*");
  do
    {
      g_autofree char *before = g_strdup (get_focused_name (program));

      press ("Tab");
      WAIT_UNTIL (program, !g_str_equal (get_focused_name (program), before));
      g_string_append_printf (visited, "[%s]", get_focused_name (program));
      assert_in_range (visited->len, 0, 1000);
    }
  while (!g_str_has_prefix (get_focused_name (program), "Row "));

  assert_contains (visited->str, "[Step]");
  assert_contains (visited->str, "[Play]");
  assert_contains (visited->str, "[Speed");
  assert_contains (visited->str, "[Strategy");
  assert_contains (visited->str, "[Other Deductions Here]");
  assert_contains (visited->str, "[Main Menu]");

  press ("ctrl+question");
  wait_for_focused_window (program, "*Shortcuts");
  press ("Escape");
  wait_for_focused_window (program, "puzzle.csv*");
}

/* GTK follows a language only if the application has a catalogue for it, even an empty one. */
static void
speak_hebrew (Program *program)
{
  g_subprocess_launcher_setenv (program->launcher, "LANGUAGE", "he", TRUE);
  g_subprocess_launcher_setenv (program->launcher, "NINEFOLD_LOCALE_DIR", program->home, TRUE);
  write_file (program, "he/LC_MESSAGES/ninefold.po",
              "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
              "msgid \"Unused\"\nmsgstr \"Unused\"\n");

  g_autoptr (GSubprocess) msgfmt =
      g_subprocess_launcher_spawn (program->launcher, NULL, "msgfmt", "he/LC_MESSAGES/ninefold.po",
                                   "-o", "he/LC_MESSAGES/ninefold.mo", NULL);

  assert_true (g_subprocess_wait_check (msgfmt, NULL, NULL));
}

static void
right_to_left_mirrors_neither_the_board_nor_the_arrows (void **state)
{
  Program *program = *state;

  if (!g_file_test (GTK_PREFIX "/share/locale/he/LC_MESSAGES/gtk40.mo", G_FILE_TEST_EXISTS))
    {
      print_message ("# GTK’s Hebrew catalogue is not installed\n");
      skip ();
    }
  speak_hebrew (program);
  start_with_puzzle (program, PUZZLE_EASY, NULL);
  assert_true (locate (program, ROLE_BUTTON, "*Solve").x
               < locate (program, ROLE_BUTTON, "*Open").x);
  assert_true (locate (program, ROLE_CELL, "Row 1, column 1:*").x
               < locate (program, ROLE_CELL, "Row 1, column 9:*").x);

  press ("Right Right Right Left");
  wait_for_cursor (program, 1, 3);
  press ("ctrl+Return");
  wait_for_text (program, "Solved in*");
  press ("Home Right Right Right Left");
  wait_for_step (program, 3);
}

static gboolean
is_chinese (const char *text)
{
  return g_regex_match_simple ("\\p{Han}", text, 0, 0);
}

static void
the_window_speaks_chinese (void **state)
{
  Program *program = *state;

  g_subprocess_launcher_setenv (program->launcher, "LANGUAGE", "zh_CN", TRUE);
  write_puzzle (program, "puzzle.csv", PUZZLE_EASY);
  program_start (program, "puzzle.csv", NULL);
  wait_for (program, ROLE_STATUS, "*30*");
  press ("ctrl+Return");
  wait_for_step (program, 51);

  for (guint i = 0; i < program->tree->len; i++)
    {
      const Accessible *accessible = program->tree->pdata[i];

      if ((accessible->role == ROLE_CELL || accessible->role == ROLE_STATUS
           || accessible->role == ROLE_ROW)
          && !is_chinese (accessible->name))
        fail_msg ("“%s” is not translated", accessible->name);
    }
}

static void
at_360_pixels_the_panel_folds_below_the_board (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  press ("ctrl+Return");
  wait_for_board (program, SOLUTION_EASY);
  resize_active_window (360, 880);
  WAIT_UNTIL (program, locate (program, ATSPI_ROLE_FRAME, "*").width <= 360);

  const cairo_rectangle_int_t frame = locate (program, ATSPI_ROLE_FRAME, "*");
  const cairo_rectangle_int_t corner = locate (program, ROLE_CELL, "Row 9, column 9:*");

  assert_in_range (corner.x + corner.width - frame.x, 300, frame.width);
  assert_in_range (corner.height, corner.width - 1, corner.width + 1);
  assert_true (locate (program, ATSPI_ROLE_COMBO_BOX, "*").y > corner.y);
  click_button (program, "First Step");
  wait_for_step (program, 1);
}

static void
size_strategy_speed_and_view_are_remembered (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  click_strategy (program, "Backtracking");
  resize_active_window (900, 700);
  WAIT_UNTIL (program, locate (program, ATSPI_ROLE_FRAME, "*").width <= 900);

  const cairo_rectangle_int_t before = locate (program, ATSPI_ROLE_FRAME, "*");

  press ("ctrl+Return");
  wait_for_text (program, "Solved in*");
  press ("plus m");
  wait_for_text (program, "5/s");
  program_quit (program);

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  assert_int_equal (locate (program, ATSPI_ROLE_FRAME, "*").width, before.width);
  assert_int_equal (locate (program, ATSPI_ROLE_FRAME, "*").height, before.height);
  press ("ctrl+Return");
  wait_for_text (program, "Solved in 7,411 steps*");
  press ("Home");
  wait_for_board (program, "531.7*");
  assert_non_null (find (program, ROLE_ANY, "5/s"));
  assert_null (find (program, ROLE_CELL, "*candidates*"));
}

static void
the_board_and_the_walkthrough_are_exported (void **state)
{
  Program *program = *state;

  start_with_puzzle (program, PUZZLE_EASY, NULL);
  click_main_menu (program, "Export", "Board as PNG…", NULL);
  choose_file (program, "Export Board", "board.png", BY_KEYBOARD);
  wait_for_text (program, "Exported “board.png”");

  g_autofree char *path = home_path (program, "board.png");
  cairo_surface_t *image = cairo_image_surface_create_from_png (path);

  assert_in_range (cairo_image_surface_get_width (image), 500, 5000);
  cairo_surface_destroy (image);

  click_main_menu (program, "Export", "Board as SVG…", NULL);
  choose_file (program, "Export Board", "board.svg", BY_KEYBOARD);
  wait_for_file (program, "board.svg", "*<svg*<path*</svg>*");

  click_main_menu (program, "Export", "Walkthrough as Text…", NULL);
  choose_file (program, "Export Walkthrough", "steps.txt", BY_KEYBOARD);
  wait_for_file (program, "steps.txt", "*1. *only r1c6 can hold an 8*51. *");

  wait_for_focused_window (program, "puzzle.csv*");
  press ("ctrl+p");
  click (program, ROLE_ANY, "The walkthrough*");
  answer (program, "What to Print?", "Save as PDF…");
  choose_file (program, "Save as PDF", "steps.pdf", BY_KEYBOARD);
  wait_for_file (program, "steps.pdf", "%PDF-*");
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest tests[] = {
    ui_test (every_cell_button_and_step_has_a_proper_name),
    ui_test (the_verdict_and_the_step_are_announced_as_they_change),
    ui_test (tab_goes_round_the_controls_and_back_to_the_board),
    ui_test (right_to_left_mirrors_neither_the_board_nor_the_arrows),
    ui_test (the_window_speaks_chinese),
    ui_test (at_360_pixels_the_panel_folds_below_the_board),
    ui_test (size_strategy_speed_and_view_are_remembered),
    ui_test (the_board_and_the_walkthrough_are_exported),
  };

  return run_ui_tests (tests, argv);
}
