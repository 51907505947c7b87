/* Time to the first window, memory and idle processor time, beside GNOME Sudoku.
 * Runs under tests/ui/with-desktop, so that both have the same display and renderer. */
#include "support/memory.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  STARTS = 15,
  SETTLE_SECONDS = 3,
  IDLE_SECONDS = 5,
  PATIENCE_SECONDS = 30,
  HEADER_ROW = 24,
  EXIT_SKIPPED = 77
};

typedef struct
{
  const char *name;
  char *path;
  double start_ms[STARTS];
  double resident_mb;
  double private_mb;
  double idle_ms;
} Contender;

/* A new window is one flat colour until the program has drawn its header bar. */
static gboolean
is_drawn (Display *display, Window window)
{
  XWindowAttributes size;
  gboolean drawn = FALSE;

  XGetWindowAttributes (display, window, &size);

  XImage *row = XGetImage (display, window, 0, HEADER_ROW, size.width, 1, AllPlanes, ZPixmap);

  for (int x = 1; x < size.width && !drawn; x++)
    drawn = XGetPixel (row, x, 0) != XGetPixel (row, 0, 0);
  XDestroyImage (row);
  return drawn;
}

static GSubprocess *
start (Display *display, const Contender *contender, double *milliseconds)
{
  Window window = None;

  XSync (display, True);

  const gint64 began = g_get_monotonic_time ();
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, contender->path, NULL);

  while (window == None || !is_drawn (display, window))
    {
      XEvent event;

      if (g_get_monotonic_time () - began > (gint64) PATIENCE_SECONDS * G_USEC_PER_SEC)
        g_error ("%s shows no window", contender->name);
      if (XCheckTypedEvent (display, MapNotify, &event))
        window = event.xmap.window;
      else
        g_usleep (1000);
    }
  *milliseconds = (g_get_monotonic_time () - began) / 1e3;
  return process;
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
  /* The window manager tidies up meanwhile. */
  g_usleep (G_USEC_PER_SEC / 10);
}

/* The number that follows @key in a file. */
static double
processor_ms (const char *pid)
{
  clockid_t clock;
  struct timespec used;

  if (clock_getcpuclockid (g_ascii_strtoll (pid, NULL, 10), &clock) != 0
      || clock_gettime (clock, &used) != 0)
    g_error ("cannot read the processor time of process %s", pid);
  return used.tv_sec * 1e3 + used.tv_nsec / 1e6;
}

/* Also warms the caches for the timed starts. */
static void
measure_at_rest (Display *display, Contender *contender)
{
  double unused;
  GSubprocess *process = start (display, contender, &unused);
  g_autofree char *pid = g_strdup (g_subprocess_get_identifier (process));
  g_autofree char *status = g_build_filename ("/proc", pid, "status", NULL);

  g_usleep ((gulong) SETTLE_SECONDS * G_USEC_PER_SEC);

  const double before = processor_ms (pid);

  g_usleep ((gulong) IDLE_SECONDS * G_USEC_PER_SEC);
  contender->idle_ms = processor_ms (pid) - before;
  contender->resident_mb = read_process_figure (status, "VmRSS:") / 1024;
  contender->private_mb = read_process_figure (status, "RssAnon:") / 1024;
  stop (process);
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_row (const char *measure, double ours, double theirs)
{
  printf ("%-32s %10.1f %14.1f", measure, ours, theirs);
  if (theirs >= 0.05)
    printf (" %7.2f", ours / theirs);
  putchar ('\n');
}

static void
print_table (const Contender *ours, const Contender *theirs)
{
  printf ("Renderer: %s. %d starts each, in turns.\n", g_getenv ("GSK_RENDERER"), STARTS);
  printf ("%-32s %10s %14s %7s\n", "", ours->name, theirs->name, "ratio");
  print_row ("First window drawn, median ms", ours->start_ms[STARTS / 2],
             theirs->start_ms[STARTS / 2]);
  print_row ("First window drawn, best ms", ours->start_ms[0], theirs->start_ms[0]);
  print_row ("Resident memory, MiB", ours->resident_mb, theirs->resident_mb);
  print_row ("  of which its own, MiB", ours->private_mb, theirs->private_mb);
  print_row ("Idle processor time, ms a second", ours->idle_ms / IDLE_SECONDS,
             theirs->idle_ms / IDLE_SECONDS);
}

static char *
find_gnome_sudoku (void)
{
  char *path = g_find_program_in_path ("gnome-sudoku");

  return path != NULL ? path : g_find_program_in_path ("/usr/games/gnome-sudoku");
}

int
main (void)
{
  g_autofree char *our_path = g_strdup (g_getenv ("NINEFOLD"));
  g_autofree char *their_path = find_gnome_sudoku ();
  Contender contenders[] = {
    { .name = "ninefold", .path = our_path },
    { .name = "gnome-sudoku", .path = their_path },
  };

  if (their_path == NULL)
    {
      puts ("gnome-sudoku is not installed, so there is nothing to compare with");
      return EXIT_SKIPPED;
    }

  Display *display = XOpenDisplay (NULL);

  /* As users run them. */
  g_unsetenv ("G_DEBUG");
  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);

  for (gsize i = 0; i < G_N_ELEMENTS (contenders); i++)
    measure_at_rest (display, &contenders[i]);
  for (int round = 0; round < STARTS; round++)
    for (gsize i = 0; i < G_N_ELEMENTS (contenders); i++)
      stop (start (display, &contenders[i], &contenders[i].start_ms[round]));
  for (gsize i = 0; i < G_N_ELEMENTS (contenders); i++)
    qsort (contenders[i].start_ms, STARTS, sizeof (double), compare_doubles);

  print_table (&contenders[0], &contenders[1]);
  XCloseDisplay (display);
  return EXIT_SUCCESS;
}
