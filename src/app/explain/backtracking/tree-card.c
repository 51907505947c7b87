/* The tree of the run on show, with what can be done to it as a whole. */
#include "app/widgets/picture-sharing.h"
#include "app/widgets/scroller.h"
#include "app/widgets/tree-canvas.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "render/tree.h"

#include <glib/gi18n.h>

/* The picture. */
enum
{
  WIDTH = 1280,
  HEIGHT = 720,
  MARGIN = 24
};

G_DECLARE_FINAL_TYPE (NfTreeCard, nf_tree_card, NF, TREE_CARD, NfView)

struct _NfTreeCard
{
  NfView parent_instance;
  NfTreeCanvas *canvas;
  GtkMenuButton *against_button;
  GtkLabel *against_label;
  GtkWidget *enlarge_button;
  GtkWidget *step_buttons;

  GSimpleAction *against; /* (unowned) its state is an NfStrategy */
  NfStrategy strategy;    /* whose rivals the menu has */
  guint64 until; /* the tree stays as it was at this step, while the user looks back through it */
};

NF_DEFINE_VIEW (NfTreeCard, nf_tree_card, "tree-card.ui")

static NfStrategy
get_rival (const NfTreeCard *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->against));

  return g_variant_get_uint32 (state);
}

static const char *
name_change (NfTreeCard *self, NfStrategy rival)
{
  const NfChoice change = nf_strategy_find_change (self->strategy, rival);

  return nf_choice_option_name (change, nf_strategy_get (rival, change));
}

static void
update (NfTreeCard *self)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfFrame *frame = nf_playback_get_frame (playback);
  const guint64 now = frame != NULL ? frame->index : 0;

  if (nf_playback_is_moving (playback) || now >= self->until)
    self->until = 0;
  if (frame == NULL || gtk_widget_get_mapped (GTK_WIDGET (self)))
    nf_tree_model_show (nf_tree_canvas_get_model (self->canvas), playback->run, now,
                        MAX (now, self->until), get_rival (self));
}

static void
rival_changed_cb (NfTreeCard *self)
{
  const NfStrategy rival = get_rival (self);
  g_autofree char *label =
      rival == NF_NO_STRATEGY
          /* Translators: a button that sets a search against a better one. */
          ? g_strdup (_ ("Against"))
          /* Translators: a strategy, such as “Forward Checking”. */
          : g_strdup_printf (_ ("Grey: skipped by %s"), name_change (self, rival));

  gtk_label_set_text (self->against_label, label);
  update (self);
}

static void
add_rival (GMenu *menu, const char *label, NfStrategy rival)
{
  g_autofree char *action = g_strdup_printf ("tree.against(uint32 %u)", rival);

  g_menu_append (menu, label, action);
}

static void
run_changed_cb (NfTreeCard *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  self->until = 0;
  self->strategy = nf_view_get_workspace (self)->playback->strategy;
  add_rival (menu, C_ ("against", "Nothing"), NF_NO_STRATEGY);
  for (guint i = 0; i < NF_RECIPES; i++)
    if (nf_strategy_is_rival (self->strategy, nf_recipe_at (i)))
      add_rival (menu, name_change (self, nf_recipe_at (i)), nf_recipe_at (i));
  gtk_menu_button_set_menu_model (self->against_button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->against_button),
                          g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 1);
  if (!nf_strategy_is_rival (self->strategy, get_rival (self)))
    g_simple_action_set_state (self->against, g_variant_new_uint32 (NF_NO_STRATEGY));
  rival_changed_cb (self);
}

static void
step_chosen_cb (NfTreeCard *self, guint64 step)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;

  self->until = MAX (self->until, playback->target);
  nf_playback_seek (playback, step);
}

static void
draw_picture (cairo_t *cr, double scale, gconstpointer data)
{
  const NfTreeCard *self = data;
  NfTreeModel *model = nf_tree_canvas_get_model (self->canvas);
  const NfRect slide = { 0, 0, WIDTH, HEIGHT };
  g_auto (NfPlotPainter) painter =
      nf_plot_painter_for_image (cr, scale, nf_current_palette (), "Sans 32px");

  if (nf_tree_model_get_nodes (model) != NULL)
    nf_draw_tree_within (&painter, nf_tree_model_get_nodes (model), nf_tree_model_get_step (model),
                         nf_rect_inset (slide, MARGIN));
  if (get_rival (self) == NF_NO_STRATEGY)
    return;
  nf_plot_painter_set_font (&painter, "Sans 22px");
  nf_plot_painter_write (&painter, gtk_label_get_text (self->against_label),
                         (NfPoint){ MARGIN, HEIGHT - MARGIN }, (NfPoint){ 0, 1 },
                         painter.palette.label);
}

static void
share_picture (GtkWidget *widget, const char *action, GVariant *format)
{
  const NfDrawing picture = { WIDTH, HEIGHT, draw_picture, widget };

  nf_view_share_picture (NF_VIEW (widget), &picture, format, _ ("Export Tree"), "-tree");
}

static void
nf_tree_card_bind (NfTreeCard *self, NfWorkspace *workspace)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) against = g_simple_action_new_stateful (
      "against", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (NF_NO_STRATEGY));

  self->against = against;
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (against));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tree", G_ACTION_GROUP (actions));
  nf_widget_keep_left_to_right (self->step_buttons);
  nf_observe (workspace->playback, "run-changed", run_changed_cb, self);
  nf_observe (workspace->playback, "frame-changed", update, self);
  nf_observe (self, "map", update, self);
  nf_observe (self->against, "notify::state", rival_changed_cb, self);
  nf_bind (workspace->room, "panel-enlarged", self->step_buttons, "visible");
  g_object_bind_property (workspace->room, "panel-enlarged", self->enlarge_button, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  run_changed_cb (self);
}

static void
nf_tree_card_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "picture.copy", NULL, share_picture);
  gtk_widget_class_install_action (klass, "picture.export", "s", share_picture);
  gtk_widget_class_bind_template_child (klass, NfTreeCard, canvas);
  gtk_widget_class_bind_template_child (klass, NfTreeCard, against_button);
  gtk_widget_class_bind_template_child (klass, NfTreeCard, against_label);
  gtk_widget_class_bind_template_child (klass, NfTreeCard, enlarge_button);
  gtk_widget_class_bind_template_child (klass, NfTreeCard, step_buttons);
  gtk_widget_class_bind_template_callback (klass, step_chosen_cb);
  gtk_widget_class_bind_template_callback (klass, nf_scroller_pass_keys);
}
