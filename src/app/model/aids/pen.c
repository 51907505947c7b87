#include "app/model/aids/pen.h"

struct _NfPen
{
  GObject parent_instance;
  gboolean notes;
  int colour;
  int lit_digit;
};

G_DEFINE_FINAL_TYPE (NfPen, nf_pen, G_TYPE_OBJECT)

enum
{
  PROP_NOTES = 1,
  PROP_COLOUR,
  PROP_LIT_DIGIT,
  N_PROPERTIES
};

NfPen *
nf_pen_new (void)
{
  return g_object_new (NF_TYPE_PEN, NULL);
}

void
nf_pen_reset (NfPen *self)
{
  if (self->notes || self->colour != 0)
    g_object_set (self, "notes", FALSE, "colour", 0, NULL);
  g_object_set (self, "lit-digit", 0, NULL);
}

gboolean
nf_pen_takes_notes (NfPen *self)
{
  return self->notes;
}

int
nf_pen_get_colour (NfPen *self)
{
  return self->colour;
}

int
nf_pen_get_lit_digit (NfPen *self)
{
  return self->lit_digit;
}

NfMove
nf_pen_make_move (NfPen *self, const NfGameState *state, int cell, int digit)
{
  NfMove move = { .kind = NF_MOVE_ENTER, .cell = cell, .digit = digit };

  if (self->colour != 0)
    {
      const int old =
          digit != 0 ? state->colours.notes[cell][digit - 1] : state->colours.cells[cell];

      move.kind = digit != 0 ? NF_MOVE_COLOUR_NOTE : NF_MOVE_COLOUR_CELL;
      move.colour = old == self->colour ? 0 : self->colour;
    }
  else if (self->notes && digit != 0)
    move.kind = NF_MOVE_TOGGLE_NOTE;
  return move;
}

static void
nf_pen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const NfPen *self = NF_PEN (object);

  if (id == PROP_NOTES)
    g_value_set_boolean (value, self->notes);
  else
    g_value_set_int (value, id == PROP_COLOUR ? self->colour : self->lit_digit);
}

static void
nf_pen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NfPen *self = NF_PEN (object);

  if (id == PROP_NOTES)
    self->notes = g_value_get_boolean (value);
  else if (id == PROP_COLOUR)
    self->colour = g_value_get_int (value);
  else
    self->lit_digit = g_value_get_int (value);
}

static void
nf_pen_class_init (NfPenClass *klass)
{
  static GParamSpec *properties[N_PROPERTIES];
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_LAX_VALIDATION | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nf_pen_get_property;
  object_class->set_property = nf_pen_set_property;

  properties[PROP_NOTES] = g_param_spec_boolean ("notes", NULL, NULL, FALSE, flags);
  properties[PROP_COLOUR] = g_param_spec_int ("colour", NULL, NULL, 0, NF_PLAYER_COLOURS, 0, flags);
  properties[PROP_LIT_DIGIT] = g_param_spec_int ("lit-digit", NULL, NULL, 0, NF_SIDE, 0, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
nf_pen_init (NfPen *self)
{
}
