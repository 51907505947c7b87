/* What the player has in hand, and so what a digit or a click does.
 *
 * Signals:
 *   selection-changed */
#pragma once

#include "core/move.h"

#include <glib-object.h>

#define NF_TYPE_PEN (nf_pen_get_type ())
G_DECLARE_FINAL_TYPE (NfPen, nf_pen, NF, PEN, GObject)

/* Each field but the last is set and followed as the property of its name. */
struct _NfPen
{
  GObject parent_instance;
  gboolean notes;       /* a digit is a note, not an entry */
  int colour;           /* one of the player's colours, which is given instead; or 0 */
  int lit_digit;        /* the digit that stands out on the board, or 0 */
  int held_digit;       /* the digit that a click on a cell writes, or 0 */
  gboolean digit_first; /* the pad only ever picks that digit */
  gboolean light_pairs; /* the cells with two candidates stand out */
  gboolean paused;      /* the board is hidden, and the clock stands */
  NfCellSet selection;  /* the cells that a move goes to in place of the cursor's; mostly none */
};

void nf_pen_reset (NfPen *self);
void nf_pen_select (NfPen *self, NfCellSet cells);

/* The move for @digit in @cells, without its cell. 0 erases, or with a colour stands for the cell
 * itself. One digit in several cells is a note. */
NfMove nf_pen_make_move (NfPen *self, NfCellSet cells, int digit);

/* Fills @moves with @move for each of @cells that needs it, and returns how many those are. A note
 * or a colour goes to the cells that lack it, and is taken away if none does. */
int nf_move_spread (NfMove move, NfCellSet cells, const NfGameState *state, NfMove moves[NF_CELLS]);
