#include "app/preferences.h"

#include "app/dialogs.h"
#include "app/play/playing-group.h"
#include "app/technique-group.h"

#include <glib/gi18n.h>

enum
{
  WIDTH = 560,
  HEIGHT = 680
};

void
nf_preferences_show (GtkWindow *parent, GSettings *settings)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_page_add (page, nf_playing_group_new (settings));
  adw_preferences_page_add (page, nf_technique_group_new (settings));
  gtk_window_present (nf_dialog_new_for_page (parent, _ ("Preferences"), page, WIDTH, HEIGHT));
}
