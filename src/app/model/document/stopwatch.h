/* The time spent on a game.
 *
 * Signals:
 *   ticked  the seconds differ */
#pragma once

#include <glib-object.h>

#define NF_TYPE_STOPWATCH (nf_stopwatch_get_type ())
G_DECLARE_FINAL_TYPE (NfStopwatch, nf_stopwatch, NF, STOPWATCH, GObject)

void nf_stopwatch_set_running (NfStopwatch *self, gboolean running);
gboolean nf_stopwatch_is_running (NfStopwatch *self);
gint64 nf_stopwatch_get_seconds (NfStopwatch *self);
void nf_stopwatch_set_seconds (NfStopwatch *self, gint64 seconds);
