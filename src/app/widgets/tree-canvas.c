#include "app/widgets/tree-canvas.h"

#include "app/model/base/signals.h"
#include "app/widgets/widgets.h"
#include "render/tree.h"
#include "words/tree-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* The tree is fitted to the view within these. */
#define SMALLEST_SCALE 0.65
#define LARGEST_SCALE 1.9
/* Where that is not enough, it scrolls. */
#define SCROLLING_SCALE 0.85
/* Before it is enlarged it leaves room for this many lines, so that it keeps still as it grows. */
#define LINES_TO_GROW_INTO 11

struct _NfTreeCanvas
{
  GtkDrawingArea parent_instance;
  NfTreeModel *model;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */

  NfTreeLayout *layout; /* (nullable) */
  double scale;
  guint64 shown_step;
  int cursor;            /* the shape that the keys act on */
  gboolean keeps_cursor; /* the next nodes come of something that was done to it */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (NfTreeCanvas, nf_tree_canvas, GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint step_chosen_signal;

NfTreeModel *
nf_tree_canvas_get_model (NfTreeCanvas *self)
{
  return self->model;
}

static int
count_shapes (NfTreeCanvas *self)
{
  return self->layout != NULL ? (int) self->layout->shapes->len : 0;
}

/* Where the tree's top left corner lies in the widget. A narrow tree is centred. */
static NfPoint
get_origin (NfTreeCanvas *self)
{
  const double spare =
      gtk_widget_get_width (GTK_WIDGET (self)) - self->layout->size.x * self->scale;

  return (NfPoint){ round (MAX (spare, 0) / 2 - gtk_adjustment_get_value (self->adjustments[0])),
                    round (-gtk_adjustment_get_value (self->adjustments[1])) };
}

static void
reveal_cursor (NfTreeCanvas *self)
{
  const NfTreeShape *shape = nf_tree_layout_get (self->layout, self->cursor);
  const double margin = self->layout->line;
  const double right = MAX (shape->label.x + shape->label.width, shape->tail.x + shape->tail.width);

  /* What has failed lies to the left and above, so as much of that is shown as fits. */
  if (!self->keeps_cursor)
    gtk_adjustment_set_value (self->adjustments[0], 0);
  gtk_adjustment_clamp_page (self->adjustments[0], (shape->label.x - margin) * self->scale,
                             (right + margin) * self->scale);
  gtk_adjustment_clamp_page (self->adjustments[1], (shape->label.y - 2 * margin) * self->scale,
                             (shape->tail.y + shape->tail.height + 4 * margin) * self->scale);
}

/* The font may have changed with the size, so the nodes are laid out afresh. */
static void
lay_out (NfTreeCanvas *self)
{
  const GArray *nodes = nf_tree_model_get_nodes (self->model);
  const double room[] = { gtk_widget_get_width (GTK_WIDGET (self)),
                          gtk_widget_get_height (GTK_WIDGET (self)) };

  g_clear_pointer (&self->layout, nf_tree_layout_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (nodes == NULL)
    return;

  g_auto (NfPlotPainter) painter = nf_plot_painter_for_widget (GTK_WIDGET (self), NULL);

  self->layout = nf_tree_layout_new (nodes, &painter);

  const double size[] = { self->layout->size.x, self->layout->size.y };
  const double roomy = MIN (room[0] / 2, room[1]) / (LINES_TO_GROW_INTO * self->layout->line);
  const double fitting = MIN (room[0] / size[0], room[1] / size[1]);

  self->scale =
      fitting < SMALLEST_SCALE ? SCROLLING_SCALE : MIN (fitting, CLAMP (roomy, 1, LARGEST_SCALE));
  for (int axis = 0; axis < 2; axis++)
    gtk_adjustment_configure (self->adjustments[axis],
                              gtk_adjustment_get_value (self->adjustments[axis]), 0,
                              MAX (floor (size[axis] * self->scale), room[axis]), room[axis] / 10,
                              room[axis], room[axis]);
}

static void
resized_cb (NfTreeCanvas *self)
{
  lay_out (self);
  if (self->layout != NULL)
    reveal_cursor (self);
}

static void
describe_cursor (NfTreeCanvas *self, gboolean aloud)
{
  g_autofree char *node =
      nf_tree_node_describe (&nf_tree_layout_get (self->layout, self->cursor)->node);
  /* Translators: the argument describes one of its nodes. */
  g_autofree char *name = g_strdup_printf (_ ("Search tree. %s"), node);

  nf_accessible_set_name (self, name);
  if (aloud)
    nf_accessible_announce (self, node);
}

/* The cursor follows the latest guess, or the one that has just been taken back. */
static void
nodes_changed_cb (NfTreeCanvas *self)
{
  const guint64 now = nf_tree_model_get_step (self->model);
  const gboolean stays = self->layout != NULL && (self->keeps_cursor || now == self->shown_step);
  const guint64 before = stays ? nf_tree_layout_get (self->layout, self->cursor)->node.step : 0;

  lay_out (self);
  self->shown_step = now;
  self->cursor = 0;
  for (int i = 0; i < count_shapes (self); i++)
    {
      const NfTreeNode *node = &nf_tree_layout_get (self->layout, i)->node;

      if (stays ? node->step == before : nf_tree_node_stands_at (node, now) || node->end == now)
        self->cursor = i;
    }
  if (self->layout != NULL)
    {
      reveal_cursor (self);
      describe_cursor (self, self->keeps_cursor);
    }
  self->keeps_cursor = FALSE;
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  NfTreeCanvas *self = NF_TREE_CANVAS (area);

  if (self->layout == NULL)
    return;

  g_auto (NfPlotPainter) painter = nf_plot_painter_for_widget (GTK_WIDGET (self), cr);

  cairo_translate (cr, get_origin (self).x, get_origin (self).y);
  cairo_scale (cr, self->scale, self->scale);
  painter.pixel /= self->scale;
  nf_tree_layout_draw (self->layout, &painter, self->shown_step);
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    {
      const NfRect ring = nf_rect_inset (nf_tree_layout_get (self->layout, self->cursor)->label,
                                         -self->layout->line / 4);

      nf_paint_with (painter.cr, painter.palette.cursor);
      nf_trace_rounded (painter.cr, ring, ring.height / 2);
      cairo_stroke (cr);
    }
}

static gboolean
holds (NfRect rect, NfPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y
         && point.y < rect.y + rect.height;
}

/* The shape under the pointer, or -1. */
static int
find_shape (NfTreeCanvas *self, double x, double y, gboolean *on_tail)
{
  for (int i = 0; i < count_shapes (self); i++)
    {
      const NfTreeShape *shape = nf_tree_layout_get (self->layout, i);
      const NfPoint origin = get_origin (self);
      const NfPoint point = { (x - origin.x) / self->scale, (y - origin.y) / self->scale };
      /* A tail that says nothing still has the edge below its guess to be clicked on. */
      const NfRect stem = { shape->label.x, shape->tail.y, shape->label.width,
                            self->layout->line / 2 };

      *on_tail = holds (shape->tail, point) || holds (stem, point);
      if (*on_tail || holds (shape->label, point))
        return i;
    }
  return -1;
}

static void
act_on_cursor (NfTreeCanvas *self, gboolean on_tail)
{
  const NfTreeNode node = nf_tree_layout_get (self->layout, self->cursor)->node;

  self->keeps_cursor = TRUE;
  if (on_tail && nf_tree_node_can_fold (&node) && !nf_tree_node_stands_at (&node, self->shown_step))
    nf_tree_model_toggle (self->model, node.step);
  else
    g_signal_emit (self, step_chosen_signal, 0, node.step + (on_tail ? node.forced : 0));
}

static void
clicked_cb (NfTreeCanvas *self, int n_presses, double x, double y)
{
  gboolean on_tail = FALSE;
  const int index = find_shape (self, x, y, &on_tail);

  if (index < 0)
    return;
  self->cursor = index;
  act_on_cursor (self, on_tail);
}

static void
pointer_moved_cb (NfTreeCanvas *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), find_shape (self, x, y, &(gboolean){ FALSE }) >= 0 ? "pointer" : NULL);
}

/* Moves to the nearest shape in @direction that is a child of @parent. */
static void
move_cursor (NfTreeCanvas *self, int parent, int direction)
{
  for (int i = self->cursor + direction; i >= 0 && i < count_shapes (self); i += direction)
    if (nf_tree_layout_get (self->layout, i)->parent == parent)
      {
        self->cursor = i;
        reveal_cursor (self);
        describe_cursor (self, TRUE);
        gtk_widget_queue_draw (GTK_WIDGET (self));
        return;
      }
}

static gboolean
key_pressed_cb (NfTreeCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->layout == NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  const NfTreeShape *shape = nf_tree_layout_get (self->layout, self->cursor);

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    move_cursor (self, shape->parent, -1);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    move_cursor (self, shape->parent, 1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    move_cursor (self, nf_tree_layout_get (self->layout, MAX (shape->parent, 0))->parent, -1);
  else if ((key == GDK_KEY_Down || key == GDK_KEY_KP_Down) && !shape->node.is_folded)
    move_cursor (self, self->cursor, 1);
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down || key == GDK_KEY_space)
    act_on_cursor (self, TRUE);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    act_on_cursor (self, FALSE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
nf_tree_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, NF_TREE_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
nf_tree_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkAdjustment *adjustment = id <= PROP_VADJUSTMENT ? g_value_get_object (value) : NULL;

  if (adjustment != NULL
      && g_set_object (&NF_TREE_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT], adjustment))
    nf_observe (adjustment, "value-changed", gtk_widget_queue_draw, object);
}

static void
nf_tree_canvas_dispose (GObject *object)
{
  NfTreeCanvas *self = NF_TREE_CANVAS (object);

  g_clear_object (&self->model);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  g_clear_pointer (&self->layout, nf_tree_layout_free);
  G_OBJECT_CLASS (nf_tree_canvas_parent_class)->dispose (object);
}

static void
nf_tree_canvas_class_init (NfTreeCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_tree_canvas_get_property;
  object_class->set_property = nf_tree_canvas_set_property;
  object_class->dispose = nf_tree_canvas_dispose;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  step_chosen_signal = nf_signal_new_with (klass, "step-chosen", G_TYPE_UINT64);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
add_controller (NfTreeCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
nf_tree_canvas_init (NfTreeCanvas *self)
{
  self->model = g_object_new (NF_TYPE_TREE_MODEL, NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The arrows move between guesses, Enter goes to a guess’s step, and Space opens or folds it."),
      -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  nf_widget_follow_palette (GTK_WIDGET (self));
  nf_observe (self->model, "changed", nodes_changed_cb, self);
  g_signal_connect (self, "resize", G_CALLBACK (resized_cb), NULL);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (clicked_cb));
  add_controller (self, gtk_event_controller_motion_new (), "motion",
                  G_CALLBACK (pointer_moved_cb));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed",
                  G_CALLBACK (key_pressed_cb));
}
