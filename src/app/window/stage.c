#include "app/window/stage.h"

#include "app/widgets/toast-line.h"
#include "app/window/modes.h"
#include "app/window/placement.h"

struct _NfStage
{
  NfView parent_instance;
  NfStageWidgets widgets;
  GtkWidget *status;
  GtkBox *lines;
  NfToastLine *toasts;
  GtkWidget *handle;
  GtkWidget *scroller;
  GtkBox *panels;
  NfModeViews views[NF_MODES];
  NfLazyView *summaries[NF_MODES];
  gboolean entered[NF_MODES];
  NfStagePlan plan;
};

static void nf_stage_buildable_init (GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NfStage, nf_stage, NF_TYPE_VIEW,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, nf_stage_buildable_init))

NfModeViews *
nf_stage_get_views (NfStage *self, NfMode mode)
{
  return &self->views[mode];
}

GtkWidget *
nf_stage_get_panel_content (NfStage *self)
{
  return GTK_WIDGET (self->panels);
}

void
nf_stage_set_text_scale (NfStage *self, double scale)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->plan.text_scale = scale;
  g_object_set (nf_view_get_workspace (self)->room, "wide-margins",
                nf_stage_plan_has_wide_margins (&self->plan, gtk_widget_get_width (widget),
                                                gtk_widget_get_height (widget)),
                NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
show_if (gpointer widget, gboolean shown)
{
  if (widget != NULL)
    gtk_widget_set_visible (widget, shown);
}

static NfPanelState
find_panel_state (NfStage *self, NfMode mode)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfModeParts *parts = nf_mode_get_parts (mode);

  if (parts->panel_takes_window)
    return NF_PANEL_LARGE;
  if (!g_settings_get_boolean (workspace->settings, "side-panel")
      || !gtk_widget_get_visible (nf_lazy_view_get (self->views[mode].panel)))
    return NF_PANEL_HIDDEN;
  if (!workspace->room->narrow)
    return workspace->room->panel_enlarged ? NF_PANEL_LARGE : NF_PANEL_OPEN;
  if (workspace->room->sheet_raised)
    return parts->panel_in_margin ? NF_PANEL_OVER_CONTROLS : NF_PANEL_LARGE;
  return parts->controls_stand_in ? NF_PANEL_HANDLE : NF_PANEL_OPEN;
}

static void
arrange (NfStage *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfMode mode = workspace->mode;
  const NfModeParts *parts = nf_mode_get_parts (mode);
  const NfPanelState panel = find_panel_state (self, mode);
  const gboolean in_sight = panel != NF_PANEL_HIDDEN && panel != NF_PANEL_HANDLE;

  self->plan.narrow = workspace->room->narrow;
  self->plan.panel = panel;
  self->plan.panel_in_margin = parts->panel_in_margin;
  self->plan.controls_spread = parts->controls_stand_in && !in_sight;

  for (NfMode other = 0; other < NF_MODES; other++)
    {
      show_if (self->views[other].controls, other == mode);
      show_if (self->views[other].panel, other == mode);
      show_if (self->summaries[other], other == mode && !in_sight);
    }
  show_if (self->status, in_sight || self->summaries[mode] == NULL);
  show_if (self->widgets.controls, panel != NF_PANEL_LARGE);
  gtk_widget_set_child_visible (self->widgets.controls, panel != NF_PANEL_OVER_CONTROLS);
  show_if (self->widgets.panel, panel != NF_PANEL_HIDDEN);
  show_if (self->scroller, in_sight);
  show_if (self->handle, self->plan.narrow && !parts->panel_takes_window);
  nf_toast_line_set_muted (self->toasts, self->plan.narrow && self->plan.controls_spread);
  g_object_set (workspace->room, "panel-in-sight", in_sight, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
mode_changed_cb (NfStage *self)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfMode mode = workspace->mode;

  if (!self->entered[mode])
    nf_observe (nf_lazy_view_get (self->views[mode].panel), "notify::visible", arrange, self);
  self->entered[mode] = TRUE;
  g_object_set (workspace->room, "sheet-raised", FALSE, NULL);
  arrange (self);
}

static void
handle_swiped_cb (NfStage *self, double velocity_x, double velocity_y, GtkGesture *swipe)
{
  if (ABS (velocity_y) <= ABS (velocity_x))
    return;
  gtk_gesture_set_state (swipe, GTK_EVENT_SEQUENCE_CLAIMED);
  g_object_set (nf_view_get_workspace (self)->room, "sheet-raised", velocity_y < 0, NULL);
}

static void
nf_stage_bind (NfView *view, NfWorkspace *workspace)
{
  NfStage *self = NF_STAGE (view);

  g_object_bind_property (workspace->room, "sheet-raised", self->handle, "active",
                          G_BINDING_BIDIRECTIONAL);
  nf_observe (workspace, "notify::mode", mode_changed_cb, self);
  nf_observe (workspace->room, "notify::narrow", arrange, self);
  nf_observe (workspace->room, "notify::sheet-raised", arrange, self);
  nf_observe (workspace->room, "notify::panel-enlarged", arrange, self);
  nf_observe (workspace->settings, "changed::side-panel", arrange, self);
  mode_changed_cb (self);
}

static void
nf_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfStage *self = NF_STAGE (widget);

  nf_place_stage (&self->widgets, &self->plan, width, height);
}

/* Tab goes from the board to its controls and then to the panel, wherever they stand. */
static gboolean
nf_stage_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkRoot *root = gtk_widget_get_root (widget);
  const GtkWidget *before = gtk_root_get_focus (root);
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (nf_stage_parent_class)->focus (widget, direction);
  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);

  /* A scrolled window with nothing to focus claims to have taken it all the same. */
  for (; child != NULL;
       child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child))
    if (gtk_widget_child_focus (child, direction)
        && (gtk_root_get_focus (root) != before || gtk_widget_get_focus_child (child) != NULL))
      return TRUE;
  return FALSE;
}

static void
nf_stage_dispose (GObject *object)
{
  NfStage *self = NF_STAGE (object);
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  g_signal_handlers_disconnect_by_data (workspace->settings, self);
  g_clear_pointer (&self->widgets.head, gtk_widget_unparent);
  g_clear_pointer (&self->widgets.board, gtk_widget_unparent);
  g_clear_pointer (&self->widgets.controls, gtk_widget_unparent);
  g_clear_pointer (&self->widgets.panel, gtk_widget_unparent);
  G_OBJECT_CLASS (nf_stage_parent_class)->dispose (object);
}

static void
bind_widget (GtkWidgetClass *widget_class, const char *name, gsize offset)
{
  gtk_widget_class_bind_template_child_full (widget_class, name, FALSE,
                                             (gssize) (offsetof (NfStage, widgets) + offset));
}

static void
nf_stage_class_init (NfStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_stage_dispose;
  NF_VIEW_CLASS (klass)->bind = nf_stage_bind;
  widget_class->size_allocate = nf_stage_size_allocate;
  widget_class->focus = nf_stage_focus;

  gtk_widget_class_set_template_from_resource (widget_class, NF_UI_RESOURCE ("stage.ui"));
  bind_widget (widget_class, "head", offsetof (NfStageWidgets, head));
  bind_widget (widget_class, "board", offsetof (NfStageWidgets, board));
  bind_widget (widget_class, "controls", offsetof (NfStageWidgets, controls));
  bind_widget (widget_class, "panel", offsetof (NfStageWidgets, panel));
  gtk_widget_class_bind_template_child (widget_class, NfStage, status);
  gtk_widget_class_bind_template_child (widget_class, NfStage, lines);
  gtk_widget_class_bind_template_child (widget_class, NfStage, toasts);
  gtk_widget_class_bind_template_child (widget_class, NfStage, handle);
  gtk_widget_class_bind_template_child (widget_class, NfStage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NfStage, panels);
  gtk_widget_class_bind_template_callback (widget_class, handle_swiped_cb);
}

/* (nullable). @box is vertical: a horizontal one would ask the view for its width at a given
 * height, which GTK finds by wrapping every text over and over. */
static NfLazyView *
add_slot (gpointer box, GType (*get_type) (void))
{
  if (get_type == NULL)
    return NULL;

  GtkWidget *slot = g_object_new (NF_TYPE_LAZY_VIEW, "view-type", get_type (), "visible", FALSE,
                                  "vexpand", TRUE, NULL);
  gtk_box_append (box, slot);
  return NF_LAZY_VIEW (slot);
}

/* The template's children stand side by side, not as the one child of a bin. */
static void
nf_stage_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (buildable));
}

static void
nf_stage_buildable_init (GtkBuildableIface *interface)
{
  interface->add_child = nf_stage_add_child;
}

static void
nf_stage_init (NfStage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->plan.text_scale = 1;
  for (NfMode mode = 0; mode < NF_MODES; mode++)
    {
      const NfModeParts *parts = nf_mode_get_parts (mode);

      self->views[mode] = (NfModeViews){
        .board = NF_BOARD (self->widgets.board),
        .controls = add_slot (self->widgets.controls, parts->controls_type),
        .panel = add_slot (self->panels, parts->panel_type),
      };
      self->summaries[mode] = add_slot (self->lines, parts->summary_type);
    }
}
