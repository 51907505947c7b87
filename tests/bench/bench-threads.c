/* How many times as fast each command is on two threads as on one, as a whole process. */
#include "support/puzzles.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdio.h>

#define RUN_SECONDS 2.0 /* on one thread */

enum
{
  PUZZLES = 500,
  REPEATS = 3,
};

static void
write_puzzles (const char *path, const NfGridLine *lines, guint count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s\n", lines[i % PUZZLES].text);
  if (!g_file_set_contents (path, text->str, -1, NULL))
    g_error ("cannot write %s", path);
}

static double
time_command (const char *command, const char *threads, const char *path)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, g_getenv ("NINEFOLD_CLI"), command,
                        "--threads", threads, path, NULL);

  if (process == NULL || !g_subprocess_wait_check (process, NULL, NULL))
    g_error ("NINEFOLD_CLI cannot run “%s”", command);
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
measure (const char *command, const NfGridLine *lines, const char *path)
{
  guint count = 4;
  double one = 0;
  double two = G_MAXFLOAT;

  while (one < RUN_SECONDS * 0.7)
    {
      count = (guint) (count * (one > RUN_SECONDS / 8 ? RUN_SECONDS / one : 8));
      write_puzzles (path, lines, count);
      one = time_command (command, "1", path);
    }
  for (int i = 0; i < REPEATS; i++)
    {
      const double on_one = time_command (command, "1", path);
      const double on_two = time_command (command, "2", path);

      one = MIN (one, on_one);
      two = MIN (two, on_two);
    }
  printf ("%-8s %8u puzzles  %.2f s  %.2f s  %.2f times\n", command, count, one, two, one / two);
}

int
main (void)
{
  static const char *const commands[] = { "solve", "check", "rate", "steps", "hints", "compare" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree NfGridLine *lines = g_new (NfGridLine, PUZZLES);
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp ("ninefold-XXXXXX", &path, NULL), NULL);
  for (int i = 0; i < PUZZLES; i++)
    {
      const NfPuzzle puzzle = random_minimal_puzzle (rand);

      lines[i] = nf_grid_to_line (&puzzle.clues);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    measure (commands[i], lines, path);
  return g_unlink (path);
}
