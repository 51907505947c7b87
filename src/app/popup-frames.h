/* A way round a fault of GTK 4.24 on X11. A popup shares its window's frame clock, and unless the
 * window manager reports frames, both mark each frame as finished, which GTK then warns of. */
#pragma once

/* Leaves that to the window, where the fault is. Call it once, after GTK has started. */
void nf_popup_frames_init (void);
