/* The keyboard, the mouse, the clipboard and the screen of the desktop that with-desktop makes. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* @keys are xdotool's names, with spaces between: "ctrl+o Return". */
void press (const char *keys);
void type_text (const char *text);
void click_at (int x, int y);
/* Out of the way, so that no tooltip comes up. */
void park_mouse (void);
void hold_mouse_at (int x, int y);
void move_mouse (int x, int y);
void release_mouse (void);
void resize_active_window (int width, int height);

void set_clipboard (const char *text);
/* (transfer full): empty where it holds no text. */
char *get_clipboard (void);

/* Where on the screen the topmost window or pop-up lies whose contents have about this size. */
gboolean find_surface (int width, int height, cairo_rectangle_int_t *surface);
/* The title of the window that has the keyboard; (transfer full), and empty where none has. */
char *get_focused_title (void);
/* (transfer full): an image of @area, or of the whole screen for NULL. */
cairo_surface_t *take_screenshot (const cairo_rectangle_int_t *area);
