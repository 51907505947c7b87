#include "app/window/clock.h"

#include "app/model/base/signals.h"

/* Counts that rise faster than this are no easier to read, and take a core from the solver. */
enum
{
  PROGRESS_INTERVAL_US = 60000
};

struct _NfClock
{
  GObject parent_instance;
  GtkWidget *widget;
  NfPlayback *playback;
  guint tick_id;
  gint64 advanced_us;
};

G_DEFINE_FINAL_TYPE (NfClock, nf_clock, G_TYPE_OBJECT)

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *frames, gpointer data)
{
  NfClock *self = data;
  const gint64 now = gdk_frame_clock_get_frame_time (frames);

  if (nf_playback_is_playing (self->playback) || now - self->advanced_us >= PROGRESS_INTERVAL_US)
    {
      self->advanced_us = now;
      nf_playback_advance (self->playback, now);
    }
  return G_SOURCE_CONTINUE;
}

static void
update (NfClock *self)
{
  NfPlayback *playback = self->playback;
  const gboolean needed = nf_playback_is_running (playback) || nf_playback_is_playing (playback);

  if (needed && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (self->widget, tick_cb, self, NULL);
  else if (!needed && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (self->widget, self->tick_id);
      self->tick_id = 0;
    }
}

NfClock *
nf_clock_new (GtkWidget *widget, NfPlayback *playback)
{
  NfClock *self = g_object_new (NF_TYPE_CLOCK, NULL);

  self->widget = widget;
  self->playback = playback;
  nf_observe (playback, "state-changed", update, self);
  return self;
}

static void
nf_clock_dispose (GObject *object)
{
  NfClock *self = NF_CLOCK (object);

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick_id);
  self->tick_id = 0;
  G_OBJECT_CLASS (nf_clock_parent_class)->dispose (object);
}

static void
nf_clock_class_init (NfClockClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_clock_dispose;
}

static void
nf_clock_init (NfClock *self)
{
}
