#include "app/play/writing.h"

#include "app/model/workspace/help.h"
#include "render/player-marks.h"

#include <glib/gi18n.h>

static void
light (NfWorkspace *workspace, int digit)
{
  if (digit != nf_pen_get_lit_digit (workspace->pen))
    g_object_set (workspace->pen, "lit-digit", digit, NULL);
}

/* A stray key does not spoil a finished game. */
static void
make_move (NfBoard *board, NfMove move)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  gtk_widget_grab_focus (GTK_WIDGET (board));
  if (nf_game_is_finished (nf_document_get_game (workspace->document)))
    return;
  move.cell = nf_board_get_cursor (board);
  move.clears_notes = g_settings_get_boolean (workspace->settings, "clear-notes");
  if (move.kind == NF_MOVE_ENTER)
    light (workspace, move.digit);
  nf_workspace_move (workspace, &move);
}

void
nf_write_digit (NfBoard *board, int digit)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  make_move (board, nf_pen_make_move (workspace->pen, nf_document_get_state (workspace->document),
                                      nf_board_get_cursor (board), digit));
}

void
nf_write_erase (NfBoard *board)
{
  const gboolean colouring = nf_pen_get_colour (nf_view_get_workspace (board)->pen) != 0;

  make_move (board, (NfMove){ .kind = colouring ? NF_MOVE_COLOUR_CELL : NF_MOVE_ENTER });
}

void
nf_write_note (NfBoard *board, int digit)
{
  make_move (board, (NfMove){ .kind = NF_MOVE_TOGGLE_NOTE, .digit = digit });
}

/* The digit stays lit over blank cells, so that it can be followed through the notes. */
static void
cursor_moved_cb (NfBoard *board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const int digit =
      nf_game_grid (nf_document_get_game (workspace->document)).digits[nf_board_get_cursor (board)];

  if (nf_workspace_get_mode (workspace) == NF_MODE_PLAY && digit != 0)
    light (workspace, digit);
}

static void
clicked_cb (NfBoard *board, const NfBoardClick *click)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  if (nf_workspace_get_mode (workspace) != NF_MODE_PLAY)
    return;
  if (nf_pen_get_colour (workspace->pen) != 0)
    nf_write_digit (board,
                    click->secondary || nf_pen_takes_notes (workspace->pen) ? click->mark : 0);
  else if (click->secondary)
    nf_write_note (board, click->mark);
}

/* The focus stays on the board, so a screen reader would hear of none of these. */
static void
announce_pen (NfBoard *board)
{
  NfPen *pen = nf_view_get_workspace (board)->pen;

  if (nf_pen_get_colour (pen) != 0)
    nf_board_announce (board, nf_player_colour_name (nf_pen_get_colour (pen)));
  else
    nf_board_announce (board,
                       nf_pen_takes_notes (pen) ? _ ("Writing notes") : _ ("Writing digits"));
}

static void
announce_finish (NfBoard *board, NfChanges changes)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  if (changes != 0 && nf_document_is_playing (workspace->document)
      && nf_game_is_finished (nf_document_get_game (workspace->document)))
    nf_board_announce (board, _ ("The puzzle is solved."));
}

void
nf_writing_follow_board (NfBoard *board)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  nf_observe (workspace->pen, "notify::colour", announce_pen, board);
  nf_observe (workspace->pen, "notify::notes", announce_pen, board);
  nf_observe (workspace->document, "changed", announce_finish, board);
  g_signal_connect (board, "cursor-moved", G_CALLBACK (cursor_moved_cb), NULL);
  g_signal_connect (board, "clicked", G_CALLBACK (clicked_cb), NULL);
}
