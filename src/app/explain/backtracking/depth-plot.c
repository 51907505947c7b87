/* The depth of the run on show, which is also its timeline. */
#include "app/explain/backtracking/depth-chart.h"
#include "app/explain/backtracking/profiler.h"
#include "app/widgets/picture-sharing.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "words/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#define BUTTON_ZOOM 4.0
#define WHEEL_ZOOM 1.6
/* Shares of the plot’s width. */
#define KEY_SEEK 0.01
#define KEY_PAN 0.25
#define WHEEL_PAN 0.1

G_DECLARE_FINAL_TYPE (NfDepthPlot, nf_depth_plot, NF, DEPTH_PLOT, NfView)

struct _NfDepthPlot
{
  NfView parent_instance;
  GtkWidget *canvas;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment;
  GtkWidget *zoom_in;
  GtkWidget *zoom_out;
  GtkWidget *zoom_fit;

  NfProfiler *profiler;
  NfRect area;
  double pointer_x;
  double pinch_scale;
};

NF_DEFINE_VIEW (NfDepthPlot, nf_depth_plot, "depth-plot.ui")

static NfPlayback *
get_playback (NfDepthPlot *self)
{
  return nf_view_get_workspace (self)->playback;
}

static double
fraction_at (NfDepthPlot *self, double x)
{
  return CLAMP ((x - self->area.x) / self->area.width, 0, 1);
}

static NfDepthChart
get_chart (NfDepthPlot *self)
{
  return (NfDepthChart){ self->area, self->profiler->range, self->profiler->profile,
                         nf_playback_get_frame (get_playback (self)) };
}

static void
draw_cb (GtkDrawingArea *canvas, cairo_t *cr, int width, int height, gpointer user_data)
{
  NfDepthPlot *self = user_data;
  g_auto (NfPlotPainter) painter = nf_plot_painter_for_widget (self->canvas, cr);

  self->area = nf_depth_chart_area (&painter, width, height);
  nf_profiler_set_columns (self->profiler, (guint) ceil (self->area.width / painter.pixel));

  const NfDepthChart chart = get_chart (self);

  nf_depth_chart_draw (&chart, &painter);
}

/* Drawing asks for columns again. */
static void
unmap_cb (NfDepthPlot *self)
{
  nf_profiler_set_columns (self->profiler, 0);
}

static char *
describe_steps (guint64 first, guint64 last, NfDepthSpan span)
{
  g_autofree char *from = nf_format_count (first);
  g_autofree char *to = nf_format_count (last);

  if (first == last)
    return g_strdup_printf (_ ("Step %s: depth %d"), from, span.lowest);
  return g_strdup_printf (_ ("Steps %s to %s: depth %d to %d"), from, to, span.lowest,
                          span.highest);
}

/* Not while things move: a screen reader could not keep up. */
static void
update_description (NfDepthPlot *self)
{
  NfPlayback *playback = get_playback (self);
  const NfProfile *profile = self->profiler->profile;
  const NfFrame *frame = nf_playback_get_frame (playback);

  if (profile == NULL || frame == NULL || !gtk_widget_get_mapped (self->canvas)
      || nf_playback_is_moving (playback))
    return;

  g_autofree char *here =
      describe_steps (frame->index, frame->index, (NfDepthSpan){ frame->depth, frame->depth });
  g_autofree char *shown = describe_steps (profile->first, profile->first + profile->count - 1,
                                           nf_profile_get_span (profile));
  /* Translators: “Step 41: depth 7”, then “Steps 0 to 7,411: depth 0 to 51”. */
  g_autofree char *name = g_strdup_printf (_ ("Search depth. %s. %s."), here, shown);

  nf_accessible_set_name (self->canvas, name);
}

static void
scrolled_cb (NfDepthPlot *self)
{
  nf_profiler_set_range (
      self->profiler,
      nf_step_range_move (self->profiler->range, gtk_adjustment_get_value (self->adjustment)));
}

/* A button that turns insensitive would drop the keyboard’s focus. */
static void
set_button_sensitive (NfDepthPlot *self, GtkWidget *button, gboolean sensitive)
{
  if (!sensitive && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (self->canvas);
  gtk_widget_set_sensitive (button, sensitive);
}

static void
update (NfDepthPlot *self)
{
  const NfStepRange range = self->profiler->range;
  const gboolean is_zoomed = !nf_step_range_is_whole (range);

  if (is_zoomed)
    gtk_adjustment_configure (self->adjustment, (double) range.first, 0, (double) range.total,
                              (double) range.count * WHEEL_PAN, (double) range.count,
                              (double) range.count);
  gtk_widget_set_visible (self->scrollbar, is_zoomed);
  set_button_sensitive (self, self->zoom_in, range.count > NF_STEP_RANGE_MIN_COUNT);
  set_button_sensitive (self, self->zoom_out, is_zoomed);
  set_button_sensitive (self, self->zoom_fit, is_zoomed);
  update_description (self);
  gtk_widget_queue_draw (self->canvas);
}

static void
zoom_at (NfDepthPlot *self, double factor, double fraction)
{
  nf_profiler_set_range (self->profiler,
                         nf_step_range_zoom (self->profiler->range, factor, fraction));
}

/* About the playhead where that is in sight, and it stays in sight. */
static void
zoom (NfDepthPlot *self, double factor)
{
  const NfStepRange range = self->profiler->range;
  const guint64 playhead = get_playback (self)->target;
  const NfStepRange zoomed = nf_step_range_zoom (range, factor, 0.5);

  nf_profiler_set_range (self->profiler, nf_step_range_has (range, playhead) ? nf_step_range_move (
                                             zoomed, (double) playhead - (double) zoomed.count / 2)
                                                                             : zoomed);
}

static void
zoom_in_cb (NfDepthPlot *self)
{
  zoom (self, BUTTON_ZOOM);
}

static void
zoom_out_cb (NfDepthPlot *self)
{
  zoom (self, 1 / BUTTON_ZOOM);
}

static void
zoom_fit_cb (NfDepthPlot *self)
{
  const guint64 total = self->profiler->range.total;

  nf_profiler_set_range (self->profiler, (NfStepRange){ 0, total, total });
}

static void
pan (NfDepthPlot *self, double widths)
{
  const NfStepRange range = self->profiler->range;
  const double steps = copysign (ceil (fabs (widths) * (double) range.count), widths);

  nf_profiler_set_range (self->profiler, nf_step_range_move (range, (double) range.first + steps));
}

static void
seek_by_key (NfDepthPlot *self, gboolean forward)
{
  const guint64 stride = MAX ((guint64) ((double) self->profiler->range.count * KEY_SEEK), 1);
  const guint64 playhead = get_playback (self)->target;

  nf_playback_seek (get_playback (self),
                    forward ? playhead + stride : playhead - MIN (stride, playhead));
}

static gboolean
key_pressed_cb (NfDepthPlot *self, guint key, guint code, GdkModifierType modifiers)
{
  const gboolean is_right = key == GDK_KEY_Right || key == GDK_KEY_KP_Right;
  const gboolean is_arrow = is_right || key == GDK_KEY_Left || key == GDK_KEY_KP_Left;

  if ((modifiers & GDK_ALT_MASK) != 0 || (is_arrow && (modifiers & GDK_CONTROL_MASK) != 0))
    return GDK_EVENT_PROPAGATE;

  if (is_arrow && (modifiers & GDK_SHIFT_MASK) != 0)
    pan (self, is_right ? KEY_PAN : -KEY_PAN);
  else if (is_arrow)
    seek_by_key (self, is_right);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    zoom_in_cb (self);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    zoom_out_cb (self);
  else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
    zoom_fit_cb (self);
  else if (key == GDK_KEY_Home || key == GDK_KEY_KP_Home)
    nf_playback_seek (get_playback (self), 0);
  else if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    nf_playback_seek_last (get_playback (self));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
dragged_cb (NfDepthPlot *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0;

  gtk_gesture_drag_get_start_point (drag, &x, NULL);
  nf_playback_seek (get_playback (self),
                    nf_step_range_step_at (self->profiler->range, fraction_at (self, x + dx)));
}

static void
drag_begun_cb (NfDepthPlot *self, double x, double y, GtkGestureDrag *drag)
{
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (self->canvas);
  dragged_cb (self, 0, 0, drag);
}

static void
pointer_moved_cb (NfDepthPlot *self, double x)
{
  self->pointer_x = x;
}

/* A plain turn of the wheel is left to scroll the page. */
static gboolean
wheel_turned_cb (NfDepthPlot *self, double dx, double dy, GtkEventController *wheel)
{
  const GdkModifierType modifiers = gtk_event_controller_get_current_event_state (wheel);
  const gboolean is_touchpad =
      gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (wheel))
      == GDK_SCROLL_UNIT_SURFACE;
  const double per_click = is_touchpad ? WHEEL_PAN * self->area.width : 1;

  if ((modifiers & GDK_CONTROL_MASK) != 0)
    zoom_at (self, pow (WHEEL_ZOOM, -dy / per_click), fraction_at (self, self->pointer_x));
  else if ((modifiers & GDK_SHIFT_MASK) != 0 || fabs (dx) > fabs (dy))
    pan (self, (dx + dy) / per_click * WHEEL_PAN);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
pinch_begun_cb (NfDepthPlot *self)
{
  self->pinch_scale = 1;
}

static void
pinched_cb (NfDepthPlot *self, double scale, GtkGesture *pinch)
{
  double x = 0;
  double y = 0;

  gtk_gesture_get_bounding_box_center (pinch, &x, &y);
  zoom_at (self, scale / self->pinch_scale, fraction_at (self, x));
  self->pinch_scale = scale;
}

static gboolean
query_tooltip_cb (NfDepthPlot *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const NfProfile *profile = self->profiler->profile;
  const guint64 step = nf_step_range_step_at (self->profiler->range, fraction_at (self, x));

  for (guint column = 0; !by_keyboard && profile != NULL && column < profile->n_columns; column++)
    {
      const guint64 first = nf_profile_column_start (profile, column);
      const guint64 last = nf_profile_column_start (profile, column + 1) - 1;

      if (step >= first && step <= last)
        {
          g_autofree char *text = describe_steps (first, last, profile->columns[column]);

          gtk_tooltip_set_text (tooltip, text);
          return TRUE;
        }
    }
  return FALSE;
}

static void
share_picture (GtkWidget *widget, const char *action, GVariant *format)
{
  const NfDepthChart chart = get_chart (NF_DEPTH_PLOT (widget));
  const NfDrawing picture = nf_depth_chart_picture (&chart);

  nf_view_share_picture (NF_VIEW (widget), &picture, format, _ ("Export Plot"), "-depth");
}

static void
nf_depth_plot_bind (NfDepthPlot *self, NfWorkspace *workspace)
{
  self->area.width = 1;
  nf_widget_follow_palette (self->canvas);
  nf_widget_keep_left_to_right (self->scrollbar);
  self->profiler = nf_profiler_new (workspace->playback);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw_cb, self, NULL);
  nf_observe (self->profiler, "changed", update, self);
  nf_observe (workspace->playback, "frame-changed", update, self);
  nf_observe (workspace->playback, "state-changed", update_description, self);
  nf_observe (self->canvas, "map", update_description, self);
  nf_observe (self->canvas, "unmap", unmap_cb, self);
  nf_observe (self->adjustment, "value-changed", scrolled_cb, self);
  update (self);
}

static void
nf_depth_plot_finalize (GObject *object)
{
  g_clear_object (&NF_DEPTH_PLOT (object)->profiler);
  G_OBJECT_CLASS (nf_depth_plot_parent_class)->finalize (object);
}

static void
nf_depth_plot_set_up_class (GtkWidgetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_depth_plot_finalize;
  gtk_widget_class_install_action (klass, "plot.copy", NULL, share_picture);
  gtk_widget_class_install_action (klass, "plot.export", "s", share_picture);
  gtk_widget_class_bind_template_child (klass, NfDepthPlot, canvas);
  gtk_widget_class_bind_template_child (klass, NfDepthPlot, scrollbar);
  gtk_widget_class_bind_template_child (klass, NfDepthPlot, adjustment);
  gtk_widget_class_bind_template_child (klass, NfDepthPlot, zoom_in);
  gtk_widget_class_bind_template_child (klass, NfDepthPlot, zoom_out);
  gtk_widget_class_bind_template_child (klass, NfDepthPlot, zoom_fit);
  gtk_widget_class_bind_template_callback (klass, zoom_in_cb);
  gtk_widget_class_bind_template_callback (klass, zoom_out_cb);
  gtk_widget_class_bind_template_callback (klass, zoom_fit_cb);
  gtk_widget_class_bind_template_callback (klass, key_pressed_cb);
  gtk_widget_class_bind_template_callback (klass, drag_begun_cb);
  gtk_widget_class_bind_template_callback (klass, dragged_cb);
  gtk_widget_class_bind_template_callback (klass, pointer_moved_cb);
  gtk_widget_class_bind_template_callback (klass, wheel_turned_cb);
  gtk_widget_class_bind_template_callback (klass, pinch_begun_cb);
  gtk_widget_class_bind_template_callback (klass, pinched_cb);
  gtk_widget_class_bind_template_callback (klass, query_tooltip_cb);
}
