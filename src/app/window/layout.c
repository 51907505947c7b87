/* Fits the window to its size: where the modes stand, whether the panel is a sheet, and how large
 * the text is. */
#include "app/widgets/widgets.h"
#include "app/window/modes.h"
#include "app/window/window-private.h"

#include <glib/gi18n.h>

/* In pixels at the usual text size. */
enum
{
  HISTORY_FROM = 880,
  NARROW_BELOW = 760,
  CRAMPED_BELOW = 480,
  CORNER_WIDTH = 320,
  /* The text grows in a window that is larger than this both ways. */
  USUAL_WIDTH = 1200,
  USUAL_HEIGHT = 760,
};

/* In percent. Each has a class in the style sheet. */
static const int text_sizes[] = { 100, 115, 130, 150, 175, 200, 250 };
/* The panel has the width for larger tables only on a screen that is at least this wide. */
static const double wide_screen = 1.55;

static double
get_text_scale (NfWindow *self)
{
  int dpi = -1;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return dpi > 0 ? MAX (1, dpi / (96.0 * 1024)) : 1;
}

static void
fit_split_button (AdwSplitButton *button, gboolean narrow, const char *icon, const char *label)
{
  if (narrow)
    adw_split_button_set_icon_name (button, icon);
  else
    adw_split_button_set_label (button, label);
}

static void
set_narrow (NfWindow *self, gboolean narrow)
{
  if (narrow && adw_bin_get_child (self->bottom_bar) == NULL)
    adw_bin_set_child (self->bottom_bar, nf_mode_switcher_new (NF_SWITCHER_AT_BOTTOM));
  if (narrow == self->workspace->room->narrow)
    return;

  nf_widget_set_css_class (self, "narrow", narrow);
  gtk_widget_set_visible (self->switcher, !narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->bottom_bar), narrow);
  fit_split_button (self->open_button, narrow, "document-open-symbolic", _ ("_Open"));
  fit_split_button (self->new_button, narrow, "list-add-symbolic", _ ("_New"));
  nf_accessible_name_controls (self->header);
  g_object_set (self->workspace->room, "narrow", narrow, NULL);
}

static void
fit_text (NfWindow *self, int width, int height)
{
  const double scale = get_text_scale (self);
  const double room = MIN ((double) width / USUAL_WIDTH, (double) height / USUAL_HEIGHT) / scale;
  int chosen = text_sizes[0];

  for (gsize i = 1; i < G_N_ELEMENTS (text_sizes); i++)
    if (text_sizes[i] <= room * 100)
      chosen = text_sizes[i];
  for (gsize i = 1; i < G_N_ELEMENTS (text_sizes); i++)
    {
      g_autofree char *css_class = g_strdup_printf ("text-%d", text_sizes[i]);

      nf_widget_set_css_class (self->stage, css_class, text_sizes[i] == chosen);
    }
  /* Full screen is for an audience. Only what it reads grows, so the board loses no room. */
  nf_widget_set_css_class (self->stage, "classroom", gtk_window_is_fullscreen (GTK_WINDOW (self)));
  nf_widget_set_css_class (self->stage, "wide", width >= wide_screen * height);
  nf_stage_set_text_scale (self->stage, scale * chosen / 100);
}

/* In a cramped header bar only the close button stays, on the side where the desktop has it. */
static void
fit_window_buttons (NfWindow *self, gboolean cramped)
{
  g_autofree char *desktop = NULL;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &desktop,
                NULL);

  const char *layout =
      desktop != NULL && g_pattern_match_simple ("*close*:*", desktop) ? "close:" : ":close";
  if (!cramped)
    layout = NULL;
  if (g_strcmp0 (layout, adw_header_bar_get_decoration_layout (ADW_HEADER_BAR (self->header))) != 0)
    adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (self->header), layout);
}

/* Above the board a banner would move it. In Play it lies over the room kept for the panel. */
static void
place_banners (NfWindow *self)
{
  const gboolean narrow = self->workspace->room->narrow;
  const gboolean floats = nf_mode_get_parts (self->workspace->mode)->panel_in_margin;
  const int width = narrow ? G_MAXINT16 : (int) (CORNER_WIDTH * get_text_scale (self));
  g_autoptr (GtkWidget) banners = g_object_ref (self->banners);

  g_object_set (self->corner, "maximum-size", width, "tightening-threshold", width, "halign",
                narrow ? GTK_ALIGN_FILL : GTK_ALIGN_END, NULL);
  if (floats == (adw_clamp_get_child (self->corner) != NULL))
    return;
  adw_bin_set_child (self->top, NULL);
  adw_clamp_set_child (self->corner, floats ? banners : NULL);
  adw_bin_set_child (self->top, floats ? NULL : banners);
}

static void
fit_to (NfWindow *self, int width, int height)
{
  const double scale = get_text_scale (self);
  const gboolean narrow = width < NARROW_BELOW * scale;
  const gboolean cramped = width < CRAMPED_BELOW * scale;

  set_narrow (self, narrow);
  gtk_widget_set_visible (self->history_buttons, narrow ? !cramped : width >= HISTORY_FROM * scale);
  fit_window_buttons (self, cramped);
  fit_text (self, width, height);
  place_banners (self);
}

static void
resized_cb (NfWindow *self)
{
  fit_to (self, gtk_widget_get_width (self->bin), gtk_widget_get_height (self->bin));
}

void
nf_window_init_layout (NfWindow *self)
{
  GSettings *settings = self->workspace->settings;
  g_autoptr (GVariant) remembered = g_settings_get_user_value (settings, "window-size");
  const double scale = remembered != NULL ? 1 : get_text_scale (self);
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  width = MAX (1, (int) (width * scale));
  height = MAX (1, (int) (height * scale));
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  self->switcher = nf_mode_switcher_new (NF_SWITCHER_IN_HEADER);
  adw_header_bar_set_title_widget (ADW_HEADER_BAR (self->header), self->switcher);
  nf_observe (self, "notify::fullscreened", resized_cb, self);
  nf_observe (self->workspace, "notify::mode", place_banners, self);
  nf_observe (self->bin, "resized", resized_cb, self);
  nf_observe (gtk_widget_get_settings (GTK_WIDGET (self)), "notify::gtk-xft-dpi", resized_cb, self);
  nf_window_follow_contrast (GTK_WINDOW (self));
  fit_to (self, width, height);
}

void
nf_window_remember_size (NfWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->workspace->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->workspace->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}
