/* What the player has in hand, and so what a digit or a click does.
 *
 * Properties, all writable:
 *   notes      a digit is a note, not an entry
 *   colour     one of the player's colours, which is given instead; or 0
 *   lit-digit  the digit that stands out on the board, or 0 */
#pragma once

#include "core/move.h"

#include <glib-object.h>

#define NF_TYPE_PEN (nf_pen_get_type ())
G_DECLARE_FINAL_TYPE (NfPen, nf_pen, NF, PEN, GObject)

NfPen *nf_pen_new (void);
void nf_pen_reset (NfPen *self);

gboolean nf_pen_takes_notes (NfPen *self);
int nf_pen_get_colour (NfPen *self);
int nf_pen_get_lit_digit (NfPen *self);

/* The move for @digit in @cell. 0 erases, or with a colour stands for the cell itself. A colour
 * that is there already is taken away. */
NfMove nf_pen_make_move (NfPen *self, const NfGameState *state, int cell, int digit);
