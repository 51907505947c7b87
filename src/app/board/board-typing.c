/* Typing clues at the cursor. */
#include "app/board/board-private.h"

gboolean
nf_board_enter (NfBoard *self, int digit)
{
  const int cell = nf_board_get_cursor (self);

  if (self->just_typed == NF_CELLS - 1)
    return FALSE;

  nf_document_type (nf_view_get_document (self), cell, digit);
  nf_board_set_cursor (self, MIN (cell + 1, NF_CELLS - 1));
  self->just_typed = cell;
  if (cell == NF_CELLS - 1)
    nf_assessment_end_typing (nf_view_get_workspace (self)->assessment);
  return TRUE;
}

void
nf_board_end_row (NfBoard *self)
{
  const int row =
      nf_cell_row (self->just_typed != NF_NO_CELL ? self->just_typed : nf_board_get_cursor (self));

  if (row < NF_SIDE - 1)
    nf_board_set_cursor (self, nf_cell_at (row + 1, 0));
  else
    nf_assessment_end_typing (nf_view_get_workspace (self)->assessment);
}

void
nf_board_clear (NfBoard *self)
{
  nf_document_type (nf_view_get_document (self), nf_board_get_cursor (self), 0);
  self->just_typed = NF_NO_CELL;
}

void
nf_board_backspace (NfBoard *self)
{
  NfDocument *document = nf_view_get_document (self);
  const NfGrid in_sight = nf_document_get_origin (document)->reading != NULL
                              ? nf_game_grid (nf_document_get_game (document))
                              : nf_document_get_puzzle (document)->clues;
  const int previous =
      self->just_typed != NF_NO_CELL ? self->just_typed : MAX (nf_board_get_cursor (self) - 1, 0);

  if (self->just_typed == NF_NO_CELL && in_sight.digits[nf_board_get_cursor (self)] != 0)
    {
      nf_board_clear (self);
      nf_board_set_cursor (self, previous);
    }
  else
    {
      nf_board_set_cursor (self, previous);
      nf_board_clear (self);
    }
}
