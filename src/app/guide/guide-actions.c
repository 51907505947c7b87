#include "app/guide/guide-actions.h"

#include "app/guide/guide-window.h"
#include "app/model/base/signals.h"

#define GUIDE_KEY "nf-guide"

static void
forget_guide (GObject *window)
{
  g_object_set_data (window, GUIDE_KEY, NULL);
}

/* Without an @address, a guide that is open keeps its page. */
static void
show_guide (GSimpleAction *action, GVariant *address, gpointer window)
{
  NfGuideWindow *guide = g_object_get_data (window, GUIDE_KEY);
  const gboolean is_new = guide == NULL;

  if (is_new)
    {
      guide = nf_guide_window_new (window);
      g_object_set_data (window, GUIDE_KEY, guide);
      nf_observe (guide, "unrealize", forget_guide, window);
    }
  gtk_window_present (GTK_WINDOW (guide));
  if (is_new || address != NULL)
    nf_guide_window_open (guide, address != NULL ? g_variant_get_string (address, NULL) : "");
}

void
nf_guide_actions_add (GtkApplicationWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "guide", .activate = show_guide, .parameter_type = "s" },
    { .name = "help", .activate = show_guide },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
