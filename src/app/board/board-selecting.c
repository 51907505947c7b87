/* Moving the cursor and selecting cells, by key and by pointer. */
#include "app/board/board-private.h"

#include "app/model/workspace/help.h"

#include <math.h>

/* A drag takes a cell only this far inside it, so that a diagonal skips the corners beside it, and
 * a tap that slips is still a tap. */
#define DRAG_INSET 0.18

static void
go_to (NfBoard *self, int cell, NfSelectionChange change)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  if (workspace->pen->paused)
    return;
  if (change == NF_SELECTION_DROP || !self->in_play)
    nf_pen_select (workspace->pen, NF_NO_CELLS);
  else if (change == NF_SELECTION_EXTEND)
    nf_pen_select (workspace->pen,
                   nf_cells_or (nf_workspace_get_selection (workspace), nf_cells_of (cell)));
  self->cursor_chosen = TRUE;
  nf_board_set_cursor (self, cell);
  g_signal_emit_by_name (self, "cursor-moved");
}

void
nf_board_move_cursor (NfBoard *self, int rows, int columns, NfSelectionChange change)
{
  const int cursor = nf_board_get_cursor (self);
  const int row = nf_cell_row (cursor) + CLAMP (rows, -NF_SIDE, NF_SIDE);
  const int column = nf_cell_column (cursor) + CLAMP (columns, -NF_SIDE, NF_SIDE);

  if (change == NF_SELECTION_DROP && nf_workspace_is_picking (nf_view_get_workspace (self)))
    change = NF_SELECTION_KEEP;
  go_to (self, nf_cell_at (CLAMP (row, 0, NF_SIDE - 1), CLAMP (column, 0, NF_SIDE - 1)), change);
}

void
nf_board_toggle_selected (NfBoard *self)
{
  NfPen *pen = nf_view_get_workspace (self)->pen;
  const int cursor = nf_board_get_cursor (self);
  NfCellSet cells = pen->selection;

  if (nf_cells_has (cells, cursor))
    nf_cells_remove (&cells, cursor);
  else
    nf_cells_add (&cells, cursor);
  nf_pen_select (pen, cells);
}

/* A cursor that was only found there is not the first cell of a selection. */
static void
add_or_remove (NfBoard *self, int cell)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  if (self->cursor_chosen && cell != workspace->cursor && !nf_workspace_is_picking (workspace)
      && nf_cells_is_empty (workspace->pen->selection))
    nf_board_toggle_selected (self);
  go_to (self, cell, NF_SELECTION_KEEP);
  nf_board_toggle_selected (self);
}

static gboolean
is_secondary (gpointer gesture)
{
  return gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;
}

static void
pressed_cb (NfBoard *self, double x, double y, GtkEventController *gesture)
{
  NfPen *pen = nf_view_get_workspace (self)->pen;
  const int cell = nf_geometry_cell_at (&self->geometry, (NfPoint){ x, y });
  const GdkModifierType keys = gtk_event_controller_get_current_event_state (gesture);
  const gboolean adds =
      (self->in_play && (keys & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0)
      || (nf_workspace_is_picking (nf_view_get_workspace (self)) && !is_secondary (gesture));
  const gboolean hits = cell != NF_NO_CELL && !pen->paused;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_object_set (pen, "paused", FALSE, NULL);
  self->dragged_to = (NfPoint){ x, y };
  self->dragging = hits && self->in_play && !is_secondary (gesture);
  self->clicks = hits && !adds;
  if (!hits)
    return;
  if (adds)
    add_or_remove (self, cell);
  else if (is_secondary (gesture) && nf_cells_has (pen->selection, cell))
    go_to (self, cell, NF_SELECTION_KEEP);
  else
    go_to (self, cell, NF_SELECTION_DROP);
}

static void
drag_over (NfBoard *self, NfPoint point)
{
  const int cell = nf_geometry_cell_at (&self->geometry, point);
  const int cursor = nf_board_get_cursor (self);

  if (cell == NF_NO_CELL || cell == cursor)
    return;

  const NfPoint centre = nf_rect_centre (nf_geometry_cell (&self->geometry, cell));
  const double dx = fabs (point.x - centre.x);
  const double dy = fabs (point.y - centre.y);
  const double reach = self->geometry.cell * (0.5 - DRAG_INSET);
  const gboolean same_row = nf_cell_row (cell) == nf_cell_row (cursor);
  const gboolean same_column = nf_cell_column (cell) == nf_cell_column (cursor);

  /* Along a row or a column, the pointer may run as near its edge as it likes. */
  if ((same_row || dy < reach) && (same_column || dx < reach))
    go_to (self, cell, NF_SELECTION_EXTEND);
}

/* A quick hand passes whole cells between two events. */
static void
dragged_cb (NfBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const NfPoint from = self->dragged_to;
  double x;
  double y;

  if (!self->dragging || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  self->dragged_to = (NfPoint){ x + dx, y + dy };

  const NfPoint way = { x + dx - from.x, y + dy - from.y };
  const int steps = 1 + (int) (hypot (way.x, way.y) / (self->geometry.cell * DRAG_INSET));

  for (int i = 1; i <= steps; i++)
    drag_over (self, (NfPoint){ from.x + way.x * i / steps, from.y + way.y * i / steps });
}

static void
released_cb (NfBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const NfBoardClick click = {
    .mark = nf_geometry_mark_at (&self->geometry, nf_board_get_cursor (self), self->dragged_to),
    .secondary = is_secondary (gesture),
  };

  if (self->clicks)
    g_signal_emit_by_name (self, "clicked", &click);
}

static void
cancelled_cb (NfBoard *self)
{
  self->clicks = FALSE;
}

void
nf_board_follow_pointer (NfBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancelled_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
