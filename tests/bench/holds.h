/* How long the UI thread is held at a stretch, in milliseconds of its own processor time. */
#pragma once

#include <glib.h>

typedef struct
{
  double work;        /* the longest call or turn of the main loop, with layout and snapshots */
  double with_pixels; /* the same with software rasterising, which a GPU would take over */
  gboolean settled;   /* or else the program was still at work, as in playing a run */
} Hold;

/* What the caller does between these two is the first stretch. The second then runs the main loop
 * until every thread has come to rest. */
void hold_begin (void);
Hold hold_finish (void);
