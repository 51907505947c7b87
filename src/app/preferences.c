#include "app/preferences.h"

#include "app/play/playing-group.h"
#include "app/technique-group.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

enum
{
  WIDTH = 560
};

void
nf_preferences_show (GtkWindow *parent, GSettings *settings)
{
  const int width =
      parent != NULL ? MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (parent))) : WIDTH;
  GtkWidget *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, "destroy-with-parent",
                    TRUE, "title", _ ("Preferences"), "search-enabled", FALSE, "default-width",
                    width, "default-height", 680, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_page_add (page, nf_playing_group_new (settings));
  adw_preferences_page_add (page, nf_technique_group_new (settings));
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  nf_accessible_name_controls (window);
  gtk_window_present (GTK_WINDOW (window));
}
