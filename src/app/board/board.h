/* The grid: it shows a workspace's scene and moves its cursor. It is one stop for the Tab key.
 *
 * Signals:
 *   cursor-moved  the user has put the cursor on a cell
 *   clicked       (NfBoardClick) the pointer has let go of a cell, or of those it was dragged over
 */
#pragma once

#include "app/widgets/view.h"

G_DECLARE_FINAL_TYPE (NfBoard, nf_board, NF, BOARD, NfView)

typedef struct
{
  int mark; /* the digit whose pencil mark would lie there */
  gboolean secondary;
} NfBoardClick;

int nf_board_get_cursor (NfBoard *self);
void nf_board_set_cursor (NfBoard *self, int cell);
/* Takes the focus, with the cursor on @cell unless that is NF_NO_CELL. */
void nf_board_point_at (NfBoard *self, int cell);
/* Whether the user has put the cursor where it is, rather than found it there. */
gboolean nf_board_is_cursor_chosen (NfBoard *self);
void nf_board_set_cursor_chosen (NfBoard *self, gboolean chosen);

typedef enum
{
  NF_SELECTION_DROP,
  NF_SELECTION_KEEP,
  NF_SELECTION_EXTEND,
} NfSelectionChange;

/* Stops at the edges. Only Play has a selection, which the pen holds. */
void nf_board_move_cursor (NfBoard *self, int rows, int columns, NfSelectionChange change);
/* Adds the cursor's cell to the selection, or takes it out. */
void nf_board_toggle_selected (NfBoard *self);

/* Enters a clue, or 0 for a blank, and moves on. A key too many, straight after the last cell
 * was typed, changes nothing and gives FALSE. */
gboolean nf_board_enter (NfBoard *self, int digit);
/* Moves on to the next row, unless the last key has just done so by filling this one. */
void nf_board_end_row (NfBoard *self);
void nf_board_clear (NfBoard *self);
/* Clears and goes back, so that it takes back the digit just typed. */
void nf_board_backspace (NfBoard *self);

/* Tells a screen reader of something that happened while the focus stays on the board. */
void nf_board_announce (NfBoard *self, const char *text);
