#include "app/board/board-cell.h"

#include "app/widgets/widgets.h"
#include "render/player-marks.h"

#include <glib/gi18n.h>

struct _NfBoardCell
{
  GtkWidget parent_instance;
  int index;
  char *name;
};

G_DEFINE_FINAL_TYPE (NfBoardCell, nf_board_cell, GTK_TYPE_WIDGET)

GtkWidget *
nf_board_cell_new (int index)
{
  NfBoardCell *self =
      g_object_new (NF_TYPE_BOARD_CELL, "focusable", TRUE, "can-target", FALSE, NULL);

  self->index = index;
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_INDEX,
                                  nf_cell_row (index) + 1, GTK_ACCESSIBLE_RELATION_COL_INDEX,
                                  nf_cell_column (index) + 1, -1);
  return GTK_WIDGET (self);
}

static void
append_mark (GString *marks, int digit, int colour)
{
  g_string_append_printf (marks, marks->len > 0 ? " %d" : "%d", digit);
  if (colour != 0)
    g_string_append_printf (marks, " (%s)", nf_player_colour_name (colour));
}

static char *
describe_blank (const NfScene *scene, int cell)
{
  const int row = nf_cell_row (cell) + 1;
  const int column = nf_cell_column (cell) + 1;
  g_autoptr (GString) marks = g_string_new (NULL);

  if (scene->taken_back.digits[cell] != 0)
    return g_strdup_printf (_ ("Row %d, column %d: blank, %d taken back"), row, column,
                            scene->taken_back.digits[cell]);
  if (nf_cells_has (scene->dead_ends, cell))
    return g_strdup_printf (_ ("Row %d, column %d: blank, a dead end"), row, column);
  if (!scene->show_marks || scene->position.candidates.in[cell] == 0)
    return g_strdup_printf (nf_cells_has (scene->undecided, cell)
                                ? _ ("Row %d, column %d: blank, undecided")
                                : _ ("Row %d, column %d: blank"),
                            row, column);

  NF_FOR_EACH_DIGIT (digit, scene->position.candidates.in[cell])
    append_mark (marks, digit, scene->colours.notes[cell][digit - 1]);
  return g_strdup_printf (nf_cells_has (scene->noted, cell)
                              ? _ ("Row %d, column %d: blank, notes %s")
                              : _ ("Row %d, column %d: blank, candidates %s"),
                          row, column, marks->str);
}

static char *
describe_contents (const NfScene *scene, int cell)
{
  const int row = nf_cell_row (cell) + 1;
  const int column = nf_cell_column (cell) + 1;
  const int digit = scene->position.grid.digits[cell];

  if (digit == 0)
    return describe_blank (scene, cell);
  if (nf_cells_has (scene->entries, cell))
    return g_strdup_printf (nf_cells_has (scene->faulty, cell)
                                ? _ ("Row %d, column %d: entry %d, in conflict")
                                : _ ("Row %d, column %d: entry %d"),
                            row, column, digit);
  if (nf_cells_has (scene->faulty, cell))
    return g_strdup_printf (_ ("Row %d, column %d: clue %d, in conflict"), row, column, digit);
  if (nf_cells_has (scene->clues, cell))
    return g_strdup_printf (_ ("Row %d, column %d: clue %d"), row, column, digit);
  if (nf_cells_has (scene->guesses, cell))
    return g_strdup_printf (_ ("Row %d, column %d: guess %d"), row, column, digit);
  return g_strdup_printf (_ ("Row %d, column %d: %d"), row, column, digit);
}

/* Takes @name. */
static char *
add_remark (char *name, const char *remark)
{
  g_autofree char *start = name;

  /* Translators: what a screen reader says of a cell, and then "mistake" or a colour. */
  return g_strdup_printf (C_ ("cell", "%s, %s"), start, remark);
}

static char *
describe (const NfScene *scene, int cell)
{
  if (scene->paused)
    return g_strdup (_ ("Paused"));

  char *name = describe_contents (scene, cell);

  if (nf_cells_has (scene->mistakes, cell))
    name = add_remark (name, _ ("mistake"));
  if (nf_cells_has (scene->doubtful, cell))
    name = add_remark (name, _ ("doubtful"));
  if (scene->colours.cells[cell] != 0)
    name = add_remark (name, nf_player_colour_name (scene->colours.cells[cell]));
  if (nf_cells_has (scene->pairs, cell))
    name = add_remark (name, _ ("two candidates"));
  if (nf_cells_has (scene->selected, cell))
    name = add_remark (name, _ ("selected"));
  return name;
}

void
nf_board_cell_describe (NfBoardCell *self, const NfScene *scene)
{
  g_autofree char *name = describe (scene, self->index);

  if (g_strcmp0 (name, self->name) == 0)
    return;
  nf_accessible_set_name (self, name);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      nf_cells_has (nf_cells_or (scene->faulty, scene->mistakes), self->index)
          ? GTK_ACCESSIBLE_INVALID_TRUE
          : GTK_ACCESSIBLE_INVALID_FALSE,
      -1);
  g_free (self->name);
  self->name = g_steal_pointer (&name);
}

static void
nf_board_cell_finalize (GObject *object)
{
  g_free (NF_BOARD_CELL (object)->name);
  G_OBJECT_CLASS (nf_board_cell_parent_class)->finalize (object);
}

static void
nf_board_cell_class_init (NfBoardCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_board_cell_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sudoku-cell");
}

static void
nf_board_cell_init (NfBoardCell *self)
{
}
