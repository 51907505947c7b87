#include "app/play/writing.h"

#include "app/model/aids/reviewer.h"
#include "app/model/workspace/help.h"
#include "render/player-marks.h"

#include <glib/gi18n.h>

/* A stray key spoils neither a finished game nor a hidden one. */
static void
make_move (NfBoard *board, NfMove move)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const gboolean was_paused = workspace->pen->paused;

  gtk_widget_grab_focus (GTK_WIDGET (board));
  g_object_set (workspace->pen, "paused", FALSE, NULL);
  if (NF_IS_REVIEWER (workspace->aid))
    {
      nf_messages_show_toast (workspace->messages, _ ("To play, try again or close the review"));
      return;
    }
  if (was_paused || nf_document_is_finished (workspace->document))
    return;
  nf_board_set_cursor_chosen (board, TRUE);
  move.clears_notes = g_settings_get_boolean (workspace->settings, "clear-notes");
  if (move.kind == NF_MOVE_ENTER)
    g_object_set (workspace->pen, "lit-digit", move.digit, NULL);
  nf_workspace_move_selection (workspace, &move);
}

void
nf_write_digit (NfBoard *board, int digit)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  make_move (board,
             nf_pen_make_move (workspace->pen, nf_workspace_get_selection (workspace), digit));
}

void
nf_write_erase (NfBoard *board)
{
  const gboolean colouring = nf_view_get_workspace (board)->pen->colour != 0;

  make_move (board, (NfMove){ .kind = colouring ? NF_MOVE_COLOUR_CELL : NF_MOVE_ENTER });
}

void
nf_write_note (NfBoard *board, int digit)
{
  make_move (board, (NfMove){ .kind = NF_MOVE_TOGGLE_NOTE, .digit = digit });
}

void
nf_pick_digit (NfBoard *board, int digit)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const gboolean was_held = workspace->pen->held_digit == digit;
  g_autofree char *text = g_strdup_printf (_ ("Tap the cells for %d"), digit);

  g_object_set (workspace->pen, "held-digit", was_held ? 0 : digit, "lit-digit", 0, NULL);
  if (was_held)
    nf_messages_dismiss_toast (workspace->messages);
  else
    nf_messages_show_toast (workspace->messages, text);
}

void
nf_write_or_pick (NfBoard *board, int digit)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfCellSet clues =
      nf_grid_filled_cells (&nf_document_get_puzzle (workspace->document)->clues);

  if (workspace->pen->held_digit != 0 || workspace->pen->digit_first
      || !nf_board_is_cursor_chosen (board)
      || nf_cells_within (nf_workspace_get_selection (workspace), clues))
    nf_pick_digit (board, digit);
  else
    nf_write_digit (board, digit);
}

/* A second tap takes the entry back. */
static void
write_held_digit (NfBoard *board, int digit)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);
  const NfGrid *entries = &nf_document_get_game (workspace->document)->entries;
  NfMove move = nf_pen_make_move (workspace->pen, nf_workspace_get_selection (workspace), digit);

  if (move.kind == NF_MOVE_ENTER && entries->digits[nf_board_get_cursor (board)] == digit)
    move.digit = 0;
  make_move (board, move);
}

/* The digit stays lit over blank cells, so that it can be followed through the notes. */
static void
cursor_moved_cb (NfBoard *board)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);
  const int digit =
      nf_game_grid (nf_document_get_game (workspace->document)).digits[nf_board_get_cursor (board)];

  if (workspace->mode == NF_MODE_PLAY && digit != 0)
    g_object_set (workspace->pen, "lit-digit", digit, NULL);
}

static void
clicked_cb (NfBoard *board, const NfBoardClick *click)
{
  NfWorkspace *workspace = nf_view_get_workspace (board);

  if (workspace->mode != NF_MODE_PLAY)
    return;
  if (workspace->pen->held_digit != 0 && !click->secondary)
    write_held_digit (board, workspace->pen->held_digit);
  else if (workspace->pen->colour != 0)
    nf_write_digit (board, click->secondary || workspace->pen->notes ? click->mark : 0);
  else if (click->secondary)
    nf_write_note (board, click->mark);
}

/* The focus stays on the board, so a screen reader would hear of none of these. */
static void
announce_pen (NfBoard *board)
{
  NfPen *pen = nf_view_get_workspace (board)->pen;

  if (pen->colour != 0)
    nf_board_announce (board, nf_player_colour_name (pen->colour));
  else
    nf_board_announce (board, pen->notes ? _ ("Writing notes") : _ ("Writing digits"));
}

static void
announce_finish (NfBoard *board, NfChanges changes)
{
  const NfWorkspace *workspace = nf_view_get_workspace (board);

  if (changes != 0 && nf_document_is_playing (workspace->document)
      && nf_document_is_finished (workspace->document))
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
