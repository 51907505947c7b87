#include "ui/desktop.h"

#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <cairo-xlib.h>
#include <stdio.h>

enum
{
  UNICODE_KEYSYMS = 0x01000000
};

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display = XOpenDisplay (NULL);
  if (display == NULL)
    g_error ("there is no display: run this under tests/ui/with-desktop");
  return display;
}

static KeySym
get_symbol (int code, int level)
{
  return XkbKeycodeToKeysym (get_display (), code, 0, level);
}

/* A symbol that the keyboard lacks is given to a key that has none. */
static int
find_key (KeySym symbol, gboolean *shifted)
{
  int first, last, spare = 0;

  XDisplayKeycodes (get_display (), &first, &last);
  for (int code = first; code <= last; code++)
    {
      *shifted = get_symbol (code, 0) != symbol;
      if (!*shifted || (get_symbol (code, 1) == symbol && !IsKeypadKey (symbol)))
        return code;
      if (get_symbol (code, 0) == NoSymbol && get_symbol (code, 1) == NoSymbol)
        spare = code;
    }
  if (spare == 0)
    g_error ("no key is left for the symbol %#lx", symbol);

  XChangeKeyboardMapping (get_display (), spare, 1, &symbol, 1);
  XSync (get_display (), False);
  /* Xlib learns of the new map by reading the event that tells of it. */
  for (XEvent event; XPending (get_display ()) > 0;)
    XNextEvent (get_display (), &event);
  *shifted = FALSE;
  return spare;
}

static void
set_key (KeySym symbol, gboolean down)
{
  gboolean shifted;
  const int code = find_key (symbol, &shifted);

  if (shifted && down)
    set_key (XK_Shift_L, TRUE);
  XTestFakeKeyEvent (get_display (), code, down, CurrentTime);
  if (shifted && !down)
    set_key (XK_Shift_L, FALSE);
}

static KeySym
parse_symbol (const char *name)
{
  const KeySym symbol = g_str_equal (name, "ctrl")    ? XK_Control_L
                        : g_str_equal (name, "shift") ? XK_Shift_L
                        : g_str_equal (name, "alt")   ? XK_Alt_L
                                                      : XStringToKeysym (name);

  if (symbol == NoSymbol)
    g_error ("there is no key called “%s”", name);
  return symbol;
}

void
desktop_press_key (const char *key)
{
  g_auto (GStrv) names = g_strsplit (key, "+", -1);
  guint held = 0;

  while (names[held] != NULL)
    set_key (parse_symbol (names[held++]), TRUE);
  while (held > 0)
    set_key (parse_symbol (names[--held]), FALSE);
  XSync (get_display (), False);
}

void
desktop_hold_key (const char *key, gboolean down)
{
  set_key (parse_symbol (key), down);
  XSync (get_display (), False);
}

void
desktop_type_text (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_find_next_char (at, NULL))
    {
      const gunichar character = g_utf8_get_char (at);
      const KeySym symbol = character <= XK_ydiaeresis ? character : UNICODE_KEYSYMS | character;

      set_key (symbol, TRUE);
      set_key (symbol, FALSE);
    }
  XSync (get_display (), False);
}

void
desktop_move_pointer (int x, int y)
{
  XTestFakeMotionEvent (get_display (), 0, x, y, CurrentTime);
  XSync (get_display (), False);
}

void
desktop_set_button (guint button, gboolean down)
{
  XTestFakeButtonEvent (get_display (), button, down, CurrentTime);
  XSync (get_display (), False);
}

void
desktop_park_pointer (void)
{
  desktop_move_pointer (G_MAXINT16, G_MAXINT16);
}

static int
ignore_error (Display *display, XErrorEvent *event)
{
  return 0;
}

static Window
get_parent (Window window)
{
  Window root, parent = None, *children = NULL;
  unsigned int count;

  XQueryTree (get_display (), window, &root, &parent, &children, &count);
  XFree (children);
  return parent;
}

static char *
get_title (Window window)
{
  const Atom name = XInternAtom (get_display (), "_NET_WM_NAME", False);
  unsigned char *value = NULL;
  unsigned long length, left;
  Atom type;
  int format;

  XGetWindowProperty (get_display (), window, name, 0, G_MAXINT16, False, AnyPropertyType, &type,
                      &format, &length, &left, &value);

  char *title = g_strdup (value != NULL ? (const char *) value : "");

  XFree (value);
  return title;
}

/* GTK keeps the focus in a small child of the window, and either may vanish at any time. */
static Window
get_focused_window (char **title)
{
  const XErrorHandler handler = XSetErrorHandler (ignore_error);
  Window focus;
  int revert;

  XGetInputFocus (get_display (), &focus, &revert);

  const Window window = get_parent (focus);

  if (title != NULL)
    *title = get_title (window);
  XSetErrorHandler (handler);
  return window;
}

gboolean
desktop_has_keyboard (SurfaceId surface)
{
  return get_focused_window (NULL) == surface;
}

char *
desktop_get_focused_title (void)
{
  char *title;

  get_focused_window (&title);
  return title;
}

cairo_rectangle_int_t
desktop_get_place (SurfaceId surface)
{
  XWindowAttributes attributes;
  Window child;
  int x, y;

  XGetWindowAttributes (get_display (), surface, &attributes);
  XTranslateCoordinates (get_display (), surface, attributes.root, 0, 0, &x, &y, &child);
  return (cairo_rectangle_int_t){ x, y, attributes.width, attributes.height };
}

void
desktop_resize (SurfaceId surface, int width, int height)
{
  XMoveResizeWindow (get_display (), surface, 0, 0, width, height);
  XSync (get_display (), False);
}

gboolean
desktop_save_picture (const cairo_rectangle_int_t *area, const char *path)
{
  Display *display = get_display ();
  const cairo_rectangle_int_t whole = desktop_get_place (DefaultRootWindow (display));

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

  const cairo_status_t status = cairo_surface_write_to_png (image, path);

  cairo_surface_destroy (image);
  cairo_surface_destroy (screen);
  return status == CAIRO_STATUS_SUCCESS;
}

void
desktop_report_screen (void)
{
  g_autofree char *path =
      g_strdup_printf ("%s/failure-%" G_GINT64_FORMAT ".png", FAILURE_DIR, g_get_real_time ());

  if (desktop_save_picture (NULL, path))
    printf ("# The screen is in %s\n", path);
  (void) fflush (stdout);
}
