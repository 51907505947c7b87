#include "ui/harness/program.h"

#include "ui/harness/leaks.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum
{
  /* Long enough for a sanitized program on a crowded machine. Only a failing test waits it out. */
  PATIENCE_US = 30 * G_USEC_PER_SEC,
  PAUSE_US = 15 * 1000
};

#define LOG_NAME ".messages"

char *
home_path (const Program *program, const char *name)
{
  return g_build_filename (program->home, name, NULL);
}

void
write_file (const Program *program, const char *name, const char *contents)
{
  g_autofree char *path = home_path (program, name);
  g_autofree char *folder = g_path_get_dirname (path);

  assert_int_equal (g_mkdir_with_parents (folder, 0700), 0);
  assert_true (
      g_file_set_contents_full (path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

char *
read_file (const Program *program, const char *name)
{
  g_autofree char *path = home_path (program, name);
  char *contents;

  return g_file_get_contents (path, &contents, NULL, NULL) ? contents : g_strdup ("");
}

static void
print_comment (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    printf ("# %s\n", *line);
}

/* Leaves all that is known for whoever reads the log. */
static void
report (Program *program)
{
  g_autofree char *outline = accessible_tree_to_string (program->tree);
  g_autofree char *messages = read_file (program, LOG_NAME);
  g_autofree char *name = g_path_get_basename (program->home);
  g_autofree char *path = g_strdup_printf ("%s/failure-%s.png", UI_BUILD_DIR, name);
  cairo_surface_t *screenshot = take_screenshot (NULL);

  cairo_surface_write_to_png (screenshot, path);
  cairo_surface_destroy (screenshot);
  print_comment (outline);
  print_comment (messages);
  printf ("# The screen is in %s\n", path);
  (void) fflush (stdout);
}

static void
forget_process (Program *program)
{
  g_clear_object (&program->process);
  g_clear_pointer (&program->reader, reader_free);
  g_ptr_array_set_size (program->tree, 0);
}

void
program_kill (Program *program)
{
  g_subprocess_force_exit (program->process);
  g_subprocess_wait (program->process, NULL, NULL);
  forget_process (program);
}

static void
give_up (Program *program, const char *why, const char *awaited)
{
  report (program);
  program_kill (program);
  fail_msg ("%s: %s", why, awaited);
}

/* Returns FALSE if the program has ended. */
static gboolean
refresh (Program *program, gint64 began, const char *awaited)
{
  const gint64 waited = g_get_monotonic_time () - began;
  g_autofree char *pid = g_strdup (g_subprocess_get_identifier (program->process));

  if (pid == NULL)
    return FALSE;
  if (waited > PATIENCE_US)
    give_up (program, "waited in vain for", awaited);
  g_usleep (PAUSE_US);

  if (program->reader == NULL)
    program->reader = reader_new (g_ascii_strtoll (pid, NULL, 10));
  if (program->reader != NULL)
    {
      g_ptr_array_unref (program->tree);
      program->tree = reader_read_tree (program->reader);
    }
  return TRUE;
}

void
program_look (Program *program, gint64 began, const char *awaited)
{
  if (!refresh (program, began, awaited))
    give_up (program, "the program ended during the wait for", awaited);
}

static GSubprocess *
launch (Program *program, va_list arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;

  g_strv_builder_add (builder, g_getenv ("NINEFOLD"));
  for (const char *argument; (argument = va_arg (arguments, const char *)) != NULL;)
    g_strv_builder_add (builder, argument);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  GSubprocess *process =
      g_subprocess_launcher_spawnv (program->launcher, (const char *const *) argv, &error);

  if (process == NULL)
    g_error ("cannot run the program: %s", error->message);
  return process;
}

void
program_start (Program *program, ...)
{
  g_autofree char *log = home_path (program, LOG_NAME);
  va_list arguments;

  park_mouse ();
  g_subprocess_launcher_set_stderr_file_path (program->launcher, log);
  va_start (arguments, program);
  program->process = launch (program, arguments);
  va_end (arguments);
  g_subprocess_launcher_set_stderr_file_path (program->launcher, NULL);

  WAIT_UNTIL (program, has_state (program, ROLE_ANY, "*", ATSPI_STATE_ACTIVE));
}

void
program_launch_again (Program *program, ...)
{
  va_list arguments;

  va_start (arguments, program);
  g_autoptr (GSubprocess) process = launch (program, arguments);
  va_end (arguments);

  assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static gboolean
is_harmless (const Program *program, const char *messages)
{
  return *messages == '\0'
         || (leaks_are_all_of (messages)
             && (program->used_file_chooser || leaks_are_known (messages)));
}

void
program_wait_for_exit (Program *program)
{
  const gint64 began = g_get_monotonic_time ();

  while (refresh (program, began, "the program to end"))
    continue;

  g_autofree char *messages = read_file (program, LOG_NAME);

  if (!g_subprocess_get_successful (program->process) || !is_harmless (program, messages))
    give_up (program, "the program ended badly", messages);
  forget_process (program);
}

void
program_quit (Program *program)
{
  const gint64 began = g_get_monotonic_time ();

  press ("ctrl+q");
  while (refresh (program, began, "the program to quit"))
    if (find (program, ATSPI_ROLE_PUSH_BUTTON, "*Discard") != NULL)
      press ("alt+d");
  program_wait_for_exit (program);
}

int
program_set_up (void **state)
{
  Program *program = g_new0 (Program, 1);

  program->home = g_mkdtemp (g_build_filename (g_get_home_dir (), "XXXXXX", NULL));
  program->tree = g_ptr_array_new ();
  program->launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_subprocess_launcher_set_cwd (program->launcher, program->home);
  g_subprocess_launcher_setenv (program->launcher, "HOME", program->home, TRUE);
  leaks_prepare (program->launcher);
  write_file (program, ".config/gtk-4.0/settings.ini",
              "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
              "gtk-font-name=Cantarell 11\n");
  *state = program;
  /* So that a run that is cut short still shows how far it got. */
  (void) fflush (stdout);
  return 0;
}

int
program_tear_down (void **state)
{
  Program *program = *state;

  if (program->process != NULL)
    program_quit (program);
  g_ptr_array_unref (program->tree);
  g_object_unref (program->launcher);
  g_free (program->home);
  g_free (program);
  return 0;
}
