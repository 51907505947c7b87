#include "bench/holds.h"

#include <gtk/gtk.h>
#include <time.h>

enum
{
  QUIET_MS = 60,
  /* For what never rests: an animation, and work on another thread. */
  ANIMATION_MS = 600,
  PATIENCE_MS = 5000,
  NAP_US = 2000
};

static Hold hold;
static double stretch_began;
static double pixels_began; /* or 0 */
static double pixels_took;

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static double
own_time (void)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

static double
others_time (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID) - own_time ();
}

static gboolean
painted_cb (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  if (pixels_began != 0)
    pixels_took += own_time () - pixels_began;
  pixels_began = 0;
  return TRUE;
}

/* GTK takes the snapshots and rasterises them in one handler. Widgets keep their snapshots, so once
 * they have been taken here, only the rasterising is left. */
static gboolean
render_cb (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *native = GTK_WIDGET (gtk_native_get_for_surface (g_value_get_object (values)));
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  painted_cb (hint, count, values, data);
  for (GtkWidget *child = gtk_widget_get_first_child (native); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (native, child, snapshot);
  pixels_began = own_time ();
  return TRUE;
}

static void
hook (GType type, const char *signal, GSignalEmissionHook function)
{
  g_autoptr (GTypeClass) maker_of_signals = g_type_class_ref (type);

  g_signal_add_emission_hook (g_signal_lookup (signal, G_TYPE_FROM_CLASS (maker_of_signals)), 0,
                              function, NULL, NULL);
}

static void
begin_stretch (void)
{
  pixels_took = 0;
  stretch_began = own_time ();
}

static void
end_stretch (void)
{
  const double took = own_time () - stretch_began;

  hold.work = MAX (hold.work, took - pixels_took);
  hold.with_pixels = MAX (hold.with_pixels, took);
}

void
hold_begin (void)
{
  if (stretch_began == 0)
    {
      hook (GDK_TYPE_SURFACE, "render", render_cb);
      hook (GDK_TYPE_FRAME_CLOCK, "after-paint", painted_cb);
    }
  hold = (Hold){ 0 };
  begin_stretch ();
}

Hold
hold_finish (void)
{
  end_stretch ();

  const double began = read_clock (CLOCK_MONOTONIC);
  double now = began, last_turn = began, last_work = began;
  double worked = others_time ();

  while (!hold.settled && now - last_work < ANIMATION_MS && now - began < PATIENCE_MS)
    {
      begin_stretch ();

      const gboolean turned = g_main_context_iteration (NULL, FALSE);

      end_stretch ();
      if (!turned)
        g_usleep (NAP_US);
      now = read_clock (CLOCK_MONOTONIC);
      if (turned)
        last_turn = now;
      if (others_time () - worked > 1)
        {
          worked = others_time ();
          last_work = now;
        }
      hold.settled = now - MAX (last_turn, last_work) > QUIET_MS;
    }
  return hold;
}
