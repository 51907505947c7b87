#include "app/popup-frames.h"

#include <gtk/gtk.h>

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

/* Such a window manager waits for the end of each of a popup's frames. */
static gboolean
are_frames_reported (GdkDisplay *display)
{
  return gdk_x11_screen_supports_net_wm_hint (gdk_x11_display_get_screen (display),
                                              "_NET_WM_FRAME_DRAWN");
}

static gboolean
realized_cb (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GdkSurface *surface =
      GTK_IS_NATIVE (widget) ? gtk_native_get_surface (GTK_NATIVE (widget)) : NULL;

  if (GDK_IS_POPUP (surface) && GDK_IS_X11_SURFACE (surface)
      && !are_frames_reported (gdk_surface_get_display (surface)))
    g_signal_handlers_block_matched (
        gdk_surface_get_frame_clock (surface), G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
        g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, NULL, NULL, surface);
  return TRUE;
}
#endif

void
nf_popup_frames_init (void)
{
#ifdef GDK_WINDOWING_X11
  if (gtk_get_minor_version () != 24)
    return;

  /* The signal is made with the class. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widget_class)), 0,
                              realized_cb, NULL, NULL);
#endif
}
