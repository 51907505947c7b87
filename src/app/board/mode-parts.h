/* What a mode brings to the window. */
#pragma once

#include "app/board/board.h"
#include "app/widgets/lazy-view.h"

typedef enum
{
  NF_KEY_ANYWHERE,
  /* Only while the board has the focus, so that a button keeps Space, and a list its arrows. */
  NF_KEY_ON_BOARD,
  NF_KEY_IN_FULL_SCREEN,
} NfKeyScope;

typedef struct
{
  const char *trigger; /* as for gtk_shortcut_trigger_parse_string() */
  NfKeyScope scope;
  const char *action; /* detailed, and without "win." */
} NfKey;

/* One window's views of a mode. They are made when they are first needed. */
typedef struct
{
  NfBoard *board;
  NfLazyView *controls;
  NfLazyView *panel;
} NfModeViews;

/* Any member may be left out, but for the panel. The types are NfViews. */
typedef struct
{
  /* Under the board, and as wide as its grid. Anything higher than a line of text and a row of
   * buttons makes the board smaller. */
  GType (*controls_type) (void);
  /* Beside the board, or in the sheet. While this view hides itself, the panel is closed. */
  GType (*panel_type) (void);
  /* One line above the board, while the panel is out of sight. */
  GType (*summary_type) (void);

  /* The controls can stand in for the panel: they get all spare room while it is out of sight, and
   * the sheet rests with only its handle showing. Above that they show the toasts too. */
  gboolean controls_stand_in;
  /* The panel comes and goes, so its room is kept free and the board never moves: as near the
   * middle as that allows, and at its full size above a raised sheet. */
  gboolean panel_in_margin;
  /* The panel takes the window, beside a small board, and cannot be hidden. */
  gboolean panel_takes_window;

  /* Ends with an empty row. They apply in this mode, before the keys that all modes share. */
  const NfKey *keys;
  /* Takes the digit, of any script, that is pressed with Ctrl or Shift. */
  const char *control_digit_action;
  /* Called once for a window. @views lives as long as that. */
  void (*add_actions) (GActionMap *map, NfModeViews *views);
  /* Backs out of the innermost thing, or returns FALSE, and then the window has its turn. */
  gboolean (*escape) (NfModeViews *views);
} NfModeParts;

/* Each is defined in its mode's folder. */
extern const NfModeParts nf_clues_parts;
extern const NfModeParts nf_play_parts;
extern const NfModeParts nf_explain_parts;
extern const NfModeParts nf_compare_parts;
