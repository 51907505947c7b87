#include "ui/harness/desktop.h"

#include <X11/Xlib.h>
#include <cairo-xlib.h>
#include <gio/gio.h>

enum
{
  /* The most that borders, shadows and a pop-up's arrow add to the size of a surface's contents. */
  SURFACE_SLACK = 96
};

static void xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

static void
xdotool (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  va_list arguments;
  int status;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);

  if (!g_spawn_command_line_sync (command, NULL, NULL, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", command, error->message);
}

void
press (const char *keys)
{
  xdotool ("key --delay 2 %s", keys);
}

void
type_text (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  xdotool ("type --delay 2 -- %s", quoted);
}

void
click_at (int x, int y)
{
  xdotool ("mousemove %d %d mousedown 1 mouseup 1", x, y);
}

void
park_mouse (void)
{
  xdotool ("mousemove 0 %d", G_MAXINT16);
}

void
hold_mouse_at (int x, int y)
{
  xdotool ("mousemove %d %d mousedown 1", x, y);
}

void
move_mouse (int x, int y)
{
  xdotool ("mousemove %d %d", x, y);
}

void
release_mouse (void)
{
  xdotool ("mouseup 1");
}

void
resize_active_window (int width, int height)
{
  xdotool ("getactivewindow windowmove 0 0 windowsize %d %d", width, height);
}

char *
get_clipboard (void)
{
  g_autofree char *complaint = NULL;
  char *text = NULL;

  if (!g_spawn_command_line_sync ("xclip -selection clipboard -out", &text, &complaint, NULL, NULL))
    g_error ("cannot run xclip");
  return text;
}

void
set_clipboard (const char *text)
{
  /* xclip stays behind to serve the text, until the clipboard changes hands or the display ends. */
  g_autoptr (GSubprocess) xclip =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE
                            | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        NULL, "xclip", "-selection", "clipboard", "-in", NULL);

  if (xclip == NULL || !g_subprocess_communicate_utf8 (xclip, text, NULL, NULL, NULL, NULL))
    g_error ("cannot run xclip");

  for (int tries = 0; tries < 1000; tries++)
    {
      g_autofree char *served = get_clipboard ();

      if (g_str_equal (served, text))
        return;
    }
  g_error ("xclip did not take the clipboard");
}

char *
get_focused_title (void)
{
  g_autofree char *complaint = NULL;
  char *title = NULL;

  if (!g_spawn_command_line_sync ("xdotool getwindowfocus getwindowname", &title, &complaint, NULL,
                                  NULL))
    g_error ("cannot run xdotool");
  return g_strchomp (title);
}

/* Windows may vanish between two questions. */
static int
ignore_error (Display *display, XErrorEvent *event)
{
  return 0;
}

static Display *
open_display (void)
{
  Display *display = XOpenDisplay (NULL);

  if (display == NULL)
    g_error ("there is no display: run this under tests/ui/with-desktop");
  XSetErrorHandler (ignore_error);
  return display;
}

static gboolean
is_about (int surface_size, int contents_size)
{
  return surface_size >= contents_size && surface_size <= contents_size + SURFACE_SLACK;
}

gboolean
find_surface (int width, int height, cairo_rectangle_int_t *surface)
{
  Display *display = open_display ();
  Window root, parent, *windows;
  unsigned int count;
  gboolean found = FALSE;

  XQueryTree (display, DefaultRootWindow (display), &root, &parent, &windows, &count);
  while (!found && count-- > 0)
    {
      XWindowAttributes window;

      found = XGetWindowAttributes (display, windows[count], &window)
              && window.map_state == IsViewable && is_about (window.width, width)
              && is_about (window.height, height);
      if (found)
        *surface = (cairo_rectangle_int_t){ window.x, window.y, window.width, window.height };
    }
  XFree (windows);
  XCloseDisplay (display);
  return found;
}

cairo_surface_t *
take_screenshot (const cairo_rectangle_int_t *area)
{
  Display *display = open_display ();
  const cairo_rectangle_int_t whole = { 0, 0, DisplayWidth (display, 0),
                                        DisplayHeight (display, 0) };

  if (area == NULL)
    area = &whole;

  cairo_surface_t *screen = cairo_xlib_surface_create (
      display, DefaultRootWindow (display), DefaultVisual (display, 0), whole.width, whole.height);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, area->width, area->height);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_surface (cr, screen, -area->x, -area->y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (screen);
  XCloseDisplay (display);
  return image;
}
