/* The keyboard, the pointer and the screen of the desktop that with-desktop makes. The events are
 * real ones, and have reached the display when a function returns. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The number by which the display knows a window or a pop-up. */
typedef gulong SurfaceId;

/* One key by its X name, after any of "ctrl+", "shift+" and "alt+": "ctrl+shift+Return". */
void desktop_press_key (const char *key);
void desktop_hold_key (const char *key, gboolean down);
void desktop_type_text (const char *text);

void desktop_move_pointer (int x, int y);
void desktop_set_button (guint button, gboolean down);
/* Out of the way, so that nothing is lit and no tooltip comes up. */
void desktop_park_pointer (void);

gboolean desktop_has_keyboard (SurfaceId surface);
/* (transfer full): the title of the window that has the keyboard; empty where none has. */
char *desktop_get_focused_title (void);
cairo_rectangle_int_t desktop_get_place (SurfaceId surface);
void desktop_resize (SurfaceId surface, int width, int height);

/* Writes @area of the screen, or all of it for NULL, as a PNG. */
gboolean desktop_save_picture (const cairo_rectangle_int_t *area, const char *path);
/* Saves the screen in the build folder, and says where in the log. */
void desktop_report_screen (void);
