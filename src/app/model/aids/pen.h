/* What the player has in hand, and so what a digit or a click does.
 *
 * Properties, all writable:
 *   notes        a digit is a note, not an entry
 *   colour       one of the player's colours, which is given instead; or 0
 *   lit-digit    the digit that stands out on the board, or 0
 *   held-digit   the digit that a click on a cell writes, or 0
 *   digit-first  the pad only ever picks that digit
 *   light-pairs  the cells with two candidates stand out
 *   paused       the board is hidden, and the clock stands
 *
 * Signals:
 *   selection-changed */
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
int nf_pen_get_held_digit (NfPen *self);
gboolean nf_pen_is_digit_first (NfPen *self);
gboolean nf_pen_lights_pairs (NfPen *self);
gboolean nf_pen_is_paused (NfPen *self);

/* The cells that a move goes to in place of the cursor's; mostly none. */
NfCellSet nf_pen_get_selection (NfPen *self);
void nf_pen_select (NfPen *self, NfCellSet cells);

/* The move for @digit in @cells, without its cell. 0 erases, or with a colour stands for the cell
 * itself. One digit in several cells is a note. */
NfMove nf_pen_make_move (NfPen *self, NfCellSet cells, int digit);

/* Fills @moves with @move for each of @cells that needs it, and returns how many those are. A note
 * or a colour goes to the cells that lack it, and is taken away if none does. */
int nf_move_spread (NfMove move, NfCellSet cells, const NfGameState *state, NfMove moves[NF_CELLS]);
