/* Tests of the window, which runs in the test's own process and is used as a person would use it:
 * with real keys and clicks, and by what is on show. A test starts with an empty home folder, the
 * default settings and no window. It fails on a warning, and unless every window is freed after it.
 *
 * Patterns are globs over a whole name. Nothing sleeps: a function waits for what it needs, and
 * fails the test if that does not come. */
#pragma once

#include "support/testing.h"
#include "ui/home.h"

#include <adwaita.h>

/* Defines a test, and lists it as TOPIC/NAME for the file test-TOPIC.c. */
#define WINDOW_TEST(name)                                                                          \
  static void name (void **state);                                                                 \
  __attribute__ ((constructor)) static void list_##name (void)                                     \
  {                                                                                                \
    list_test (__FILE__, #name, name);                                                             \
  }                                                                                                \
  static void name (void **state)

void list_test (const char *file, const char *name, CMUnitTestFunction function);

/* Starting: runner.c */

/* As "ninefold [FILE] [--strategy STRATEGY]", where either may be NULL. */
void launch (const char *file, const char *strategy);
/* Closes every window, and leaves things as they are at the start of a test. */
void start_afresh (void);
/* (transfer none): the application's settings. */
GSettings *get_settings (void);
/* These last until the test ends. The language, such as "zh_CN", is for windows yet to open. */
void set_language (const char *language);
void set_dark (void);

/* Waiting: wait.c */

/* Lets the program run until @condition holds. */
#define WAIT_UNTIL(condition) WAIT_FOR_THIS (#condition, condition)
#define WAIT_FOR_THIS(description, condition)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 wait_began = g_get_monotonic_time ();                                             \
    while (!(condition))                                                                           \
      keep_waiting (wait_began, description);                                                      \
  }                                                                                                \
  G_STMT_END

void keep_waiting (gint64 began, const char *description);
/* Lets the program handle the events that it has been sent. */
void handle_events (void);
/* Also waits until the front window has been laid out and drawn. */
void settle (void);

/* Finding what is on show, in any window: find.c */

typedef enum
{
  ANY,
  BUTTON, /* also a toggle, a check box, a tab or a menu's item */
  CELL,
  ENTRY,
  LABEL,
  ROW,
  SLIDER,
  STATUS,
  WINDOW
} Kind;

/* (transfer full): a label's or an entry's text, a window's title, else the accessible label, else
 * the first text inside a button or a row, else the tooltip. Empty where there is none. */
char *get_name (GtkWidget *widget);
/* (transfer container): the widgets on show, in reading order, from the front window backwards. */
GPtrArray *find_all (Kind kind, const char *pattern);
/* (transfer none): the first of those, or NULL. */
GtkWidget *find (Kind kind, const char *pattern);
guint count (Kind kind, const char *pattern);
gboolean is_selected (Kind kind, const char *pattern);
/* The newest window or dialog, which gets the keys and the clicks; NULL where there is none. */
GtkWindow *get_front_window (void);
/* (transfer full): the name of what has the keyboard. */
char *get_focused_name (void);
/* (transfer full): all that is on show, as an outline. */
char *describe_windows (void);

GtkWidget *wait_for (Kind kind, const char *pattern);
void wait_for_text (const char *pattern);
/* This proves something only of what the test has seen come. */
void wait_for_no (Kind kind, const char *pattern);
/* Until the front window has this title, and the keyboard. */
void wait_for_window (const char *pattern);

/* Acting on the front window: input.c */

/* X's names of keys, with spaces between: "ctrl+shift+z Page_Down plus". */
void press (const char *keys);
void type_text (const char *text);
/* By its detailed name, such as "win.show-page::steps". Waits until it is enabled. */
void activate (const char *action);
gboolean is_enabled (const char *action);

/* Waits until the widget is sensitive and uncovered, scrolling to it if need be, and clicks it. */
void click (Kind kind, const char *pattern);
/* At @fraction of the widget's width, with a button such as GDK_BUTTON_SECONDARY. */
void click_along (Kind kind, const char *pattern, double fraction, guint button);
/* Moves the pointer to the middle of @widget, in any window. */
void point_at (GtkWidget *widget);
/* In the coordinates of its window, once that is laid out. */
graphene_rect_t get_bounds (Kind kind, const char *pattern);
/* Waits for a dialog with this heading, and clicks one of its buttons. */
void answer (const char *heading, const char *button);

void set_clipboard (const char *text);
/* (transfer full): NULL where it holds no text. */
char *get_clipboard (void);
/* The size is that within its border. */
void resize_window (int width, int height);
/* A PNG of the front window, with any menu that lies over it. */
void save_picture (const char *path);

/* A stand-in for the file chooser: chooser.c */

gboolean has_chooser (const char *title);
/* (transfer none): for asking about its name, folder and filters. */
GtkFileChooser *wait_for_chooser (const char *title);
/* Accepts a file of the home folder, or cancels for NULL. Several have spaces between. */
void choose_file (const char *title, const char *name);

/* Ninefold in its own terms: ninefold.c */

/* Launches with the puzzle in "puzzle.csv". @strategy may be NULL. */
void start_with_puzzle (const char *line, const char *strategy);
/* Waits for another puzzle to take the board, letting the clues before it go if asked. */
void discard_until_board (const char *line);
void paste_puzzle (const char *line);
/* Presses Ctrl+Return, and waits for the run to end in a solution. */
void solve (void);

/* Whether any window's board matches, as a line of 81 characters. */
gboolean shows_board (const char *pattern);
void wait_for_board (const char *pattern);
void wait_for_cursor (int row, int column);

/* The step on show and the number of steps; -1 while there is no run. */
gint64 get_step (void);
gint64 get_step_count (void);
void wait_for_step (gint64 step);
void go_to_step (const char *number);

/* The labels lead through submenus, and end with NULL. */
void click_main_menu (const char *label, ...) G_GNUC_NULL_TERMINATED;
void click_strategy (const char *name);
