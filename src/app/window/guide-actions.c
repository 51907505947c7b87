#include "app/window/action-groups.h"

#include "app/guide/guide-window.h"
#include "app/model/aids/progress.h"

/* (transfer none) (nullable). There is only one, so another window's is closed. */
static NfGuideWindow *
find_guide (GtkWindow *owner)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (NF_IS_GUIDE_WINDOW (link->data))
      {
        if (nf_guide_window_get_owner (link->data) == owner)
          return link->data;
        gtk_window_destroy (link->data);
        break;
      }
  return NULL;
}

/* Without an @address, a guide that is open keeps its page. */
static NfGuideWindow *
present (GtkWidget *board, const char *address)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (board));
  NfGuideWindow *guide = find_guide (window);
  const gboolean is_new = guide == NULL;

  if (is_new)
    guide = nf_guide_window_new (window, nf_view_get_workspace (board)->settings);
  gtk_window_present (GTK_WINDOW (guide));
  if (is_new || address != NULL)
    nf_guide_window_open (guide, address != NULL ? address : "");
  return guide;
}

static void
show_guide (GSimpleAction *action, GVariant *address, gpointer board)
{
  present (board, address != NULL ? g_variant_get_string (address, NULL) : NULL);
}

static void
choose_practice (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const NfTechnique next = nf_progress_suggest (nf_view_get_workspace (board)->settings);

  gtk_widget_activate_action (GTK_WIDGET (present (board, nf_technique_info (next)->id)),
                              "guide.contents", NULL);
}

void
nf_guide_actions_add (GActionMap *map, NfBoard *board)
{
  static const GActionEntry entries[] = {
    { .name = "choose-practice", .activate = choose_practice },
    { .name = "guide", .activate = show_guide, .parameter_type = "s" },
    { .name = "help", .activate = show_guide },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), board);
}
