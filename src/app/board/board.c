#include "app/board/board-private.h"

#include "app/board/board-cell.h"
#include "app/model/base/properties.h"
#include "app/model/workspace/compose.h"
#include "app/widgets/widgets.h"
#include "render/board.h"

#include <math.h>

enum
{
  MIN_SIDE = 120,
  DESCRIBE_INTERVAL_MS = 250
};

G_DEFINE_FINAL_TYPE (NfBoard, nf_board, NF_TYPE_VIEW)

static gboolean
has_focus_within (NfBoard *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

/* A pause hides the game from a screen reader too. */
static void
compose (NfBoard *self, NfScene *scene)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  if (workspace->pen->paused)
    {
      nf_scene_init (scene, &(NfPuzzle){ 0 });
      scene->paused = TRUE;
      return;
    }
  nf_workspace_compose_scene (workspace, scene);
  scene->selected = workspace->pen->selection;
}

static void
describe_cells (gpointer data)
{
  NfBoard *self = data;
  NfScene scene;

  self->describe_id = 0;
  compose (self, &scene);
  for (int cell = 0; cell < NF_CELLS; cell++)
    nf_board_cell_describe (NF_BOARD_CELL (self->cells[cell]), &scene);
}

static void
scene_changed_cb (NfBoard *self)
{
  /* Renaming 81 cells at every frame would flood a screen reader. */
  const gboolean moving = nf_playback_is_moving (nf_view_get_workspace (self)->playback);

  if (!moving)
    g_clear_handle_id (&self->describe_id, g_source_remove);
  if (self->describe_id == 0)
    self->describe_id =
        g_timeout_add_once (moving ? DESCRIBE_INTERVAL_MS : 0, describe_cells, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
add_cursor (NfBoard *self, NfScene *scene)
{
  const NfWorkspace *workspace = nf_view_get_workspace (self);

  scene->cursor_has_focus = has_focus_within (self);
  switch (workspace->mode)
    {
    case NF_MODE_EDIT:
      scene->cursor = workspace->cursor;
      break;
    case NF_MODE_PLAY:
      /* Beside a hint or a reason it is subdued, so that it is not taken for part of that; and
       * so it is while the pad would not write there. */
      if (scene->lit_unit != NF_NO_UNIT || workspace->shown_step->step != NULL
          || !self->cursor_chosen || workspace->pen->held_digit != 0)
        scene->cursor_has_focus = FALSE;
      if (nf_document_is_finished (workspace->document))
        break;
      scene->cursor = workspace->cursor;
      if (scene->cursor_has_focus && nf_cells_is_empty (scene->selected))
        scene->shaded = nf_peer_sets[workspace->cursor];
      break;
    case NF_MODE_EXPLAIN:
    case NF_MODE_COMPARE:
      if (self->cursor_chosen && scene->cursor_has_focus)
        scene->cursor = workspace->cursor;
      break;
    }
}

static void
nf_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NfBoard *self = NF_BOARD (widget);
  const NfWorkspace *workspace = nf_view_get_workspace (self);
  const NfPalette palette = nf_current_palette ();
  const NfRect bounds = nf_rect_inset (self->geometry.grid, -ceil (self->geometry.gutter));
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (floor (bounds.x), floor (bounds.y), ceil (bounds.width),
                                     ceil (bounds.height)));
  NfCanvas canvas;
  NfScene scene;

  compose (self, &scene);
  add_cursor (self, &scene);

  nf_canvas_init (&canvas, cr, &self->geometry, &palette, pango_font_description_get_family (font));
  nf_draw_board (&canvas, &scene, nf_shown_step_get_figure (workspace->shown_step));
  nf_canvas_clear (&canvas);
  cairo_destroy (cr);
}

static void
nf_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NfBoard *self = NF_BOARD (widget);

  nf_geometry_init (&self->geometry, (NfRect){ 0, 0, width, height },
                    gtk_widget_get_scale_factor (widget));
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      const NfRect rect = nf_geometry_cell (&self->geometry, cell);
      const GtkAllocation allocation = { (int) rect.x, (int) rect.y, (int) rect.width,
                                         (int) rect.height };

      gtk_widget_measure (self->cells[cell], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->cells[cell], &allocation, -1);
    }
}

static gboolean
nf_board_grab_focus (GtkWidget *widget)
{
  NfBoard *self = NF_BOARD (widget);

  return gtk_widget_grab_focus (self->cells[nf_board_get_cursor (self)]);
}

static gboolean
nf_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NfBoard *self = NF_BOARD (widget);

  if (has_focus_within (self))
    return FALSE;
  self->cursor_chosen = TRUE;
  return nf_board_grab_focus (widget);
}

static void
nf_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  NfBoard *self = NF_BOARD (widget);

  GTK_WIDGET_CLASS (nf_board_parent_class)->set_focus_child (widget, child);
  for (int cell = 0; cell < NF_CELLS; cell++)
    if (self->cells[cell] == child)
      g_object_set (nf_view_get_workspace (self), "cursor", cell, NULL);
  gtk_widget_queue_draw (widget);
}

int
nf_board_get_cursor (NfBoard *self)
{
  return nf_view_get_workspace (self)->cursor;
}

void
nf_board_set_cursor (NfBoard *self, int cell)
{
  g_object_set (nf_view_get_workspace (self), "cursor", cell, NULL);
  self->just_typed = NF_NO_CELL;
  if (has_focus_within (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nf_board_point_at (NfBoard *self, int cell)
{
  NfPen *pen = nf_view_get_workspace (self)->pen;

  if (cell != NF_NO_CELL)
    {
      if (!nf_cells_has (pen->selection, cell))
        nf_pen_select (pen, NF_NO_CELLS);
      nf_board_set_cursor (self, cell);
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

gboolean
nf_board_is_cursor_chosen (NfBoard *self)
{
  return self->cursor_chosen;
}

void
nf_board_set_cursor_chosen (NfBoard *self, gboolean chosen)
{
  self->cursor_chosen = chosen;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Older GTK announces through a cell's description, which would be read out again much later. */
static void
forget_announcement (NfBoard *self)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->cells[self->announcer]),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
nf_board_announce (NfBoard *self, const char *text)
{
  if (!has_focus_within (self))
    return;
  if (self->announcer != nf_board_get_cursor (self))
    forget_announcement (self);
  self->announcer = nf_board_get_cursor (self);
  nf_accessible_announce (self->cells[self->announcer], text);
}

static void
restore_play_cursor (NfBoard *self)
{
  const NfGrid grid = nf_game_grid (nf_document_get_game (nf_view_get_document (self)));
  const int blank = nf_cells_first (nf_cells_without (NF_ALL_CELLS, nf_grid_filled_cells (&grid)));

  nf_board_set_cursor (self, self->play_cursor != NF_NO_CELL ? self->play_cursor : MAX (blank, 0));
}

/* Play has a cursor of its own, so that typing clues goes on where it stopped. */
static void
mode_changed_cb (NfBoard *self)
{
  const gboolean was_in_play = self->in_play;

  self->in_play = nf_view_get_workspace (self)->mode == NF_MODE_PLAY;
  self->cursor_chosen = FALSE;
  forget_announcement (self);
  nf_pen_select (nf_view_get_workspace (self)->pen, NF_NO_CELLS);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE,
                                  self->in_play, -1);
  if (self->in_play)
    {
      self->clues_cursor = nf_board_get_cursor (self);
      restore_play_cursor (self);
    }
  else if (was_in_play)
    {
      self->play_cursor = nf_board_get_cursor (self);
      nf_board_set_cursor (self, self->clues_cursor);
    }
}

/* Each mode's cursor starts anew, whichever of them the board has at the moment. */
static void
document_changed_cb (NfBoard *self, NfChanges changes)
{
  if ((changes & NF_CHANGED_HISTORY) != 0)
    {
      self->play_cursor = NF_NO_CELL;
      self->cursor_chosen = FALSE;
    }
  if ((changes & NF_CHANGED_ORIGIN) != 0)
    self->clues_cursor = 0;

  if (self->in_play && (changes & NF_CHANGED_HISTORY) != 0)
    restore_play_cursor (self);
  else if (!self->in_play && (changes & NF_CHANGED_ORIGIN) != 0)
    nf_board_set_cursor (self, 0);
}

static void
run_changed_cb (NfBoard *self)
{
  self->cursor_chosen = FALSE;
  self->just_typed = NF_NO_CELL;
}

static void
nf_board_bind (NfView *view, NfWorkspace *workspace)
{
  nf_observe (workspace->document, "changed", document_changed_cb, view);
  nf_observe (workspace->playback, "run-changed", run_changed_cb, view);
  nf_observe (workspace, "notify::mode", mode_changed_cb, view);
  nf_observe (workspace, "scene-changed", scene_changed_cb, view);
  describe_cells (view);
}

static void
nf_board_dispose (GObject *object)
{
  NfBoard *self = NF_BOARD (object);

  g_clear_handle_id (&self->describe_id, g_source_remove);
  for (int cell = 0; cell < NF_CELLS; cell++)
    g_clear_pointer (&self->cells[cell], gtk_widget_unparent);
  G_OBJECT_CLASS (nf_board_parent_class)->dispose (object);
}

static void
nf_board_class_init (NfBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nf_board_dispose;
  NF_VIEW_CLASS (klass)->bind = nf_board_bind;
  widget_class->snapshot = nf_board_snapshot;
  widget_class->size_allocate = nf_board_size_allocate;
  widget_class->focus = nf_board_focus;
  widget_class->grab_focus = nf_board_grab_focus;
  widget_class->set_focus_child = nf_board_set_focus_child;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_css_name (widget_class, "sudoku-board");
  nf_signal_new (klass, "cursor-moved");
  nf_signal_new_with (klass, "clicked", G_TYPE_POINTER);
}

static void
nf_board_init (NfBoard *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_SIDE, MIN_SIDE);
  for (int cell = 0; cell < NF_CELLS; cell++)
    {
      self->cells[cell] = nf_board_cell_new (cell);
      gtk_widget_set_parent (self->cells[cell], GTK_WIDGET (self));
    }
  self->just_typed = self->play_cursor = NF_NO_CELL;
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_COUNT, NF_SIDE,
                                  GTK_ACCESSIBLE_RELATION_COL_COUNT, NF_SIDE, -1);
  nf_board_follow_pointer (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  nf_widget_follow_palette (GTK_WIDGET (self));
}
