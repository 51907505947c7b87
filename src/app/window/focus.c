#include "app/window/keys.h"

#define IN_MENU_KEY "nf-focus-was-in-menu"

static gboolean
is_in_popover (GtkWidget *widget)
{
  return widget != NULL && GTK_IS_POPOVER (gtk_widget_get_native (widget));
}

static gboolean
opens_a_menu (GtkWidget *widget)
{
  return gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON) != NULL
         || gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL;
}

/* A hidden widget would get the keys and do nothing. The button of a menu that has just been used
 * would take Space, and open the menu again. */
static gboolean
rescue_focus (gpointer board)
{
  if (!gtk_widget_get_mapped (board))
    return G_SOURCE_REMOVE;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (board));
  const gboolean lost = focus == NULL || !gtk_widget_is_visible (focus);

  if (!lost && is_in_popover (focus))
    return G_SOURCE_REMOVE;

  const gboolean after_menu = g_object_steal_data (board, IN_MENU_KEY) != NULL;
  if (lost || (after_menu && opens_a_menu (focus)))
    gtk_widget_grab_focus (board);
  return G_SOURCE_REMOVE;
}

static void
check_focus_soon (GtkWidget *board)
{
  if (!gtk_widget_get_mapped (board))
    return;
  if (is_in_popover (gtk_root_get_focus (gtk_widget_get_root (board))))
    g_object_set_data (G_OBJECT (board), IN_MENU_KEY, board);
  /* Before the next key is read. */
  g_idle_add_full (G_PRIORITY_HIGH, rescue_focus, g_object_ref (board), g_object_unref);
}

void
nf_focus_keep_on_board (NfBoard *board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_observe (gtk_widget_get_root (GTK_WIDGET (board)), "notify::focus-widget", check_focus_soon,
              board);
  nf_observe (workspace, "notify::mode", check_focus_soon, board);
  nf_observe (workspace->assessment, "changed", check_focus_soon, board);
  nf_observe (workspace->room, "notify", check_focus_soon, board);
  nf_observe (workspace->playback, "state-changed", check_focus_soon, board);
  nf_observe (workspace->shown_step, "changed", check_focus_soon, board);
}
