/* Advances the playback once a frame. It ticks only while something moves, so that an idle window
 * costs nothing. */
#include "app/window/window-private.h"

/* Counts that rise faster than this are no easier to read, and take a core from the solver. */
enum
{
  PROGRESS_INTERVAL_US = 60000
};

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *frames, gpointer data)
{
  NfWindow *self = NF_WINDOW (widget);
  NfPlayback *playback = self->workspace->playback;
  const gint64 now = gdk_frame_clock_get_frame_time (frames);

  if (playback->playing || now - self->advanced_us >= PROGRESS_INTERVAL_US)
    {
      self->advanced_us = now;
      nf_playback_advance (playback, now);
    }
  return G_SOURCE_CONTINUE;
}

void
nf_window_update_clock (NfWindow *self)
{
  NfPlayback *playback = self->workspace->playback;
  const gboolean needed = nf_playback_is_running (playback) || playback->playing;

  if (needed && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
  else if (!needed && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
}
