#include "app/explain/share-actions.h"

#include "app/actions.h"
#include "app/model/products/drawings.h"
#include "app/widgets/picture-sharing.h"
#include "app/widgets/widgets.h"
#include "words/forum-post.h"

#include <glib/gi18n.h>

static void
copy_step (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  NfWorkspace *workspace = nf_view_get_workspace (view);
  g_autofree char *post = nf_step_forum_post (nf_shown_step_get_step (workspace->shown_step),
                                              nf_shown_step_get_position (workspace->shown_step));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), post);
  nf_messages_show_toast (workspace->messages, _ ("Step copied"));
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (NfExcerpt) excerpt = nf_excerpt_new (nf_view_get_workspace (view));

  excerpt->palette = nf_current_palette ();

  const NfDrawing slide = nf_drawing_for_slide (excerpt);
  nf_view_share_picture (view, &slide, NULL, NULL, NULL);
}

void
nf_share_actions_add (GActionMap *map, NfView *view)
{
  static const GActionEntry entries[] = {
    { .name = "copy-picture", .activate = copy_picture },
    { .name = "copy-step", .activate = copy_step },
  };

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), view);
  nf_action_enable_if (map, "copy-step", nf_view_get_workspace (view)->shown_step, "has-step");
}
