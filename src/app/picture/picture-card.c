/* In Clues: the straightened picture with the cursor's cell marked, and what to check in it. */
#include "app/picture/texture.h"
#include "app/widgets/view.h"
#include "app/widgets/widgets.h"
#include "render/geometry.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (NfPictureCard, nf_picture_card, NF, PICTURE_CARD, NfView)

struct _NfPictureCard
{
  NfView parent_instance;
  GtkPicture *picture;
  GtkDrawingArea *marks;
  GtkLabel *remarks;
  GtkButton *switch_button;
  GtkWidget *check;
};

NF_DEFINE_VIEW (NfPictureCard, nf_picture_card, "picture-card.ui")

static NfCellSet
get_entries (NfDocument *document)
{
  return nf_grid_filled_cells (&nf_document_get_game (document)->entries);
}

/* Where the picture lies in the widgets that show it and its marks. */
static NfRect
get_square (NfPictureCard *self)
{
  const double width = gtk_widget_get_width (GTK_WIDGET (self->marks));
  const double height = gtk_widget_get_height (GTK_WIDGET (self->marks));
  const double side = MIN (width, height);

  return (NfRect){ (width - side) / 2, (height - side) / 2, side, side };
}

/* On a pale line, so that it shows on any picture. */
static void
outline_cell (cairo_t *cr, NfRect square, int cell, NfColour colour, gboolean dashed)
{
  const double side = square.width / NF_SIDE;

  cairo_rectangle (cr, square.x + nf_cell_column (cell) * side + 2,
                   square.y + nf_cell_row (cell) * side + 2, side - 4, side - 4);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.85);
  cairo_set_line_width (cr, dashed ? 3 : 4.5);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 5, 3 }, dashed ? 2 : 0, 0);
  nf_paint_stroke (cr, colour, dashed ? 2 : 3);
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const NfPalette palette = nf_palette_for (FALSE, FALSE);

  NF_FOR_EACH_CELL (cell, nf_document_get_doubts (nf_view_get_document (self)))
    outline_cell (cr, get_square (self), cell, palette.guessed, TRUE);
  outline_cell (cr, get_square (self), nf_view_get_workspace (self)->cursor, palette.cursor, FALSE);
}

static void
pressed_cb (NfPictureCard *self, int presses, double x, double y)
{
  const NfRect square = get_square (self);
  const int row = CLAMP ((int) ((y - square.y) * NF_SIDE / square.height), 0, NF_SIDE - 1);
  const int column = CLAMP ((int) ((x - square.x) * NF_SIDE / square.width), 0, NF_SIDE - 1);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.point-at", "i", nf_cell_at (row, column));
}

static GString *
new_line (GString *text)
{
  return g_string_append_c (text, '\n');
}

static char *
describe (NfDocument *document, const NfPictureReading *reading)
{
  const NfCellSet doubts = nf_document_get_doubts (document);
  const int n_doubts = nf_cells_count (doubts);
  const int n_changed = nf_cells_count (nf_cells_and (doubts, reading->changed));
  const int n_unread = nf_cells_count (reading->unread_marks);
  const NfGrid read = nf_game_grid (&reading->game);
  const int n_entries =
      nf_cells_count (nf_cells_and (get_entries (document), nf_grid_filled_cells (&read)));
  const gboolean has_notes = nf_game_has_notes (&reading->game);
  GString *text = g_string_new (n_doubts == 0 ? _ ("No cell is in doubt.") : NULL);

  if (n_doubts > 0)
    g_string_printf (text,
                     ngettext ("%d cell is doubtful: compare it with the picture.",
                               "%d cells are doubtful: compare them with the picture.", n_doubts),
                     n_doubts);
  if (n_changed > 0)
    g_string_append_printf (new_line (text),
                            ngettext ("In %d of them, the rules chose the digit.",
                                      "In %d of them, the rules chose the digit.", n_changed),
                            n_changed);
  if (n_entries > 0)
    g_string_append_printf (new_line (text),
                            ngettext ("%d digit is taken to be your own.",
                                      "%d digits are taken to be your own.", n_entries),
                            n_entries);
  if (has_notes)
    g_string_append (new_line (text), _ ("The pencil marks are your notes in Play."));
  if (has_notes && n_unread > 0)
    g_string_append_printf (new_line (text),
                            ngettext ("Those of %d cell are unclear, and left out.",
                                      "Those of %d cells are unclear, and left out.", n_unread),
                            n_unread);
  else if (n_unread > 0)
    g_string_append (new_line (text), _ ("The picture’s pencil marks are left out."));
  if (reading->may_be_variant)
    g_string_append (new_line (text),
                     _ ("This grid has diagonals or regions drawn in it, so it may be a variant. "
                        "Only classic Sudoku can be solved."));
  return g_string_free (text, FALSE);
}

static void
follow_cursor (NfPictureCard *self)
{
  NfDocument *document = nf_view_get_document (self);
  const int cell = nf_view_get_workspace (self)->cursor;
  const char *label =
      nf_cells_has (get_entries (document), cell) ? _ ("Make It a Clue") : _ ("Make It My Own");

  gtk_button_set_label (self->switch_button, label);
  nf_accessible_set_name (self->switch_button, label);
  gtk_widget_queue_draw (GTK_WIDGET (self->marks));
}

static void
update (NfPictureCard *self)
{
  NfDocument *document = nf_view_get_document (self);
  const NfPictureReading *reading = nf_document_get_origin (document)->reading;
  g_autoptr (GdkTexture) texture =
      reading != NULL ? nf_picture_to_texture (reading->straight) : NULL;
  g_autofree char *remarks = reading != NULL ? describe (document, reading) : NULL;

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  nf_label_show_text (self->remarks, remarks);
  gtk_widget_set_visible (self->check, !nf_cells_is_empty (get_entries (document)));
  follow_cursor (self);
}

static void
document_changed_cb (NfPictureCard *self, NfChanges changes)
{
  if (changes != 0)
    update (self);
}

static void
nf_picture_card_bind (NfPictureCard *self, NfWorkspace *workspace)
{
  gtk_drawing_area_set_draw_func (self->marks, draw_marks, self, NULL);
  nf_observe (workspace->document, "changed", document_changed_cb, self);
  nf_observe (workspace, "notify::cursor", follow_cursor, self);
  update (self);
}

static void
nf_picture_card_set_up_class (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, NfPictureCard, picture);
  gtk_widget_class_bind_template_child (klass, NfPictureCard, marks);
  gtk_widget_class_bind_template_child (klass, NfPictureCard, remarks);
  gtk_widget_class_bind_template_child (klass, NfPictureCard, switch_button);
  gtk_widget_class_bind_template_child (klass, NfPictureCard, check);
  gtk_widget_class_bind_template_callback (klass, pressed_cb);
}
