/* Advances a playback once a frame. It ticks only while something moves, so that an idle window
 * costs nothing. */
#pragma once

#include "app/model/runs/playback.h"

#include <gtk/gtk.h>

#define NF_TYPE_CLOCK (nf_clock_get_type ())
G_DECLARE_FINAL_TYPE (NfClock, nf_clock, NF, CLOCK, GObject)

/* It must not outlive @widget or @playback. */
NfClock *nf_clock_new (GtkWidget *widget, NfPlayback *playback);
