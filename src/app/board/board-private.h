/* The board's state, for board.c and the files beside it. */
#pragma once

#include "app/board/board.h"
#include "render/geometry.h"

struct _NfBoard
{
  NfView parent_instance;
  GtkWidget *cells[NF_CELLS];
  NfGeometry geometry;
  gboolean cursor_chosen; /* the user has moved it in this mode; beside a run it shows only then */
  NfPoint dragged_to;
  gboolean dragging; /* the cells that the pointer passes are selected */
  gboolean clicks;   /* letting go of the button will be a click */
  int just_typed;    /* the cell of the last key, until the cursor moves otherwise */
  gboolean in_play;
  int clues_cursor;
  int play_cursor; /* where Play left it, or NF_NO_CELL */
  int announcer;   /* the cell that last told a screen reader something */
  guint describe_id;
};

/* board-selecting.c */
void nf_board_follow_pointer (NfBoard *self);
