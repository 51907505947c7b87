#include "app/model/document/stopwatch.h"

#include "app/model/base/signals.h"

struct _NfStopwatch
{
  GObject parent_instance;
  gint64 banked_us;
  gint64 started_us;
  guint tick_id; /* 0 while it stands */
};

G_DEFINE_FINAL_TYPE (NfStopwatch, nf_stopwatch, G_TYPE_OBJECT)

static guint ticked_signal;

static gint64
read_us (NfStopwatch *self)
{
  return self->banked_us + (self->tick_id != 0 ? g_get_monotonic_time () - self->started_us : 0);
}

/* Each tick aims at the next whole second, so that the clock skips none. */
static void
tick (gpointer data)
{
  NfStopwatch *self = data;

  self->tick_id = g_timeout_add_once (1001 - read_us (self) / 1000 % 1000, tick, self);
  g_signal_emit (self, ticked_signal, 0);
}

void
nf_stopwatch_set_running (NfStopwatch *self, gboolean running)
{
  if (running && self->tick_id == 0)
    {
      self->started_us = g_get_monotonic_time ();
      tick (self);
    }
  else if (!running && self->tick_id != 0)
    {
      self->banked_us = read_us (self);
      g_clear_handle_id (&self->tick_id, g_source_remove);
    }
}

gboolean
nf_stopwatch_is_running (NfStopwatch *self)
{
  return self->tick_id != 0;
}

gint64
nf_stopwatch_get_seconds (NfStopwatch *self)
{
  return read_us (self) / G_USEC_PER_SEC;
}

void
nf_stopwatch_set_seconds (NfStopwatch *self, gint64 seconds)
{
  self->banked_us = CLAMP (seconds, 0, G_MAXINT) * G_USEC_PER_SEC;
  self->started_us = g_get_monotonic_time ();
  g_signal_emit (self, ticked_signal, 0);
}

static void
nf_stopwatch_dispose (GObject *object)
{
  g_clear_handle_id (&NF_STOPWATCH (object)->tick_id, g_source_remove);
  G_OBJECT_CLASS (nf_stopwatch_parent_class)->dispose (object);
}

static void
nf_stopwatch_class_init (NfStopwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_stopwatch_dispose;
  ticked_signal = nf_signal_new (klass, "ticked");
}

static void
nf_stopwatch_init (NfStopwatch *self)
{
}
