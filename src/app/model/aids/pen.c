#include "app/model/aids/pen.h"

#include "app/model/base/properties.h"
#include "app/model/base/signals.h"

G_DEFINE_FINAL_TYPE (NfPen, nf_pen, G_TYPE_OBJECT)

static guint selection_changed_signal;

void
nf_pen_reset (NfPen *self)
{
  g_object_set (self, "notes", FALSE, "colour", 0, "held-digit", 0, "digit-first", FALSE,
                "light-pairs", FALSE, "paused", FALSE, "lit-digit", 0, NULL);
  nf_pen_select (self, NF_NO_CELLS);
}

void
nf_pen_select (NfPen *self, NfCellSet cells)
{
  if (nf_cells_equal (cells, self->selection))
    return;
  self->selection = cells;
  g_signal_emit (self, selection_changed_signal, 0);
}

NfMove
nf_pen_make_move (NfPen *self, NfCellSet cells, int digit)
{
  NfMove move = { .kind = NF_MOVE_ENTER, .digit = digit, .colour = self->colour };

  if (move.colour != 0)
    move.kind = digit != 0 ? NF_MOVE_COLOUR_NOTE : NF_MOVE_COLOUR_CELL;
  else if (digit != 0 && (self->notes || nf_cells_count (cells) > 1))
    move.kind = NF_MOVE_TOGGLE_NOTE;
  return move;
}

/* Whether @cell could take the note or the colour of @move, and has not got it. */
static gboolean
lacks (const NfGameState *state, int cell, const NfMove *move)
{
  if (move->kind == NF_MOVE_COLOUR_CELL)
    return state->colours.cells[cell] != move->colour;
  if (move->kind == NF_MOVE_ENTER)
    return TRUE;

  const gboolean noted = (state->game.notes.in[cell] & nf_digit_bit (move->digit)) != 0;

  if (move->kind == NF_MOVE_COLOUR_NOTE)
    return noted && state->colours.notes[cell][move->digit - 1] != move->colour;
  return !noted;
}

int
nf_move_spread (NfMove move, NfCellSet cells, const NfGameState *state, NfMove moves[NF_CELLS])
{
  const NfGrid grid = nf_game_grid (&state->game);
  NfCellSet lacking = NF_NO_CELLS;
  int count = 0;

  if (move.kind == NF_MOVE_TOGGLE_NOTE && nf_cells_count (cells) > 1)
    cells = nf_cells_without (cells, nf_grid_filled_cells (&grid));
  NF_FOR_EACH_CELL (cell, cells)
    if (lacks (state, cell, &move))
      nf_cells_add (&lacking, cell);
  if (nf_cells_is_empty (lacking))
    move.colour = 0;
  else
    cells = lacking;
  NF_FOR_EACH_CELL (cell, cells)
    {
      move.cell = cell;
      moves[count++] = move;
    }
  return count;
}

static void
nf_pen_class_init (NfPenClass *klass)
{
  nf_class_add_flag (klass, "notes", offsetof (NfPen, notes));
  nf_class_add_number (klass, "colour", NF_PLAYER_COLOURS, offsetof (NfPen, colour));
  nf_class_add_number (klass, "lit-digit", NF_SIDE, offsetof (NfPen, lit_digit));
  nf_class_add_number (klass, "held-digit", NF_SIDE, offsetof (NfPen, held_digit));
  nf_class_add_flag (klass, "digit-first", offsetof (NfPen, digit_first));
  nf_class_add_flag (klass, "light-pairs", offsetof (NfPen, light_pairs));
  nf_class_add_flag (klass, "paused", offsetof (NfPen, paused));
  selection_changed_signal = nf_signal_new (klass, "selection-changed");
}

static void
nf_pen_init (NfPen *self)
{
}
