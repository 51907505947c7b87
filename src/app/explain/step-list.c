/* The steps of the run, with the one on show selected. */
#include "app/model/runs/step-window.h"
#include "app/step/step-row.h"
#include "app/widgets/list-frame.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"

/* Refilling the rows costs several frames, and nobody can read rows that rush by. So a playhead
 * that leaps through a long run is followed only once it has stopped leaping. While it moves, that
 * takes longer to tell, since one slow frame is no rest. */
enum
{
  FEW_STEPS = 12,
  SHORT_RUN = 200,
  REST_MS = 120,
  MOVING_REST_MS = 400,
  LAYOUT_MS = 40
};

G_DECLARE_FINAL_TYPE (NfStepList, nf_step_list, NF, STEP_LIST, NfView)

struct _NfStepList
{
  NfView parent_instance;
  GtkListView *list;
  GtkSingleSelection *selection;
  NfStepWindow *window;
  guint64 last_index;
  gboolean leaping;
  gboolean laid_out; /* since the rows last changed */
  guint follow_id;
  guint slide_id;
  GtkPositionType edge;
  gboolean updating;
};

NF_DEFINE_VIEW (NfStepList, nf_step_list, "step-list.ui")

static void
scroll_to (NfStepList *self, guint row)
{
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", row);
}

/* Keeps the rows round @row in view too, so that the reader sees what comes next. */
static void
scroll_with_context (NfStepList *self, guint row)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  const double height = gtk_adjustment_get_upper (adjustment)
                        / g_list_model_get_n_items (G_LIST_MODEL (self->window));
  const double context = MIN (2 * height, (gtk_adjustment_get_page_size (adjustment) - height) / 3);

  gtk_adjustment_clamp_page (adjustment, row * height - context, (row + 1) * height + context);
}

static void
set_leaping (NfStepList *self, gboolean leaping)
{
  self->leaping = leaping;
  nf_widget_set_css_class (self->list, "left-behind",
                           leaping
                               && nf_playback_is_moving (nf_view_get_workspace (self)->playback));
}

static gboolean
follow_now (gpointer data)
{
  NfStepList *self = data;
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfFrame *frame = nf_playback_get_frame (playback);

  self->follow_id = 0;
  set_leaping (self, FALSE);
  if (frame == NULL || nf_playback_get_summary (playback)->steps == 0
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return G_SOURCE_REMOVE;

  const gboolean is_on_step = frame->index > 0 && !playback->at_outcome;

  self->updating = TRUE;
  const guint row = nf_step_window_reveal (self->window, MAX (frame->index, 1));
  gtk_single_selection_set_selected (self->selection, is_on_step ? row : GTK_INVALID_LIST_POSITION);
  self->updating = FALSE;

  if (self->laid_out)
    {
      scroll_with_context (self, row);
      /* The arrow keys go on from the focused row. */
      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL && is_on_step)
        nf_list_view_focus_selected (self->list);
    }
  else
    {
      /* The scroll range is out of date until the next layout. */
      scroll_to (self, row);
      self->follow_id = g_timeout_add (LAYOUT_MS, follow_now, self);
    }
  return G_SOURCE_REMOVE;
}

static void
follow_soon (NfStepList *self)
{
  if (self->follow_id == 0 && !self->leaping)
    self->follow_id = g_idle_add_full (G_PRIORITY_DEFAULT, follow_now, self, NULL);
}

static void
frame_changed_cb (NfStepList *self)
{
  NfPlayback *playback = nf_view_get_workspace (self)->playback;
  const NfFrame *frame = nf_playback_get_frame (playback);

  if (frame == NULL)
    return;

  const guint64 distance =
      MAX (frame->index, self->last_index) - MIN (frame->index, self->last_index);
  self->last_index = frame->index;
  if (distance <= FEW_STEPS || nf_playback_get_summary (playback)->steps <= SHORT_RUN)
    {
      follow_soon (self);
      return;
    }

  set_leaping (self, TRUE);
  g_clear_handle_id (&self->follow_id, g_source_remove);
  self->follow_id =
      g_timeout_add (nf_playback_is_moving (playback) ? MOVING_REST_MS : REST_MS, follow_now, self);
}

static void
state_changed_cb (NfStepList *self)
{
  g_clear_handle_id (&self->follow_id, g_source_remove);
  set_leaping (self, FALSE);
  follow_soon (self);
}

static void
rows_changed_cb (NfStepList *self)
{
  self->laid_out = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
mapped_cb (NfStepList *self)
{
  rows_changed_cb (self);
  follow_soon (self);
}

static void
progressed_cb (NfStepList *self)
{
  const NfSummary *summary = nf_playback_get_summary (nf_view_get_workspace (self)->playback);

  self->updating = TRUE;
  if (summary != NULL)
    nf_step_window_grow (self->window, summary->steps);
  self->updating = FALSE;
}

static void
run_changed_cb (NfStepList *self)
{
  self->updating = TRUE;
  nf_step_window_set_run (self->window, nf_view_get_workspace (self)->playback->run);
  self->updating = FALSE;
  self->last_index = 0;
  g_clear_handle_id (&self->follow_id, g_source_remove);
}

static void
selected_cb (NfStepList *self)
{
  const guint row = gtk_single_selection_get_selected (self->selection);

  if (self->updating || row == GTK_INVALID_LIST_POSITION)
    return;
  self->last_index = nf_step_window_number_at (self->window, row);
  nf_playback_seek (nf_view_get_workspace (self)->playback, self->last_index);
}

static void
slide (gpointer data)
{
  NfStepList *self = data;
  const guint rows = g_list_model_get_n_items (G_LIST_MODEL (self->window));

  self->slide_id = 0;
  if (rows == 0)
    return;

  const guint edge_row = self->edge == GTK_POS_TOP ? 0 : rows - 1;
  self->updating = TRUE;
  const guint row =
      nf_step_window_reveal (self->window, nf_step_window_number_at (self->window, edge_row));
  self->updating = FALSE;
  if (row != edge_row)
    scroll_to (self, row);
}

/* Scrolling goes on past the ends of the window. This comes during layout, hence the idle. */
static void
edge_reached_cb (NfStepList *self, GtkPositionType edge)
{
  self->edge = edge;
  if (self->slide_id == 0 && self->follow_id == 0)
    self->slide_id = g_idle_add_once (slide, self);
}

static void
nf_step_list_bind (NfStepList *self, NfWorkspace *workspace)
{
  g_autoptr (GtkListItemFactory) factory = nf_step_row_factory_new ();

  self->window = g_object_new (NF_TYPE_STEP_WINDOW, NULL);
  nf_observe (self->window, "items-changed", rows_changed_cb, self);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->window));
  gtk_list_view_set_factory (self->list, factory);
  nf_observe (workspace->playback, "run-changed", run_changed_cb, self);
  nf_observe (workspace->playback, "progressed", progressed_cb, self);
  nf_observe (workspace->playback, "frame-changed", frame_changed_cb, self);
  nf_observe (workspace->playback, "state-changed", state_changed_cb, self);
  nf_observe (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), "notify::page-size",
              follow_soon, self);
  g_signal_connect (self, "map", G_CALLBACK (mapped_cb), NULL);
  run_changed_cb (self);
  progressed_cb (self);
}

/* A frame draws only what it has laid out. */
static void
nf_step_list_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NF_STEP_LIST (widget)->laid_out = TRUE;
  GTK_WIDGET_CLASS (nf_step_list_parent_class)->snapshot (widget, snapshot);
}

static void
nf_step_list_dispose (GObject *object)
{
  NfStepList *self = NF_STEP_LIST (object);

  self->updating = TRUE;
  g_clear_handle_id (&self->follow_id, g_source_remove);
  g_clear_handle_id (&self->slide_id, g_source_remove);
  g_clear_object (&self->window);
  G_OBJECT_CLASS (nf_step_list_parent_class)->dispose (object);
}

static void
nf_step_list_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nf_step_list_dispose;
  klass->snapshot = nf_step_list_snapshot;
  gtk_widget_class_bind_template_child (klass, NfStepList, list);
  gtk_widget_class_bind_template_child (klass, NfStepList, selection);
  gtk_widget_class_bind_template_callback (klass, selected_cb);
  gtk_widget_class_bind_template_callback (klass, edge_reached_cb);
}
