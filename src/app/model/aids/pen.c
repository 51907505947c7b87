#include "app/model/aids/pen.h"

#include "app/model/base/signals.h"

enum
{
  PROP_NOTES = 1,
  PROP_COLOUR,
  PROP_HELD_DIGIT,
  PROP_DIGIT_FIRST,
  PROP_LIGHT_PAIRS,
  PROP_PAUSED,
  PROP_LIT_DIGIT,
  N_PROPERTIES
};
static GParamSpec *properties[N_PROPERTIES];

static guint selection_changed_signal;

struct _NfPen
{
  GObject parent_instance;
  int values[N_PROPERTIES];
  NfCellSet selection;
};

G_DEFINE_FINAL_TYPE (NfPen, nf_pen, G_TYPE_OBJECT)

NfPen *
nf_pen_new (void)
{
  return g_object_new (NF_TYPE_PEN, NULL);
}

static void
set_value (NfPen *self, guint id, int value)
{
  if (self->values[id] == value)
    return;
  self->values[id] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
nf_pen_reset (NfPen *self)
{
  for (guint id = 1; id < N_PROPERTIES; id++)
    set_value (self, id, 0);
  nf_pen_select (self, NF_NO_CELLS);
}

gboolean
nf_pen_takes_notes (NfPen *self)
{
  return self->values[PROP_NOTES];
}

int
nf_pen_get_colour (NfPen *self)
{
  return self->values[PROP_COLOUR];
}

int
nf_pen_get_lit_digit (NfPen *self)
{
  return self->values[PROP_LIT_DIGIT];
}

int
nf_pen_get_held_digit (NfPen *self)
{
  return self->values[PROP_HELD_DIGIT];
}

gboolean
nf_pen_is_digit_first (NfPen *self)
{
  return self->values[PROP_DIGIT_FIRST];
}

gboolean
nf_pen_lights_pairs (NfPen *self)
{
  return self->values[PROP_LIGHT_PAIRS];
}

gboolean
nf_pen_is_paused (NfPen *self)
{
  return self->values[PROP_PAUSED];
}

NfCellSet
nf_pen_get_selection (NfPen *self)
{
  return self->selection;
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
  NfMove move = { .kind = NF_MOVE_ENTER, .digit = digit, .colour = nf_pen_get_colour (self) };

  if (move.colour != 0)
    move.kind = digit != 0 ? NF_MOVE_COLOUR_NOTE : NF_MOVE_COLOUR_CELL;
  else if (digit != 0 && (nf_pen_takes_notes (self) || nf_cells_count (cells) > 1))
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
nf_pen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, NF_PEN (object)->values[id]);
  else
    g_value_set_int (value, NF_PEN (object)->values[id]);
}

static void
nf_pen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_value (NF_PEN (object), id,
             G_VALUE_HOLDS_BOOLEAN (value) ? g_value_get_boolean (value) : g_value_get_int (value));
}

static void
nf_pen_class_init (NfPenClass *klass)
{
  const GParamFlags flags =
      G_PARAM_READWRITE | G_PARAM_LAX_VALIDATION | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_pen_get_property;
  object_class->set_property = nf_pen_set_property;

  properties[PROP_NOTES] = g_param_spec_boolean ("notes", NULL, NULL, FALSE, flags);
  properties[PROP_COLOUR] = g_param_spec_int ("colour", NULL, NULL, 0, NF_PLAYER_COLOURS, 0, flags);
  properties[PROP_HELD_DIGIT] = g_param_spec_int ("held-digit", NULL, NULL, 0, NF_SIDE, 0, flags);
  properties[PROP_DIGIT_FIRST] = g_param_spec_boolean ("digit-first", NULL, NULL, FALSE, flags);
  properties[PROP_LIGHT_PAIRS] = g_param_spec_boolean ("light-pairs", NULL, NULL, FALSE, flags);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_LIT_DIGIT] = g_param_spec_int ("lit-digit", NULL, NULL, 0, NF_SIDE, 0, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
  selection_changed_signal = nf_signal_new (klass, "selection-changed");
}

static void
nf_pen_init (NfPen *self)
{
}
