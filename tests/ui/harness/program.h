/* The real ninefold, in a home folder of its own, used as a person would use it.
 *
 * Nothing here sleeps for a fixed time: each function waits for what it needs, and fails the test
 * if that does not come or the program dies. Patterns are globs over a whole accessible name. */
#pragma once

#include "support/testing.h"
#include "ui/harness/accessible.h"
#include "ui/harness/desktop.h"

typedef struct
{
  char *home;                    /* also the working folder */
  GSubprocessLauncher *launcher; /* a test may change its environment before program_start() */
  GSubprocess *process;
  Reader *reader;
  GPtrArray *tree; /* of Accessible, as last seen: replaced by every function that waits */
  gboolean
      used_file_chooser; /* GTK's leaks too much for the program's own leaks to be told apart */
} Program;

/* Reads the tree again and again until @condition holds. */
#define WAIT_UNTIL(program, condition)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 began = g_get_monotonic_time ();                                                  \
    do                                                                                             \
      program_look (program, began, #condition);                                                   \
    while (!(condition));                                                                          \
  }                                                                                                \
  G_STMT_END

/* cmocka's fixture. Tearing down quits the program, and fails unless it ends cleanly: without a
 * warning, a crash or, where it was built with the sanitizers, a leak. */
int program_set_up (void **state);
int program_tear_down (void **state);
#define ui_test(test) cmocka_unit_test_setup_teardown (test, program_set_up, program_tear_down)
/* The body of main(). An argument, if there is one, is a glob that picks the cases. */
#define run_ui_tests(tests, argv)                                                                  \
  (cmocka_set_test_filter ((argv)[1]), cmocka_run_group_tests (tests, NULL, NULL))

/* The arguments end with NULL. Returns once a window has the keyboard. */
void program_start (Program *program, ...) G_GNUC_NULL_TERMINATED;
/* A second launch, which hands its arguments to the program that is running. */
void program_launch_again (Program *program, ...) G_GNUC_NULL_TERMINATED;
/* Discards unsaved clues if asked. */
void program_quit (Program *program);
void program_wait_for_exit (Program *program);
void program_kill (Program *program);

/* One round of waiting, since the time @began, for the thing described by @awaited. */
void program_look (Program *program, gint64 began, const char *awaited);

/* These look at the tree as last seen. */
const Accessible *find (const Program *program, AtspiRole role, const char *pattern);
guint count (const Program *program, AtspiRole role, const char *pattern);
gboolean has_state (const Program *program, AtspiRole role, const char *pattern,
                    AtspiStateType state);

const Accessible *wait_for (Program *program, AtspiRole role, const char *pattern);
void wait_for_text (Program *program, const char *pattern);
void wait_until_gone (Program *program, AtspiRole role, const char *pattern);
void wait_for_entry (Program *program, const char *text);
void wait_for_focused_window (Program *program, const char *pattern);

/* Waits until the object is sensitive and has stopped moving, and gives its place on the screen. */
cairo_rectangle_int_t locate (Program *program, AtspiRole role, const char *pattern);
void click (Program *program, AtspiRole role, const char *pattern);

/* Files in the home folder. Reading gives (transfer full) an empty text for a missing file. */
char *home_path (const Program *program, const char *name);
void write_file (const Program *program, const char *name, const char *contents);
char *read_file (const Program *program, const char *name);
void wait_for_file (Program *program, const char *name, const char *contents);
